#include "sinew/tests/oracle/sample.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/internal/pose_layout.h"

namespace sinew::oracle {
namespace {

using internal::ClipTables;
using internal::kBlockLanes;
using internal::kGroupSize;

class RowReader {
 public:
  RowReader(const ClipTables& clip, int frame, float weight)
      : row_(clip.Row(static_cast<uint32_t>(frame))),
        group_(row_ + internal::RowHeaderBytes(clip.header.group_count)),
        weight_(weight * internal::RowScale(row_[0])) {}

  // Gives the next group's integers, times the row's weight.
  std::array<float, kGroupSize> Next() {
    const int width = internal::kWidths[row_[1 + index_ / 2] >> (index_ % 2 * 4) & 15];
    ++index_;
    std::array<float, kGroupSize> terms;
    uint64_t bits = 0;
    int count = 0;
    for (float& term : terms) {
      for (; count < width; count += 8) bits |= uint64_t{*group_++} << count;
      const int64_t range = int64_t{1} << width, low = static_cast<int64_t>(bits) & (range - 1);
      term = static_cast<float>(low - (low & range / 2) * 2) * weight_;
      bits >>= width;
      count -= width;
    }
    return terms;
  }

 private:
  const uint8_t* row_;
  const uint8_t* group_;
  float weight_;
  size_t index_ = 0;
};

std::array<RowReader, 6> RowsAt(const ClipTables& clip, Ticks time) {
  const size_t last_mark = clip.header.mark_count - 1;
  time = std::clamp<Ticks>(time, 0, clip.mark_times[last_mark]);
  const auto mark =
      std::upper_bound(clip.mark_times, clip.mark_times + last_mark, time) - clip.mark_times - 1;
  const auto count = static_cast<int>(clip.mark_frames[mark + 1] - clip.mark_frames[mark]);
  const double position = static_cast<double>(time - clip.mark_times[mark]) * count /
                          static_cast<double>(clip.mark_times[mark + 1] - clip.mark_times[mark]);
  const int whole = std::min(static_cast<int>(position), count - 1);
  const auto fraction = static_cast<float>(position - whole);
  const int frame = static_cast<int>(clip.mark_frames[mark]) + whole;
  const auto last = static_cast<int>(clip.mark_frames[last_mark]);

  const auto level = [&](int spacing) {
    const int peak = frame / (2 * spacing) * (2 * spacing) + spacing;
    if (peak >= last) return RowReader(clip, last, 0);
    const int slope = frame < peak ? spacing : std::min(spacing, last - peak);
    const float distance = std::abs(static_cast<float>(frame - peak) + fraction);
    return RowReader(clip, peak, 1 - distance / static_cast<float>(slope));
  };
  const int before = frame / 16 * 16, after = std::min(before + 16, last);
  const float t =
      (static_cast<float>(frame - before) + fraction) / static_cast<float>(after - before);
  return {RowReader(clip, before, 1 - t),
          RowReader(clip, after, t),
          level(8),
          level(4),
          level(2),
          level(1)};
}

// A place in the padding is no part of a plain pose.
void Write(size_t place, float number, PlainPose& pose) {
  const size_t values = internal::ValuesOffset(pose.transforms.size());
  if (place >= values) {
    if (place - values < pose.values.size()) pose.values[place - values] = number;
    return;
  }
  const size_t channel = place / internal::kBlockFloats * kBlockLanes + place % kBlockLanes;
  if (channel >= pose.transforms.size()) return;
  auto& [translation, rotation, scale] = pose.transforms[channel];
  float* const rows[] = {&rotation.x,    &rotation.y,    &rotation.z, &rotation.w, &translation.x,
                         &translation.y, &translation.z, &scale.x,    &scale.y,    &scale.z};
  *rows[place % internal::kBlockFloats / kBlockLanes] = number;
}

void WriteComponents(const ClipTables& clip, Ticks time, PlainPose& pose) {
  std::array<RowReader, 6> rows = RowsAt(clip, time);
  for (size_t group = 0; group < clip.header.group_count; ++group) {
    std::array<float, kGroupSize> sums = rows[0].Next();
    for (size_t row = 1; row < rows.size(); ++row) {
      const std::array<float, kGroupSize> terms = rows[row].Next();
      for (size_t i = 0; i < kGroupSize; ++i) sums[i] += terms[i];
    }
    for (size_t i = 0; i < kGroupSize; ++i) {
      const internal::Component component = clip.components[group * kGroupSize + i];
      Write(component.place(), sums[i] * component.step(), pose);
    }
  }
}

Quaternion TurnFromCentre(Float3 centre, Float3 turn) {
  const auto unproject = [](Float3 point, float radius, float& length) {
    const float height =
        (point.x * point.x + point.y * point.y + point.z * point.z) * (0.5f / radius);
    length = 0.5f * radius + height;
    return Quaternion{point.x, point.y, point.z, 0.5f * radius - height};
  };
  float length_a = 0, length_b = 0;
  const Quaternion a = unproject(centre, internal::kCentreRadius, length_a);
  const Quaternion b = unproject(turn, internal::kTurnRadius, length_b);
  return ToQuaternion(PairwiseProduct(a, b) * (1 / (length_a * length_b)));
}

bool IsKeyed(const ClipTables& clip, size_t channel) {
  return (clip.keyed_rotations[channel / kBlockLanes] >> channel % kBlockLanes & 1) != 0;
}

}  // namespace

void Sample(const Animation& animation, Ticks time, const PlainPose& rest, PlainPose& output) {
  const ClipTables& clip = ClipTables::Of(animation);
  const size_t count = clip.header.transform_count;
  output = rest;
  for (size_t channel = 0; channel < count; ++channel) {
    if (IsKeyed(clip, channel)) output.transforms[channel].rotation = {};
  }
  for (const auto [place, value] : Span(clip.constants, clip.header.constant_count)) {
    Write(place, value, output);
  }
  if (clip.header.group_count > 0) WriteComponents(clip, time, output);

  const int16_t* centres = clip.centres;
  for (size_t first = 0; first < count; first += kBlockLanes) {
    if (clip.keyed_rotations[first / kBlockLanes] == 0) continue;
    const size_t lanes = internal::LanesInBlock(first, count);
    for (size_t lane = 0; lane < lanes; ++lane) {
      if (!IsKeyed(clip, first + lane)) continue;
      const auto centre = [&](size_t axis) {
        return static_cast<float>(centres[axis * lanes + lane]);
      };
      Quaternion& rotation = output.transforms[first + lane].rotation;
      rotation = TurnFromCentre({centre(0), centre(1), centre(2)}, Xyz(rotation));
    }
    centres += 3 * lanes;
  }
}

}  // namespace sinew::oracle
