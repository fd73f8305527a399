// The decoder. clip_format.h describes what it reads; Sample(), at the end, is its outline.

#include "sinew/animation/jobs/internal/sample_kernel.h"

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/animation/internal/soa_stereographic.h"
#include "sinew/animation/jobs/internal/unpack_group.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

constexpr size_t kRowsPerSample = 6;
constexpr uint32_t kWholeBlock = 0xFFFF;

// `fraction` of the way from a frame to the next, which exists.
struct Moment {
  int32_t frame;
  float fraction;
};

struct WeightedRows {
  int32_t frames[kRowsPerSample];
  float weights[kRowsPerSample];
};

SINEW_SIMD_INLINE Moment FindMoment(const ClipTables& clip, Ticks time) {
  size_t mark = 0;
  for (size_t spans = clip.header.mark_count - 1; spans > 1; spans -= spans / 2) {
    if (clip.mark_times[mark + spans / 2] <= time) mark += spans / 2;
  }
  const Ticks start = clip.mark_times[mark], end = clip.mark_times[mark + 1];
  const auto first = static_cast<int32_t>(clip.mark_frames[mark]);
  const auto count = static_cast<int32_t>(clip.mark_frames[mark + 1]) - first;

  const double position = static_cast<double>(Min(Max(time, start), end) - start) * count /
                          static_cast<double>(end - start);
  const int32_t whole = Min(static_cast<int32_t>(position), count - 1);
  return {first + whole, static_cast<float>(position - whole)};
}

SINEW_SIMD_INLINE WeightedRows FindRows(const ClipTables& clip, Moment moment) {
  const auto last_frame = static_cast<int32_t>(clip.mark_frames[clip.header.mark_count - 1]);
  WeightedRows rows;
  const int32_t before = moment.frame & -int32_t{kKnotSpacing};
  const int32_t after = Min(before + int32_t{kKnotSpacing}, last_frame);
  rows.frames[0] = before;
  rows.frames[1] = after;
  rows.weights[1] = (static_cast<float>(moment.frame - before) + moment.fraction) /
                    static_cast<float>(after - before);
  rows.weights[0] = 1 - rows.weights[1];

  // The four levels, one in each lane. The clip's end may cut a row's slope short, or the row off.
  const hn::RebindToSigned<QuadTag> ints;
  const auto spacing = hn::Dup128VecFromValues(ints, 8, 4, 2, 1);
  const auto frame = hn::Set(ints, moment.frame), last = hn::Set(ints, last_frame);
  const auto peak = hn::Min(hn::Or(hn::And(frame, hn::Neg(spacing)), spacing), last);
  const auto descent = hn::Clamp(last - peak, hn::Set(ints, 1), spacing);
  const auto slope = hn::IfThenElse(hn::Lt(frame, peak), spacing, descent);
  const Quad distance = hn::ConvertTo(kQuad, frame - peak) + hn::Set(kQuad, moment.fraction);
  const Quad weight = hn::Set(kQuad, 1) - hn::Abs(distance) / hn::ConvertTo(kQuad, slope);
  hn::StoreU(peak, ints, rows.frames + 2);
  hn::StoreU(hn::IfThenElseZero(hn::RebindMask(kQuad, hn::Lt(peak, last)), weight), kQuad,
             rows.weights + 2);
  return rows;
}

SINEW_SIMD_INLINE void WriteGroup(const GroupFloats (&sums)[kGroupVectors],
                                  const Component* components, float* pose) {
  const hn::RebindToUnsigned<GroupTag> words;
  alignas(32) float values[kGroupSize];
  for (size_t v = 0; v < kGroupVectors; ++v) {
    const auto bits = hn::LoadU(words, &components[v * kGroupLanes].bits);
    const auto steps = hn::BitCast(kGroup, hn::And(bits, hn::Set(words, ~Component::kPlaceMask)));
    hn::Store(sums[v] * steps, kGroup, values + v * kGroupLanes);
  }
  HWY_UNROLL(8)
  for (size_t i = 0; i < kGroupSize; ++i) pose[components[i].place()] = values[i];
}

SINEW_SIMD_INLINE void WriteComponents(const ClipTables& clip, const WeightedRows& rows,
                                       float* pose) {
  const uint32_t group_count = clip.header.group_count;
  GroupFloats weights[kRowsPerSample];
  const uint8_t* packed_codes[kRowsPerSample];
  const uint8_t* groups[kRowsPerSample];
  HWY_UNROLL(6)
  for (size_t r = 0; r < kRowsPerSample; ++r) {
    const uint8_t* row = clip.Row(static_cast<uint32_t>(rows.frames[r]));
    weights[r] = hn::Set(kGroup, rows.weights[r] * RowScale(row[0]));
    packed_codes[r] = row + 1;
    groups[r] = row + RowHeaderBytes(group_count);
  }

  const Component* components = clip.components;
  for (uint32_t done = 0; done < group_count; done += WidthCodes::kCount) {
    WidthCodes codes[kRowsPerSample];
    HWY_UNROLL(6)
    for (size_t r = 0; r < kRowsPerSample; ++r) SpreadCodes(packed_codes[r] + done / 2, codes[r]);

    const size_t count = Min(group_count - done, WidthCodes::kCount);
    for (size_t g = 0; g < count; ++g, components += kGroupSize) {
      GroupFloats sums[kGroupVectors];
      HWY_UNROLL(6)
      for (size_t r = 0; r < kRowsPerSample; ++r) {
        const Unpacker& how = UnpackerFor(codes[r], g);
        for (size_t v = 0; v < kGroupVectors; ++v) {
          const GroupFloats term = Unpack(groups[r], how, v * kGroupLanes) * weights[r];
          sums[v] = r == 0 ? term : sums[v] + term;
        }
        groups[r] += how.size;
      }
      WriteGroup(sums, components, pose);
    }
  }
}

// The vector's lanes whose bits, from the lowest up, are set.
SINEW_SIMD_INLINE Mask LanesOf(uint32_t bits) {
  // A table, because SSE4 and WebAssembly can't shift each lane by its own count.
  static constexpr uint32_t kLaneBits[kBlockLanes] = {
      1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  const hn::RebindToUnsigned<FloatTag> words;
  return hn::RebindMask(kFloats, hn::TestBit(hn::Set(words, bits), hn::LoadU(words, kLaneBits)));
}

// Copies the rest pose, but sets each keyed rotation to no turn from its centre.
SINEW_SIMD_INLINE void StartFromRest(const ClipTables& clip, const float* rest, float* pose) {
  const size_t count = clip.header.transform_count;
  const SoaFloat3 no_turn = Splat(Float3{});
  for (size_t first = 0; first < count; first += kBlockLanes) {
    const uint32_t keyed = clip.keyed_rotations[first / kBlockLanes];
    for (size_t lane = 0; lane < LanesInBlock(first, count); lane += kLanes) {
      StoreFloat3(LoadFloat3(rest + lane, kTranslationRow), pose + lane, kTranslationRow);
      StoreFloat3(LoadFloat3(rest + lane, kScaleRow), pose + lane, kScaleRow);
      if (HWY_LIKELY(keyed == kWholeBlock)) {
        StoreFloat3(no_turn, pose + lane, kRotationRow);
      } else {
        StoreRotation(
            Select(LanesOf(keyed >> lane), Splat(Quaternion{}), LoadRotation(rest + lane)),
            pose + lane);
      }
    }
    rest += kBlockFloats;
    pose += kBlockFloats;
  }
  for (size_t i = 0; i < clip.header.value_count; i += kLanes) {
    StoreFloats(LoadFloats(rest + i), pose + i);
  }
}

SINEW_SIMD_INLINE Floats LoadCentres(const int16_t* from) {
  const hn::RebindToSigned<FloatTag> ints;
  const hn::Rebind<int16_t, FloatTag> shorts;
  return hn::ConvertTo(kFloats, hn::PromoteTo(ints, hn::LoadU(shorts, from)));
}

// Replaces each keyed rotation's three numbers with its quaternion.
SINEW_SIMD_INLINE void FinishRotations(const ClipTables& clip, float* pose) {
  const size_t count = clip.header.transform_count;
  const int16_t* centres = clip.centres;
  for (size_t first = 0; first < count; first += kBlockLanes, pose += kBlockFloats) {
    const uint32_t keyed = clip.keyed_rotations[first / kBlockLanes];
    if (keyed == 0) continue;
    const size_t lanes = LanesInBlock(first, count);
    for (size_t lane = 0; lane < lanes; lane += kLanes) {
      const SoaFloat3 centre = {LoadCentres(centres + lane), LoadCentres(centres + lanes + lane),
                                LoadCentres(centres + 2 * lanes + lane)};
      SoaQuaternion rotation = TurnFromCentre(centre, LoadFloat3(pose + lane, kRotationRow));
      if (HWY_UNLIKELY(keyed != kWholeBlock)) {
        rotation = Select(LanesOf(keyed >> lane), rotation, LoadRotation(pose + lane));
      }
      StoreRotation(rotation, pose + lane);
    }
    centres += 3 * lanes;
  }
}

}  // namespace

void Sample(const ClipTables& clip, Ticks time, const float* rest, float* pose) {
  StartFromRest(clip, rest, pose);
  for (const Constant constant : Span(clip.constants, clip.header.constant_count)) {
    pose[constant.place] = constant.value;
  }
  if (clip.header.group_count > 0) {
    WriteComponents(clip, FindRows(clip, FindMoment(clip, time)), pose);
  }
  FinishRotations(clip, pose);
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
