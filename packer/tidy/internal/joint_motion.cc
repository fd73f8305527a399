#include "sinew/packer/tidy/internal/joint_motion.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/raw/baked_frames.h"
#include "sinew/packer/raw/can_key.h"

namespace sinew::packer::internal {
namespace {

constexpr size_t kParts = 3;
constexpr double kNoise = 1e-5;      // In a rotation or a scale. A translation has a fifth of it.
constexpr double kMostShear = 1e-4;  // Of an axis's length.
constexpr double kMostStray = 2e-5;  // Of a line from the curve that it stands for, 1 m away.
constexpr Ticks kShortestPiece = kTicksPerSecond / 2000;

Property PropertyOf(size_t part) { return static_cast<Property>(part); }

KeyValue PartOf(const DoubleTransform& t, Property property) {
  if (property == Property::kRotation) return t.rotation;
  return {property == Property::kScale ? t.scale : t.translation, 0};
}

bool Shears(const DoubleTransform& parent, const DoubleTransform& child) {
  const DoubleMatrix exact = ToMatrix(parent) * child;
  const DoubleMatrix composed = ToMatrix(Compose(parent, child));
  for (size_t i = 0; i < 3; ++i) {
    if (Length(exact.axes[i] - composed.axes[i]) > kMostShear * Length(exact.axes[i])) return true;
  }
  return false;
}

bool IsNear(KeyValue a, KeyValue b, Property property) {
  if (property == Property::kRotation) a = Normalize(a) * (Dot(a, b) < 0 ? -1 : 1);
  const double size = std::sqrt(Dot(b, b));
  const double noise = kNoise * (property == Property::kTranslation ? (1 + size) / 5 : size);
  const KeyValue offset = a + b * -1;
  return Dot(offset, offset) <= noise * noise;
}

bool Stays(const RawTrack& track, KeyValue value) {
  return std::ranges::all_of(KeysOf(track), [&](const TrackKey& key) {
    return IsNear(key.value, value, track.property) &&
           Dot(key.in, key.in) + Dot(key.out, key.out) <= kNoise * kNoise;
  });
}

RawTrack LinearTrack(Property property, const std::vector<TrackKey>& keys) {
  RawTrack track = {.property = property};
  SetKeys(track, keys);
  return track;
}

// A motion as a function of time.
class MotionCurve {
 public:
  explicit MotionCurve(const JointMotion& motion) : rest_(motion.rest) {
    for (size_t part = 0; part < kParts; ++part) {
      if (const std::optional<RawTrack>& track = motion.tracks[part]) {
        curves_.emplace_back(track->property, TrackCurve(*track));
      }
    }
  }

  DoubleTransform At(Ticks time) const {
    DoubleTransform t = rest_;
    for (const auto& [property, curve] : curves_) {
      const KeyValue value = curve.At(time);
      if (property == Property::kRotation) t.rotation = value;
      if (property == Property::kTranslation) t.translation = value.xyz;
      if (property == Property::kScale) t.scale = value.xyz;
    }
    return t;
  }

  void AddTimes(std::set<Ticks>& times) const {
    for (const auto& [property, curve] : curves_) {
      times.insert(curve.times().begin(), curve.times().end());
    }
  }

 private:
  DoubleTransform rest_;
  std::vector<std::pair<Property, TrackCurve>> curves_;
};

// Follows the product of two motions with linear keys: theirs, and more where those are far apart.
class Baker {
 public:
  Baker(const JointMotion& parent, const JointMotion& child, double unit)
      : parent_(parent), child_(child), unit_(unit) {
    parent_.AddTimes(times_);
    file_keys_ = times_;
    for (const Ticks time : parent.added_keys) file_keys_.erase(time);
    child_.AddTimes(times_);
    child_.AddTimes(file_keys_);
    times_.erase(0);
    file_keys_.insert(0);
  }

  // Returns false if there is shear.
  bool Bake(JointMotion& baked) {
    samples_.push_back({0, At(0)});
    for (const Ticks time : times_) {
      const Sample arriving = {time, At(time - 1)}, leaving = {time, At(time)};
      const bool jumps = Strays(arriving.transform, leaving.transform);
      const auto key = file_keys_.lower_bound(time);  // The last key is always the file's.
      Reach(jumps ? arriving : leaving, /*is_curve=*/*key - *std::prev(key) > kLongestFrame);
      if (jumps) samples_.push_back(leaving);
    }
    for (const Sample& sample : samples_) {
      if (!file_keys_.contains(sample.time)) baked.added_keys.insert(sample.time);
    }
    for (size_t part = 0; part < kParts; ++part) {
      std::vector<TrackKey> keys;
      keys.reserve(samples_.size());
      for (const auto& [time, t] : samples_) keys.push_back({time, PartOf(t, PropertyOf(part))});
      baked.tracks[part] = LinearTrack(PropertyOf(part), keys);
    }
    return !shears_;
  }

 private:
  struct Sample {
    Ticks time;
    DoubleTransform transform;
  };

  DoubleTransform At(Ticks time) {
    const DoubleTransform parent = parent_.At(time), child = child_.At(time);
    shears_ = shears_ || Shears(parent, child);
    return Compose(parent, child);
  }

  static DoubleTransform Halfway(const DoubleTransform& a, const DoubleTransform& b) {
    const double sign = Dot(a.rotation, b.rotation) < 0 ? -1 : 1;
    return {(a.translation + b.translation) * 0.5, Normalize(a.rotation + b.rotation * sign),
            (a.scale + b.scale) * 0.5};
  }

  bool Strays(const DoubleTransform& a, const DoubleTransform& b) const {
    return unit_ * Length(a.translation - b.translation) > kMostStray ||
           2 * Length((Conjugate(a.rotation) * b.rotation).xyz) > kMostStray ||
           Length(a.scale - b.scale) > kMostStray * Length(b.scale);
  }

  void Reach(const Sample& to, bool is_curve) {  // NOLINT(misc-no-recursion)
    const Sample from = samples_.back();
    const Ticks gap = to.time - from.time;
    if (is_curve && gap > kShortestPiece) {
      const Sample middle = {from.time + gap / 2, At(from.time + gap / 2)};
      const DoubleTransform half = Halfway(from.transform, to.transform);
      if (Strays(half, middle.transform) ||
          Strays(Halfway(from.transform, half), At(from.time + gap / 4)) ||
          Strays(Halfway(half, to.transform), At(to.time - gap / 4))) {
        Reach(middle, is_curve);
        return Reach(to, is_curve);
      }
    }
    samples_.push_back(to);
  }

  const MotionCurve parent_, child_;
  const double unit_;
  std::set<Ticks> times_, file_keys_;
  std::vector<Sample> samples_;
  bool shears_ = false;
};

// A part that was not keyed, and need not be, should still take the rest of whichever skeleton
// plays the clip.
void DropNeedlessTracks(JointMotion& motion, const JointMotion& original) {
  for (size_t part = 0; part < kParts; ++part) {
    std::optional<RawTrack>& track = motion.tracks[part];
    if (track && !original.tracks[part] && Stays(*track, PartOf(motion.rest, PropertyOf(part)))) {
      track.reset();
    }
  }
}

// Each part changes linearly, so the curves keep their keys, whatever their kind.
JointMotion WithAllTracksCarried(const DoubleTransform& by, JointMotion motion) {
  DoubleTransform linear = by;
  linear.translation = {};
  for (size_t part = 0; part < kParts; ++part) {
    const Property property = PropertyOf(part);
    std::optional<RawTrack>& track = motion.tracks[part];
    if (!track) track = LinearTrack(property, {{0, PartOf(motion.rest, property)}});
    const auto carry = [&](KeyValue value) {
      return PartOf(Compose(linear, {value.xyz, value, value.xyz}), property);
    };
    MapKeys(*track, carry, property == Property::kTranslation ? PartOf(by, property) : kZeroValue);
  }
  return motion;
}

}  // namespace

bool IsEven(Double3 scale) {
  const auto [least, most] = std::minmax({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
  return least > 0 && most - least <= 2 * kNoise * most;
}

DoubleTransform JointMotion::At(Ticks time) const { return MotionCurve(*this).At(time); }

bool JointMotion::Holds(const DoubleTransform& transform) const {
  for (size_t part = 0; part < kParts; ++part) {
    const Property property = PropertyOf(part);
    const KeyValue value = PartOf(transform, property);
    const std::optional<RawTrack>& track = tracks[part];
    if (!(track ? Stays(*track, value) : IsNear(PartOf(rest, property), value, property))) {
      return false;
    }
  }
  return true;
}

std::vector<JointMotion> TakeMotions(const RawSkeleton& skeleton, RawAnimation& clip) {
  std::vector<JointMotion> motions;
  motions.reserve(skeleton.joints.size());
  std::unordered_map<std::string_view, size_t> places;
  for (const RawJoint& joint : skeleton.joints) {
    places.emplace(joint.name, motions.size());
    const auto& [translation, rotation, scale] = joint.rest;
    motions.push_back({.rest = {Widen(translation), Normalize(Widen(rotation)), Widen(scale)}});
  }
  clip.least_duration = TicksToSeconds(DurationOf(clip));
  for (RawTrack& track : std::exchange(clip.tracks, {})) {
    if (const auto place = places.find(track.channel); place != places.end()) {
      const auto part = static_cast<size_t>(track.property);
      motions[place->second].tracks[part] = std::move(track);
    } else {
      clip.tracks.push_back(std::move(track));
    }
  }
  return motions;
}

void PutMotions(std::vector<JointMotion> motions, RawSkeleton& skeleton, RawAnimation& clip) {
  for (size_t i = 0; i < motions.size(); ++i) {
    RawJoint& joint = skeleton.joints[i];
    for (std::optional<RawTrack>& track : motions[i].tracks) {
      if (!track) continue;
      if (!CanKey(joint.channel, track->property)) {
        joint.channel = ChannelType::kScaleRotationTranslation;
      }
      track->channel = joint.name;
      clip.tracks.push_back(std::move(*track));
    }
  }
}

JointMotion Carried(const DoubleTransform& by, const JointMotion& motion) {
  JointMotion carried = WithAllTracksCarried(by, motion);
  DropNeedlessTracks(carried, motion);
  return carried;
}

std::optional<JointMotion> Folded(const JointMotion& parent, const JointMotion& child,
                                  double unit) {
  if (Shears(parent.rest, child.rest)) return std::nullopt;
  JointMotion folded;
  if (const DoubleTransform start = parent.At(0); IsEven(start.scale) && parent.Holds(start)) {
    folded = WithAllTracksCarried(parent.Holds(parent.rest) ? parent.rest : start, child);
  } else if (!Baker(parent, child, unit).Bake(folded)) {
    return std::nullopt;
  }
  folded.rest = Compose(parent.rest, child.rest);
  DropNeedlessTracks(folded, child);
  return folded;
}

}  // namespace sinew::packer::internal
