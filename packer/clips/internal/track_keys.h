#ifndef SINEW_PACKER_CLIPS_INTERNAL_TRACK_KEYS_H_
#define SINEW_PACKER_CLIPS_INTERNAL_TRACK_KEYS_H_

// Reading and rewriting a valid track's keys. Any property is held as a quaternion, with zeros
// after its numbers.

#include <cstddef>
#include <functional>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/source_track.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

using KeyValue = DoubleQuaternion;
inline constexpr KeyValue kZeroValue = {{}, 0};

inline double NumberOf(const KeyValue& value, size_t i) { return i < 3 ? value.xyz[i] : value.w; }

struct TrackKey {
  Ticks time = 0;
  KeyValue value = kZeroValue;
  KeyValue in = kZeroValue, out = kZeroValue;  // Only a cubic track has tangents.
};

std::vector<TrackKey> KeysOf(const RawTrack& track);
void SetKeys(RawTrack& track, const std::vector<TrackKey>& keys);

// Makes each value `linear(value) + offset`, and the tangents to match.
void MapKeys(RawTrack& track, const std::function<KeyValue(KeyValue)>& linear,
             KeyValue offset = kZeroValue);

// The same curve, with a key at each of these rising times too.
std::vector<TrackKey> KeysWith(const RawTrack& track, const std::vector<Ticks>& times);

// Keeps the curve from `begin` to `end`, moved to start at 0.
void SliceTrack(RawTrack& track, Ticks begin, Ticks end);

// Whether the track never strays from the value by more than floats round.
bool StaysAt(const RawTrack& track, KeyValue value);

Ticks DurationOf(const RawAnimation& clip);

// A track as a function of time.
class TrackCurve {
 public:
  explicit TrackCurve(const RawTrack& track);

  const std::vector<Ticks>& times() const { return times_; }
  // A rotation has unit length.
  KeyValue At(Ticks time) const { return Within(KeySpan::At(times_, time)); }
  KeyValue Within(const KeySpan& span) const;

 private:
  std::vector<Ticks> times_;
  SourceTrack curve_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_TRACK_KEYS_H_
