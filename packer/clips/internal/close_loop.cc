#include "sinew/packer/clips/internal/close_loop.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/raw/baked_frames.h"

namespace sinew::packer::internal {
namespace {

constexpr Ticks kAddedFrame = kTicksPerSecond / 60;
constexpr Ticks kMostPieces = 256;  // An ease that is longer is gentler too.

// The keys that the tracks have already, and frames where those are too sparse to follow an ease.
std::vector<Ticks> EaseTimes(std::span<const RawTrack> tracks, Ticks begin, Ticks end) {
  std::set<Ticks> keys = {end};
  for (const RawTrack& track : tracks) {
    for (const double seconds : track.times) {
      if (SecondsToTicks(seconds) > begin) keys.insert(SecondsToTicks(seconds));
    }
  }
  std::vector<Ticks> times = {begin};
  for (const Ticks key : keys) {
    const Ticks from = times.back(), gap = key - from;
    const Ticks pieces =
        gap <= kLongestFrame ? 1 : std::min((gap + kAddedFrame - 1) / kAddedFrame, kMostPieces);
    for (Ticks piece = 1; piece <= pieces; ++piece) times.push_back(from + gap * piece / pieces);
  }
  return times;
}

// How much of the difference is made up at some time, and how fast that grows.
struct Ease {
  double share, rate;
};

Ease EaseAt(Ticks time, Ticks begin, Ticks end) {
  const double seconds = TicksToSeconds(end - begin), t = TicksToSeconds(time - begin) / seconds;
  return {t * t * (3 - 2 * t), 6 * t * (1 - t) / seconds};
}

void Shift(TrackKey& key, KeyValue difference, Ease ease) {
  const KeyValue slope = difference * ease.rate;
  key = {key.time, key.value + difference * ease.share, key.in + slope, key.out + slope};
}

void Turn(TrackKey& key, DoubleQuaternion difference, Ease ease) {
  const double sine = Length(difference.xyz);
  if (sine == 0) return;
  const Double3 axis = difference.xyz * ((difference.w < 0 ? -1 : 1) / sine);
  const double half_angle = Atan2(sine, std::abs(difference.w));
  const DoubleQuaternion turn = {axis * Sin(half_angle * ease.share), Cos(half_angle * ease.share)};
  const KeyValue value = key.value * turn;
  const KeyValue slope = value * KeyValue{axis * (half_angle * ease.rate), 0};
  key = {key.time, value, key.in * turn + slope, key.out * turn + slope};
}

}  // namespace

void CloseLoop(std::span<RawTrack> tracks, Ticks duration, Ticks window, bool keep_in_step) {
  const Ticks begin = duration - std::min(window, duration);
  if (begin == duration) return;
  const std::vector<Ticks> times = EaseTimes(tracks, begin, duration);
  for (RawTrack& track : tracks) {
    if (track.interpolation == Interpolation::kStep) continue;
    const TrackCurve curve(track);
    const KeyValue first = curve.At(0), last = curve.At(duration);
    const KeyValue difference = first + last * -1;
    if (Dot(difference, difference) == 0 && !keep_in_step) continue;

    std::vector<TrackKey> keys = KeysWith(track, times);
    for (TrackKey& key : keys) {
      if (key.time <= begin) continue;
      const Ease ease = EaseAt(key.time, begin, duration);
      if (track.property == Property::kRotation) {
        Turn(key, Conjugate(last) * first, ease);
      } else {
        Shift(key, difference, ease);
      }
    }
    SetKeys(track, keys);
  }
}

}  // namespace sinew::packer::internal
