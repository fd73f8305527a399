#include "sinew/packer/raw/channel_binding.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/raw/can_key.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// Returns how many of the skeleton's joints and channels the set has.
size_t Bind(RawSkeleton& skeleton, ChannelSet unused) {
  const size_t count = unused.size();
  for (RawJoint& joint : skeleton.joints) {
    const auto match = unused.extract(joint.name);
    joint.channel = match ? std::optional(match.mapped()) : std::nullopt;
  }
  std::vector<RawChannel> extras;
  for (RawChannel& channel : skeleton.extra_channels) {
    if (const auto match = unused.extract(channel.name)) {
      extras.emplace_back(std::move(channel)).type = match.mapped();
    }
  }
  for (const auto& [name, type] : unused) extras.push_back({name, type});
  skeleton.extra_channels = std::move(extras);
  return count - unused.size();
}

// Returns the channels that lost a track. The clip keeps its length.
std::set<std::string> DropUnmatchedTracks(RawAnimation& clip, const ChannelSet& channels) {
  std::set<std::string> dropped;
  double end = clip.least_duration;
  std::erase_if(clip.tracks, [&](const RawTrack& track) {
    end = std::max(end, track.times.back());
    const auto match = channels.find(track.channel);
    if (match != channels.end() && CanKey(match->second, track.property)) return false;
    dropped.insert(track.channel);
    return true;
  });
  clip.least_duration = end;
  return dropped;
}

}  // namespace

bool BindToChannels(RawSource& source, const ChannelSet& channels, std::string_view their_path,
                    Diagnostics& diagnostics) {
  // A prop that inherits the setting has nothing to bind.
  const auto is_idle = [&](const RawJoint& joint) {
    return !joint.channel && !channels.contains(joint.name);
  };
  if (std::ranges::all_of(source.skeleton.joints, is_idle) &&
      source.skeleton.extra_channels.empty()) {
    return true;
  }
  if (Bind(source.skeleton, channels) == 0) {
    diagnostics.Error(
        "", "none of its joints is among the channels of " + Quoted(their_path),
        R"(Names must match exactly. To leave it unbound, set "channels" to "" for it.)");
    return false;
  }
  if (!Validate(source.skeleton, diagnostics)) return false;

  std::set<std::string> dropped;
  for (RawAnimation& clip : source.animations) dropped.merge(DropUnmatchedTracks(clip, channels));
  if (dropped.empty()) return true;
  constexpr size_t kShown = 5;
  std::string names;
  for (auto name = dropped.begin();
       name != std::next(dropped.begin(), std::min(kShown, dropped.size())); ++name) {
    names += (names.empty() ? "" : ", ") + Quoted(*name);
  }
  if (dropped.size() > kShown) names += " and " + Grouped(dropped.size() - kShown) + " more";
  diagnostics.Warning(
      "", "tracks that " + Quoted(their_path) + " has no place for are dropped: " + names,
      "To keep them, extend that set with a definition of type 'channels'.");
  return true;
}

}  // namespace sinew::packer
