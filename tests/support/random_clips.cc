#include "sinew/tests/support/random_clips.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace sinew::testing {
namespace {

using packer::Interpolation;
using packer::Property;
using packer::RawTrack;

void Append(Float4 numbers, RawTrack& track) {
  const float all[] = {numbers.x, numbers.y, numbers.z, numbers.w};
  track.values.insert(track.values.end(), all, all + packer::Width(track.property));
}

Float4 AnyNumbers(float size, PoseRandom& random) {
  const Float3 xyz = random.Vector(-size, size);
  return ToFloat4(xyz, random.Between(-size, size));
}

// A damped spring that is shaken at random.
class Sway {
 public:
  Float3 Next(PoseRandom& random) {
    push_ = push_ * 0.9f + random.Vector(-1, 1) * 1e-3f;
    velocity_ = velocity_ * 0.9f + push_ - position_ * 0.01f;
    position_ = position_ + velocity_;
    return position_ + random.Vector(-1, 1) * 2e-4f;
  }

 private:
  Float3 push_, velocity_, position_;
};

std::vector<double> RandomTimes(PoseRandom& random) {
  constexpr double kRates[] = {2, 10, 24, 30, 120};
  const double rate = kRates[random.Below(5)];
  const bool uneven = random.Below(4) == 0;
  std::vector<double> times = {random.Below(4) == 0 ? 0.25 : 0};
  for (int left = random.Below(rate < 20 ? 6 : 40); left > 0; --left) {
    // A gap of zero is a jump.
    times.push_back(times.back() + (uneven ? random.Below(8) / 3.0 : 1) / rate);
  }
  for (double& time : times) time = static_cast<float>(time);  // As glTF stores them.
  return times;
}

// Carries on from `start` by steps of about `size`.
RawTrack RandomTrack(RawTrack track, Float4 start, float size, PoseRandom& random) {
  constexpr Interpolation kKinds[] = {Interpolation::kStep, Interpolation::kCubic,
                                      Interpolation::kLinear, Interpolation::kLinear,
                                      Interpolation::kLinear};
  constexpr float kSizes[] = {0, 1e-4f, 0.02f, 0.1f, 1};
  track.interpolation = kKinds[random.Below(5)];
  size *= kSizes[random.Below(5)];
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const bool spins = random.Below(4) == 0;
  const Float4 drift = AnyNumbers(size, random);

  Float4 value = start;
  for (size_t key = 0; key < track.times.size(); ++key) {
    const bool holds = random.Below(6) == 0;
    const Float4 change = spins ? drift : AnyNumbers(holds ? 0 : size, random);
    if (track.property == Property::kRotation) {
      value = ToFloat4(Normalize(ToQuaternion(value) * ToQuaternion(ToFloat4(Xyz(change), 1))));
    } else {
      value = (spins ? value : start) + change * (spins ? 0.1f : 1);
    }
    const bool flips = track.property == Property::kRotation && !cubic && random.Below(8) == 0;
    if (cubic) Append(AnyNumbers(size, random), track);
    Append(flips ? value * -1 : value, track);
    if (cubic) Append(AnyNumbers(size, random), track);
  }
  return track;
}

}  // namespace

packer::RawSkeleton LimbedSkeleton(int joint_count, int limb_length) {
  packer::RawSkeleton skeleton;
  for (int joint = 0; joint < joint_count; ++joint) {
    skeleton.joints.push_back({std::to_string(joint),
                               joint % limb_length == 1 ? 0 : joint - 1,
                               {.translation = {0, 0.1f, 0}}});
  }
  return skeleton;
}

packer::RawAnimation CapturedClip(const packer::RawSkeleton& skeleton, int frame_count,
                                  PoseRandom& random) {
  packer::RawAnimation clip = {"captured"};
  const auto add = [&](const std::string& joint, Property property) {
    RawTrack& track = clip.tracks.emplace_back(RawTrack{joint, property});
    Sway sway;
    for (int frame = 0; frame < frame_count; ++frame) {
      track.times.push_back(frame / 60.0);
      Append(ToFloat4(sway.Next(random), 1), track);
    }
  };
  add(skeleton.joints[0].name, Property::kTranslation);
  for (const packer::RawJoint& joint : skeleton.joints) add(joint.name, Property::kRotation);
  return clip;
}

packer::RawAnimation RandomClip(const packer::RawSkeleton& skeleton, PoseRandom& random) {
  packer::RawAnimation clip = {"random"};
  const std::vector<double> clocks[] = {RandomTimes(random), RandomTimes(random)};
  const int clock_count = 1 + random.Below(2);
  const auto maybe_add = [&](int one_in, const std::string& channel, Property property,
                             Float4 start, float size) {
    if (random.Below(one_in) != 0 && !clip.tracks.empty()) return;
    RawTrack track = {
        .channel = channel, .property = property, .times = clocks[random.Below(clock_count)]};
    clip.tracks.push_back(RandomTrack(std::move(track), start, size, random));
  };
  const auto add_channel = [&](const std::string& name, ChannelType type, const Transform& rest) {
    if (IsValue(type)) maybe_add(1, name, Property::kValue, {0.5f, 0, 0, 0}, 0.1f);
    if (HasRotation(type)) maybe_add(1, name, Property::kRotation, ToFloat4(rest.rotation), 1);
    if (HasTranslation(type))
      maybe_add(3, name, Property::kTranslation, ToFloat4(rest.translation, 0), 0.5f);
    if (HasScale(type)) maybe_add(5, name, Property::kScale, ToFloat4(rest.scale, 0), 0.2f);
  };
  for (const packer::RawJoint& joint : skeleton.joints) {
    if (joint.channel) add_channel(joint.name, *joint.channel, joint.rest);
  }
  for (const packer::RawChannel& extra : skeleton.extra_channels)
    add_channel(extra.name, extra.type, extra.rest);
  return clip;
}

}  // namespace sinew::testing
