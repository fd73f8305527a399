#include "sinew/packer/compress/internal/chart.h"

#include <algorithm>
#include <cmath>

#include "sinew/animation/internal/clip_format.h"

namespace sinew::packer::internal {
namespace {

using sinew::internal::kCentreRadius;
using sinew::internal::kTurnRadius;

Double3 Project(DoubleQuaternion q, double radius) {
  return q.xyz * (radius / std::max(1 + q.w, 1e-9));
}

DoubleQuaternion Unproject(Double3 point, double radius) {
  const double square = Dot(point, point);
  return DoubleQuaternion{point * (2 * radius), radius * radius - square} *
         (1 / (radius * radius + square));
}

Double3 Read(const double* numbers) { return {numbers[0], numbers[1], numbers[2]}; }

void Write(Double3 v, double* numbers) {
  for (size_t axis = 0; axis < 3; ++axis) numbers[axis] = v[axis];
}

// The keys, and enough points between distant ones to outline the curve.
std::vector<DoubleQuaternion> Outline(const SourceTrack& track, const std::vector<Ticks>& keys) {
  std::vector<DoubleQuaternion> points = {track.Rotation({})};
  if (track.IsConstant()) return points;
  for (size_t key = 1; key < keys.size(); ++key) {
    const DoubleQuaternion next = track.Rotation({.key = key});
    if (track.interpolation() == Interpolation::kCubic || Dot(points.back(), next) < 0.95) {
      const double seconds = TicksToSeconds(keys[key] - keys[key - 1]);
      for (const double t : {0.2, 0.4, 0.6, 0.8}) {
        points.push_back(track.Rotation({key - 1, t, seconds}));
      }
    }
    points.push_back(next);
  }
  return points;
}

// The cosine from the centre to the farthest point, or anything under `floor` if it is under that.
double Nearness(DoubleQuaternion centre, const std::vector<DoubleQuaternion>& points,
                double floor) {
  double least = 1;
  for (size_t i = 0; i < points.size() && least >= floor; ++i) {
    least = std::min(least, Dot(centre, points[i]));
  }
  return least;
}

DoubleQuaternion ChooseCentre(const std::vector<DoubleQuaternion>& points) {
  DoubleQuaternion sum = {{}, 0};
  for (const DoubleQuaternion& point : points) sum = sum + point;
  const DoubleQuaternion mean = Normalize(sum, points.front());

  DoubleQuaternion best = mean;
  double best_nearness = Nearness(mean, points, -1);
  if (best_nearness > 0) return mean;

  // The joint spins. The numbers grow without limit opposite the centre, so find a centre whose
  // opposite the curve stays clear of: one of 80 directions, spread round the mean.
  for (int code = 0; code < 81; ++code) {
    const auto digit = [code](int unit) { return static_cast<double>(code / unit % 3 - 1); };
    const DoubleQuaternion centre = mean * Normalize({{digit(1), digit(3), digit(9)}, digit(27)});
    const double nearness = Nearness(centre, points, best_nearness);
    if (nearness > best_nearness) {
      best = centre;
      best_nearness = nearness;
    }
  }
  return best;
}

}  // namespace

Chart::Chart(const Rig& rig, const SourceClip& source)
    : packed_(rig.joint_count()), value_count_(rig.value_count()) {
  for (const DoubleTransform& rest : rig.rest.joints) centres_.push_back(rest.rotation);

  for (const SourceClip::Track& track : source.tracks()) {
    if (track.curve.property() != Property::kRotation) continue;
    const DoubleQuaternion centre = ChooseCentre(Outline(track.curve, source.KeysOf(track)));
    // Only one of the centre's two signs fits 16 bits, but it is the other that may face the keys.
    const double sign = centre.w < 0 ? -1 : 1;
    Double3 point = Project(centre * sign, kCentreRadius);
    PackedCentre& packed = packed_[track.target].emplace();
    for (size_t axis = 0; axis < 3; ++axis) {
      point[axis] = std::round(point[axis]);
      packed[axis] = static_cast<int16_t>(point[axis]);
    }
    centres_[track.target] = Unproject(point, kCentreRadius) * sign;
  }
}

void Chart::ToNumbers(const LocalPose& pose, Numbers& numbers) const {
  numbers.resize(number_count());
  double* out = numbers.data();
  for (size_t joint = 0; joint < centres_.size(); ++joint, out += kJointSlots) {
    const DoubleTransform& t = pose.joints[joint];
    Write(
        packed_[joint] ? Project(Conjugate(centres_[joint]) * t.rotation, kTurnRadius) : Double3{},
        out + kTurnSlot);
    Write(t.translation, out + kTranslationSlot);
    Write(t.scale, out + kScaleSlot);
  }
  std::copy(pose.values.begin(), pose.values.end(), out);
}

void Chart::ToPose(const Numbers& numbers, LocalPose& pose) const {
  pose.joints.resize(centres_.size());
  const double* in = numbers.data();
  for (size_t joint = 0; joint < centres_.size(); ++joint, in += kJointSlots) {
    pose.joints[joint] = {Read(in + kTranslationSlot),
                          centres_[joint] * Unproject(Read(in + kTurnSlot), kTurnRadius),
                          Read(in + kScaleSlot)};
  }
  pose.values.assign(in, in + value_count_);
}

}  // namespace sinew::packer::internal
