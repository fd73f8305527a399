#include "sinew/packer/clips/internal/thresholds.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

constexpr Ticks kPiecesOfACurve = 64;

// The track that holds the watched number.
std::optional<RawTrack> FindTrack(const Threshold& threshold, const RawAnimation& clip,
                                  const Rig& rig, const std::vector<UserChannel>& channels,
                                  ClipErrors& errors) {
  const auto& [name, place] = threshold.channel;
  const auto has_component = [&](size_t width) {
    if (threshold.component < width) return true;
    errors.Add(threshold.channel.place,
               Quoted(threshold.channel.name) + " has " + Counted(width, "number") +
                   ", so it has no component " + std::to_string(threshold.component),
               "Components count from 0.");
    return false;
  };
  Suggestion suggestion(name);
  for (const UserChannel& channel : channels) {
    suggestion.Consider(channel.name);
    if (channel.name != name) continue;
    if (channel.is_quaternion()) return channel.parts[0];
    if (!has_component(channel.parts.size())) return std::nullopt;
    return channel.parts[threshold.component];
  }
  for (const RawChannel& channel : rig.skeleton.extra_channels) {
    suggestion.Consider(channel.name);
    if (channel.name != name) continue;
    if (!has_component(1)) return std::nullopt;
    const auto keyed = std::ranges::find(clip.tracks, name, &RawTrack::channel);
    if (keyed != clip.tracks.end()) return *keyed;
    return RawTrack{.property = Property::kValue, .times = {0}, .values = {channel.rest_value}};
  }
  errors.Add(place, "there is no user, float or weight channel " + Quoted(name),
             suggestion.Or("Add it to 'user_channels'."));
  return std::nullopt;
}

// Rising times, so close that the track crosses a value at most once from each to the next.
std::vector<Ticks> ProbeTimes(std::vector<Ticks> keys, bool is_straight, Ticks duration) {
  keys.push_back(duration);
  const Ticks pieces = is_straight ? 1 : kPiecesOfACurve;
  std::vector<Ticks> times = {0};
  for (const Ticks key : keys) {
    const Ticks from = times.back(), gap = key - 1 - from;  // It may jump on the last tick.
    if (gap < 0) continue;
    for (Ticks piece = 1; piece <= pieces; ++piece) times.push_back(from + gap * piece / pieces);
    times.push_back(key);
  }
  return times;
}

// The ticks at which the number goes above the value and back, in turn.
std::vector<Ticks> FindCrossings(const RawTrack& track, const Threshold& threshold,
                                 Ticks duration) {
  const TrackCurve curve(track);
  const bool is_rotation = track.property == Property::kRotation;
  // Keys are floats, and one that was written as the value itself is not above it.
  const double value = static_cast<float>(std::clamp(threshold.value, -3e38, 3e38));
  const auto is_above = [&](Ticks time) {
    return NumberOf(curve.At(time), is_rotation ? threshold.component : 0) > value;
  };
  const bool is_straight = !is_rotation && track.interpolation != Interpolation::kCubic;

  std::vector<Ticks> crossings;
  Ticks before = 0;
  for (const Ticks probe : ProbeTimes(curve.times(), is_straight, duration)) {
    const bool was_above = crossings.size() % 2 == 1;
    if (is_above(probe) != was_above) {
      Ticks after = probe;
      while (after - before > 1) {
        const Ticks middle = before + (after - before) / 2;
        (is_above(middle) == was_above ? before : after) = middle;
      }
      // A ramp that leaves the value itself at a key crosses at that key.
      const bool leaves =
          !was_above && track.interpolation != Interpolation::kStep &&
          NumberOf(curve.At(before), is_rotation ? threshold.component : 0) == value &&
          !std::ranges::binary_search(curve.times(), after);
      crossings.push_back(leaves ? before : after);
    }
    before = probe;
  }
  if (crossings.size() % 2 == 1) crossings.push_back(duration);
  return crossings;
}

}  // namespace

std::vector<PlannedEvent> FindStretches(const Threshold& threshold, const RawAnimation& clip,
                                        const Rig& rig, const std::vector<UserChannel>& channels,
                                        bool loops, ClipErrors& errors) {
  const std::optional<RawTrack> track = FindTrack(threshold, clip, rig, channels, errors);
  if (!track) return {};
  const Ticks duration = DurationOf(clip);
  const std::vector<Ticks> crossings = FindCrossings(*track, threshold, duration);

  std::vector<PlannedEvent> events;
  for (size_t i = 0; i < crossings.size(); i += 2) {
    const Ticks length = crossings[i + 1] - crossings[i];
    if (length == 0) continue;
    events.push_back({.name = threshold.event, .time = crossings[i], .duration = length});
  }
  if (loops && events.size() > 1 && events.front().time == 0 &&
      events.back().time + events.back().duration == duration) {
    events.back().duration += events.front().duration;
    events.erase(events.begin());
  }
  return events;
}

}  // namespace sinew::packer::internal
