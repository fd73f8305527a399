#include "sinew/packer/clips/internal/track_keys.h"

#include <algorithm>
#include <cmath>

namespace sinew::packer::internal {
namespace {

// The key that splits a cubic in two without changing it.
TrackKey SplitCubic(const TrackKey& a, const TrackKey& b, Ticks time) {
  const double seconds = TicksToSeconds(b.time - a.time);
  const double t = TicksToSeconds(time - a.time) / seconds, s = 1 - t;
  const KeyValue value = a.value * (s * s * (1 + 2 * t)) + b.value * (t * t * (1 + 2 * s)) +
                         a.out * (seconds * t * s * s) + b.in * (-seconds * t * t * s);
  const KeyValue slope = (b.value + a.value * -1) * (6 * t * s / seconds) +
                         a.out * (s * (1 - 3 * t)) + b.in * (t * (1 - 3 * s));
  return {time, value, slope, slope};
}

}  // namespace

std::vector<TrackKey> KeysOf(const RawTrack& track) {
  const auto width = static_cast<size_t>(Width(track.property));
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const float* next = track.values.data();
  const auto read = [&] {
    double n[4] = {};
    std::copy_n(next, width, n);
    next += width;
    return KeyValue{{n[0], n[1], n[2]}, n[3]};
  };
  std::vector<TrackKey> keys(track.times.size());
  for (size_t i = 0; i < keys.size(); ++i) {
    keys[i].time = SecondsToTicks(track.times[i]);
    if (cubic) keys[i].in = read();
    keys[i].value = read();
    if (cubic) keys[i].out = read();
  }
  // The track holds still beyond its ends, whatever these say.
  keys.front().in = keys.back().out = kZeroValue;
  return keys;
}

void SetKeys(RawTrack& track, const std::vector<TrackKey>& keys) {
  const auto width = static_cast<size_t>(Width(track.property));
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const auto write = [&](const KeyValue& value) {
    for (size_t i = 0; i < width; ++i) {
      track.values.push_back(static_cast<float>(NumberOf(value, i)));
    }
  };
  track.times.clear();
  track.values.clear();
  for (const TrackKey& key : keys) {
    track.times.push_back(TicksToSeconds(key.time));
    if (cubic) write(key.in);
    write(key.value);
    if (cubic) write(key.out);
  }
}

void MapKeys(RawTrack& track, const std::function<KeyValue(KeyValue)>& linear, KeyValue offset) {
  std::vector<TrackKey> keys = KeysOf(track);
  for (TrackKey& key : keys) {
    key = {key.time, linear(key.value) + offset, linear(key.in), linear(key.out)};
  }
  SetKeys(track, keys);
}

std::vector<TrackKey> KeysWith(const RawTrack& track, const std::vector<Ticks>& times) {
  const std::vector<TrackKey> old = KeysOf(track);
  const TrackCurve curve(track);
  std::vector<TrackKey> keys;
  keys.reserve(old.size() + times.size());
  auto next = old.begin();
  for (const Ticks time : times) {
    for (; next != old.end() && next->time <= time; ++next) keys.push_back(*next);
    if (!keys.empty() && keys.back().time == time) continue;
    if (next == old.begin() || next == old.end()) {
      keys.push_back({time, (next == old.begin() ? old.front() : old.back()).value});
    } else if (track.interpolation == Interpolation::kCubic) {
      keys.push_back(SplitCubic(*(next - 1), *next, time));
    } else {
      keys.push_back({time, curve.At(time)});
    }
  }
  keys.insert(keys.end(), next, old.end());
  return keys;
}

void SliceTrack(RawTrack& track, Ticks begin, Ticks end) {
  std::vector<TrackKey> keys = KeysWith(track, {begin, end});
  keys.erase(std::ranges::upper_bound(keys, end, {}, &TrackKey::time), keys.end());
  keys.erase(keys.begin(), std::ranges::upper_bound(keys, begin, {}, &TrackKey::time) - 1);
  for (TrackKey& key : keys) key.time -= begin;
  SetKeys(track, keys);
}

bool StaysAt(const RawTrack& track, KeyValue value) {
  const double rounding = 0x1p-46 * Dot(value, value);  // Squared.
  return std::ranges::all_of(KeysOf(track), [&](TrackKey key) {
    if (track.property == Property::kRotation) {
      key.value = Normalize(key.value) * (Dot(key.value, value) < 0 ? -1 : 1);
    }
    const KeyValue offset = key.value + value * -1;
    return Dot(offset, offset) + Dot(key.in, key.in) + Dot(key.out, key.out) <= rounding;
  });
}

Ticks DurationOf(const RawAnimation& clip) {
  double seconds = clip.least_duration;
  for (const RawTrack& track : clip.tracks) seconds = std::max(seconds, track.times.back());
  return SecondsToTicks(seconds);
}

TrackCurve::TrackCurve(const RawTrack& track) : times_(track.times.size()), curve_(track) {
  std::ranges::transform(track.times, times_.begin(), SecondsToTicks);
}

KeyValue TrackCurve::Within(const KeySpan& span) const {
  if (curve_.property() == Property::kRotation) return curve_.Rotation(span);
  return {curve_.Vector(span), 0};
}

}  // namespace sinew::packer::internal
