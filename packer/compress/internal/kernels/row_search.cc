#include "sinew/packer/compress/internal/kernels/row_search.h"

#include "sinew/animation/internal/clip_format.h"
#include "sinew/packer/compress/internal/kernels/soa_joint.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// The scales that the lanes try. An empty row has an inverse of 0.
struct Scales {
  Floats scale, inverse;
};

// A decoded joint, and how far it has turned from the source's.
struct Placed {
  SoaMatrix model;
  SoaFloat3 turn;
};
static_assert(sizeof(Placed) + kJointSlots * sizeof(Floats) <=
              RowSearch::kScratchPerJoint * sizeof(Batch));

// Where the next component's prediction comes from, and its integers go.
struct Cursor {
  const float* prediction;
  float* integers;
};

SINEW_SIMD_INLINE Scales ScalesFrom(int first_code) {
  Batch scales, inverses;
  for (size_t lane = 0; lane < kLanes; ++lane) {
    const int code = first_code + static_cast<int>(lane);
    scales.of[lane] = RowScale(static_cast<uint8_t>(Max(code, 0)));
    inverses.of[lane] = code == RowSearch::kEmptyRow ? 0 : 1 / scales.of[lane];
  }
  return {LoadFloats(scales.of), LoadFloats(inverses.of)};
}

SINEW_SIMD_INLINE SoaFloat3 SplatThree(const Batch* three, size_t frame) {
  return Splat(Float3{three[0].of[frame], three[1].of[frame], three[2].of[frame]});
}

// Keeps to the floats that 32 bits hold.
SINEW_SIMD_INLINE Floats NearestInteger(Floats value) {
  return hn::ConvertTo(kFloats, hn::NearestInt(Confine(value, Splat(-2e9f), Splat(2e9f))));
}

SINEW_SIMD_INLINE SoaFloat3 MissedBy(const SoaFloat3& origin, const SourceMatrix& source) {
  return origin - Splat(source.origin) - Splat(source.origin_remainder);
}

// Rounds the joint's components in turn, each aiming off by what makes up for the error so far.
SINEW_SIMD_INLINE Placed Place(const RowSearch& search, size_t joint, const Placed& parent,
                               const Scales& scales, Cursor& cursor) {
  const StoredNumber* stored = search.stored + joint * kJointSlots;
  const Batch* targets = search.targets + joint * kJointSlots;
  const Effect* effects = search.effects + joint * kJointSlots;
  const size_t frame = search.frame;

  // First the errors that nothing can change.
  JointNumbers numbers;
  SoaFloat3 turn = parent.turn;
  HWY_UNROLL(9)
  for (size_t slot = 0; slot < kJointSlots; ++slot) {
    const float target = targets[slot].of[frame];
    numbers[slot] = Splat(stored[slot].step > 0 ? target : stored[slot].value);
    if (slot >= kTranslationSlot || stored[slot].step > 0) continue;
    turn = turn + SplatThree(effects[slot].axis, frame) * Splat(stored[slot].value - target);
  }
  SoaFloat3 shift = MissedBy(TransformPoint(parent.model, ThreeAt(numbers, kTranslationSlot)),
                             search.source[joint]);

  HWY_UNROLL(9)
  for (size_t slot = 0; slot < kJointSlots; ++slot) {
    const float step = stored[slot].step;
    if (step == 0) continue;
    const Effect& effect = effects[slot];
    const Floats target = numbers[slot], prediction = Splat(*cursor.prediction++);
    const Floats aim = target - (Dot(SplatThree(effect.gain, frame), turn) +
                                 Dot(SplatThree(effect.gain + 3, frame), shift));
    const Floats integer = NearestInteger((aim * Splat(1 / step) - prediction) * scales.inverse);
    StoreFloats(integer, cursor.integers);
    cursor.integers += kLanes;

    numbers[slot] = (prediction + integer * scales.scale) * Splat(step);
    SoaFloat3& moved = slot < kTranslationSlot ? turn : shift;
    moved = moved + SplatThree(effect.axis, frame) * (numbers[slot] - target);
  }
  return {parent.model * ToMatrix(Decode(search.joints[joint], numbers)), turn};
}

// As ErrorMeasure::Compare(), but squared.
SINEW_SIMD_INLINE Mask IsWithin(float tolerance, const SoaMatrix& model, const SourceMatrix& source,
                                const Float3& markers) {
  const SoaFloat3 shift = MissedBy(model.translation, source);
  const Floats room = Splat(tolerance * tolerance) - Dot(shift, shift);
  const auto fits = [&](const SoaFloat3& axis, const Float3& wanted, float marker) {
    const SoaFloat3 swing = (axis - Splat(wanted)) * Splat(marker);
    return hn::Le(Dot(swing, swing) + Splat(2) * hn::Abs(Dot(shift, swing)), room);
  };
  return hn::And(
      hn::And(fits(model.x, source.axes[0], markers.x), fits(model.y, source.axes[1], markers.y)),
      fits(model.z, source.axes[2], markers.z));
}

// Gives the lanes, of those in `holding`, whose scale holds for every joint.
SINEW_SIMD_INLINE Mask Try(const RowSearch& search, const Scales& scales, Mask holding,
                           float* integers) {
  const Placed world = {ToMatrix(Splat(Transform{})), Splat(Float3{})};
  auto* placed = reinterpret_cast<Placed*>(search.scratch + search.integers.size());
  Cursor cursor = {search.predictions, integers};
  for (size_t j = 0; j < search.joints.size() && !hn::AllFalse(kFloats, holding); ++j) {
    const EncoderJoint& joint = search.joints[j];
    placed[j] = Place(search, j, joint.parent < 0 ? world : placed[joint.parent], scales, cursor);
    if (!search.checks) continue;
    holding = hn::And(holding, IsWithin(joint.tolerance * search.share, placed[j].model,
                                        search.source[j], joint.markers));
  }
  return holding;
}

}  // namespace

int SearchRow(const RowSearch& search) {
  auto* integers = reinterpret_cast<float*>(search.scratch);
  for (int code = search.first_code; code <= search.last_code; code += static_cast<int>(kLanes)) {
    const Mask wanted = hn::FirstN(kFloats, static_cast<size_t>(search.last_code - code) + 1);
    const intptr_t lane =
        hn::FindFirstTrue(kFloats, Try(search, ScalesFrom(code), wanted, integers));
    if (lane < 0) continue;
    for (size_t i = 0; i < search.integers.size(); ++i) {
      search.integers[i] = static_cast<int32_t>(integers[i * kLanes + static_cast<size_t>(lane)]);
    }
    return code + static_cast<int>(lane);
  }
  return RowSearch::kNoRow;
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
