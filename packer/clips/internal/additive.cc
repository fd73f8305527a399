#include "sinew/packer/clips/internal/additive.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/clips/internal/rig_parts.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/clips/internal/verify_additive.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/raw/can_key.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

// Of the precision, for each joint. Errors add up along a chain, and none can make up for another.
constexpr double kFirstShare = 0.4;
constexpr double kLeastTightening = 0.8, kMostTightening = 0.2;
constexpr int kMostAttempts = 6;

KeyValue IdentityOf(Property property) {
  if (property == Property::kRotation) return {};
  return property == Property::kScale ? KeyValue{{1, 1, 1}, 0} : kZeroValue;
}

// Undoes what BlendJob does with an additive layer.
void Subtract(RawTrack& track, KeyValue base) {
  if (track.property == Property::kRotation) {
    MapKeys(track, [&](KeyValue q) { return Conjugate(base) * q; });
  } else if (track.property == Property::kScale) {
    MapKeys(track, [by = base.xyz](KeyValue s) {
      return KeyValue{{s.xyz.x / by.x, s.xyz.y / by.y, s.xyz.z / by.z}, 0};
    });
  } else {
    MapKeys(track, [](KeyValue value) { return value; }, base * -1);
  }
}

// The clip's tracks, and one at rest for each part that it does not key.
std::vector<RawTrack> EveryTrack(const RawAnimation& clip, const Rig& rig) {
  std::map<std::pair<std::string, Property>, const RawTrack*> keyed;
  for (const RawTrack& track : clip.tracks) keyed[{track.channel, track.property}] = &track;
  std::vector<RawTrack> tracks;
  int index = 0;
  for (const OrderedChannel& channel : rig.order.channels) {
    for (const Property property :
         {Property::kTranslation, Property::kRotation, Property::kScale, Property::kValue}) {
      if (const auto found = keyed.find({channel.name, property}); found != keyed.end()) {
        tracks.push_back(*found->second);
      } else if (CanKey(channel.type, property)) {
        tracks.push_back({.channel = channel.name, .property = property});
        SetKeys(tracks.back(), {{0, PartOf(rig.rest, rig, index, property)}});
      }
    }
    ++index;
  }
  return tracks;
}

RawAnimation Difference(const RawAnimation& clip, const Rig& rig, const LocalPose& reference,
                        const Place& place, ClipErrors& errors) {
  RawAnimation delta = {.name = clip.name, .least_duration = TicksToSeconds(DurationOf(clip))};
  for (RawTrack& track : EveryTrack(clip, rig)) {
    const KeyValue base = PartOf(reference, rig, rig.order.Find(track.channel), track.property);
    if (StaysAt(track, base)) continue;
    if (track.property == Property::kScale && base.xyz.x * base.xyz.y * base.xyz.z == 0) {
      errors.Add(place, "the reference pose scales " + Quoted(track.channel) + " to 0",
                 "No factor leads from 0 to another scale. Choose another reference pose.");
      continue;
    }
    Subtract(track, base);
    if (!StaysAt(track, IdentityOf(track.property))) delta.tracks.push_back(std::move(track));
  }
  return delta;
}

// What an error in a joint's delta does in the real hierarchy.
struct Leverage {
  double parent_scale = 0;
  double reach = 0;      // To the farthest marker that the joint carries.
  double tolerance = 0;  // The tightest among those.
};

std::vector<Leverage> MeasureLeverage(const ErrorMeasure& measure) {
  const Rig& rig = measure.rig();
  std::vector<Leverage> joints(rig.joint_count());
  std::vector<double> bone_lengths(rig.joint_count());
  Posture posture;
  for (const Ticks time : measure.source().keys()) {
    measure.PoseSource(time, posture);
    for (size_t j = 0; j < joints.size(); ++j) {
      const int p = rig.joints[j].parent;
      const DoubleMatrix parent = p < 0 ? DoubleMatrix() : posture.model[static_cast<size_t>(p)];
      bone_lengths[j] = std::max(bone_lengths[j], Length(posture.model[j].origin - parent.origin));
      for (const Double3& axis : parent.axes) {
        joints[j].parent_scale = std::max(joints[j].parent_scale, Length(axis));
      }
    }
  }
  for (size_t j = 0; j < joints.size(); ++j) {
    joints[j].reach = rig.joints[j].reach;
    joints[j].tolerance = rig.joints[j].tolerance;
  }
  for (size_t j = joints.size(); j-- > 0;) {
    if (rig.joints[j].parent < 0) continue;
    Leverage& parent = joints[static_cast<size_t>(rig.joints[j].parent)];
    parent.reach = std::max(parent.reach, bone_lengths[j] + joints[j].reach);
    parent.tolerance = std::min(parent.tolerance, joints[j].tolerance);
  }
  return joints;
}

// The rig's channels at identity, each under a still joint that stands for its ancestors' scale.
struct DeltaRig {
  RawSkeleton skeleton;
  Precision precision;
};

DeltaRig MakeDeltaRig(const ErrorMeasure& measure) {
  const Rig& rig = measure.rig();
  const std::vector<Leverage> leverage = MeasureLeverage(measure);
  DeltaRig result = {.precision = {.value = rig.value_tolerance}};
  std::vector<RawJoint>& joints = result.skeleton.joints;

  std::map<int, int> holders;  // By power of two, so that few are needed.
  const auto holder_for = [&](double scale) {
    int power = 0;
    std::frexp(std::clamp(scale, 1e-9, 1e9) * 0.99, &power);
    const auto [holder, is_new] = holders.emplace(power, static_cast<int>(joints.size()));
    if (is_new) {
      RawJoint joint = {.name = "scale " + std::to_string(power), .channel = std::nullopt};
      while (rig.order.Find(joint.name) >= 0) joint.name.push_back('_');
      const float size = std::ldexp(1.0f, power);
      joint.rest.scale = {size, size, size};
      joints.push_back(std::move(joint));
    }
    return holder->second;
  };
  for (const OrderedChannel& channel : rig.order.channels) {
    if (IsValue(channel.type)) {
      result.skeleton.extra_channels.push_back({.name = channel.name, .type = channel.type});
      continue;
    }
    const Leverage& joint = leverage[static_cast<size_t>(channel.joint)];
    const int parent = holder_for(joint.parent_scale);
    joints.push_back({.name = channel.name, .parent = parent, .channel = channel.type});
    result.precision.joint_reach[channel.name] = joint.reach;
    result.precision.joint_distance[channel.name] = joint.tolerance * kFirstShare;
  }
  return result;
}

void Tighten(Precision& precision, const AdditiveVerdict& verdict) {
  const auto factor = [](double excess) {
    return excess <= 1 ? 1 : std::clamp(0.9 / excess, kMostTightening, kLeastTightening);
  };
  precision.value *= factor(verdict.value_excess);
  for (auto& entry : precision.joint_distance) entry.second *= factor(verdict.joint_excess);
}

}  // namespace

std::optional<CompressedAnimation> CompressAdditive(const RawAnimation& clip, const Rig& rig,
                                                    const LocalPose& reference, const Place& place,
                                                    ByteOrder byte_order, ClipErrors& errors) {
  const RawAnimation delta = Difference(clip, rig, reference, place, errors);
  if (errors.any()) return std::nullopt;
  const SourceClip source(clip, rig);
  const ErrorMeasure measure(rig, source);
  DeltaRig delta_rig = MakeDeltaRig(measure);

  for (int attempt = 1;; ++attempt) {
    Diagnostics faults;  // Its warnings would be about the stand-in rig.
    std::optional<CompressedAnimation> packed =
        Compress(delta, delta_rig.skeleton, delta_rig.precision, byte_order, faults);
    if (!packed) {
      errors.Add(place, "the difference from the reference pose is too large to store",
                 "Check the scales in the reference pose.");
      return std::nullopt;
    }
    const AdditiveVerdict verdict = VerifyAdditive(packed->bytes, byte_order, reference, measure);
    packed->error = verdict.distance;
    if (verdict.joint_excess <= 1 && verdict.value_excess <= 1) return packed;
    if (attempt == kMostAttempts) {
      errors.Warn("on its reference pose, the additive clip misses the precision by a factor of " +
                      Digits(std::max(verdict.joint_excess, verdict.value_excess)),
                  "Ask for less precision, or move the motion nearer to the origin.");
      return packed;
    }
    Tighten(delta_rig.precision, verdict);
  }
}

}  // namespace sinew::packer::internal
