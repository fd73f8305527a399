#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer::internal {
namespace {

// Keys that are farther apart were placed by hand, and say nothing of the frame rate.
constexpr Ticks kLongestGuessedFrame = kTicksPerSecond / 9;

// The time of every key, and the clip's end.
std::vector<Ticks> KeyTimes(const RawAnimation& clip) {
  std::vector<Ticks> times = {DurationOf(clip)};
  const std::vector<double>* last = nullptr;
  for (const RawTrack& track : clip.tracks) {
    if (last != nullptr && *last == track.times) continue;
    last = &track.times;
    for (const double seconds : track.times) times.push_back(SecondsToTicks(seconds));
  }
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end()), times.end());
  return times;
}

bool AreFrames(const std::vector<Ticks>& times) {
  if (times.size() == 1) return true;
  const Ticks frame = (times.back() - times.front()) / static_cast<Ticks>(times.size() - 1);
  const auto is_uneven = [frame](Ticks a, Ticks b) { return std::abs(b - a - frame) > frame / 10; };
  return frame <= kLongestGuessedFrame &&
         std::ranges::adjacent_find(times, is_uneven) == times.end();
}

// A file rounds its times, and a cut just before a key would keep a sliver of the frame before.
Ticks SnappedToKey(Ticks time, const std::vector<Ticks>& keys, double rate) {
  const Ticks slack = SecondsToTicks(0.05 / rate);
  const auto key = std::ranges::lower_bound(keys, time - slack);
  return key != keys.end() && *key <= time + slack ? *key : time;
}

bool Trim(RawAnimation& clip, const Setting& trim) {
  const double start = trim.value()["start"].number, end = trim.value()["end"].number;
  const double rate = trim.value()["rate"].number;
  const std::vector<Ticks> keys = KeyTimes(clip);
  Ticks from = 1, to = 0;
  if (rate > 0) {
    from = SnappedToKey(SecondsToTicks(start / rate), keys, rate);
    to = SnappedToKey(keys.back() - SecondsToTicks(end / rate), keys, rate);
  } else if (!AreFrames(keys)) {
    return trim.Refuse(
        "the keys of " + Quoted(clip.name) + " are too uneven or too far apart to be frames",
        R"(Say how long a frame is, as in "rate": 30.)");
  } else if (start + end < static_cast<double>(keys.size())) {
    from = start == 0 ? 0 : keys[static_cast<size_t>(start)];  // The first key may be after 0.
    to = keys[keys.size() - 1 - static_cast<size_t>(end)];
  }
  if (to < from) {
    return trim.Refuse("nothing would be left of " + Quoted(clip.name) + ", which lasts " +
                           Digits(TicksToSeconds(keys.back())) + " s",
                       "Cut fewer frames, or leave the clip out with 'clips'.");
  }
  for (RawTrack& track : clip.tracks) SliceTrack(track, from, to);
  clip.least_duration = TicksToSeconds(to - from);
  return true;
}

}  // namespace

bool TrimFrames(RawSource& source, const Setting& trim) {
  if (trim.value()["start"].number + trim.value()["end"].number == 0) return true;
  bool trimmed = true;
  for (RawAnimation& clip : source.animations) trimmed &= Trim(clip, trim);
  return trimmed;
}

}  // namespace sinew::packer::internal
