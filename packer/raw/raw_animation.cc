#include "sinew/packer/raw/raw_animation.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "sinew/animation/channel_type.h"
#include "sinew/packer/raw/can_key.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using std::to_string;

constexpr const char* kPropertyNames[] = {"translation", "rotation", "scale", "value"};

struct Channel {
  ChannelType type;
  std::bitset<std::size(kPropertyNames)> keyed = {};
};
using ChannelsByName = std::unordered_map<std::string_view, Channel>;

std::string FindFaultInTimes(const RawTrack& track) {
  if (track.times.empty()) return "there are no keys";
  if (track.times.size() > kMaxKeys) {
    return "there are more keys than the limit of " + to_string(kMaxKeys);
  }
  for (size_t key = 0; key < track.times.size(); ++key) {
    const double time = track.times[key];
    const auto is_at = [&] { return "key " + to_string(key) + " is at " + Digits(time) + " s"; };
    if (!(time >= 0 && time <= kMaxSeconds)) {
      return is_at() + ", but times run from 0 to " + Digits(kMaxSeconds) + " s";
    }
    if (key > 0 && time < track.times[key - 1]) {
      return is_at() + ", earlier than the key before it at " + Digits(track.times[key - 1]) + " s";
    }
  }
  return {};
}

std::string FindFaultInValues(const RawTrack& track) {
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const auto width = static_cast<size_t>(Width(track.property));
  const size_t stride = cubic ? 3 * width : width;
  if (track.values.size() != track.times.size() * stride) {
    return "there are " + to_string(track.values.size()) + " numbers, but " +
           to_string(track.times.size()) + " keys need " + to_string(track.times.size() * stride);
  }
  for (size_t key = 0; key < track.times.size(); ++key) {
    const float* const numbers = &track.values[key * stride];
    if (!std::all_of(numbers, numbers + stride, [](float x) { return std::isfinite(x); })) {
      return "key " + to_string(key) + " is not finite";
    }
    const float* const value = cubic ? numbers + width : numbers;
    if (track.property == Property::kRotation &&
        std::all_of(value, value + width, [](float x) { return x == 0; })) {
      return "key " + to_string(key) + " is all zeros, which is no rotation";
    }
  }
  return {};
}

std::string FindFaultInTarget(const RawTrack& track, ChannelsByName& channels) {
  const auto found = channels.find(track.channel);
  if (found == channels.end()) return "the skeleton has no such channel";
  Channel& channel = found->second;
  if (!CanKey(channel.type, track.property)) return "the channel's type has no such part";
  const auto property = static_cast<size_t>(track.property);
  if (channel.keyed[property]) return "another track keys it too";
  channel.keyed[property] = true;
  return {};
}

}  // namespace

std::string FindFault(const RawTrack& track) {
  if (track.interpolation > Interpolation::kCubic) return "the interpolation is unknown";
  const std::string fault = FindFaultInTimes(track);
  return fault.empty() ? FindFaultInValues(track) : fault;
}

bool Validate(const RawAnimation& animation, const RawSkeleton& skeleton,
              Diagnostics& diagnostics) {
  ChannelsByName channels;
  for (const RawJoint& joint : skeleton.joints) {
    if (joint.channel) channels.emplace(joint.name, Channel{*joint.channel});
  }
  for (const RawChannel& channel : skeleton.extra_channels) {
    channels.emplace(channel.name, Channel{channel.type});
  }

  const size_t before = diagnostics.all().size();
  const std::string clip = "clip " + Quoted(animation.name);
  if (animation.name.size() > kMaxNameBytes || !IsUtf8(animation.name)) {
    diagnostics.Error(clip,
                      "its name is not UTF-8 of at most " + to_string(kMaxNameBytes) + " bytes");
  }
  if (!(animation.least_duration >= 0 && animation.least_duration <= kMaxSeconds)) {
    diagnostics.Error(clip, "its least duration is not from 0 to " + Digits(kMaxSeconds) + " s");
  }
  for (const RawTrack& track : animation.tracks) {
    const auto report = [&](std::string fault) {
      if (fault.empty()) return;
      const char* const property = track.property <= Property::kValue
                                       ? kPropertyNames[static_cast<size_t>(track.property)]
                                       : "unknown part";
      diagnostics.Error(clip + ", " + property + " of " + Quoted(track.channel), std::move(fault));
    };
    report(FindFaultInTarget(track, channels));
    report(FindFault(track));
  }
  return diagnostics.all().size() == before;
}

}  // namespace sinew::packer
