// The optional sections that follow a clip's rows. Each is a u32 SectionTag, and then
//
//   kPlayback      u8 Wrap (not kAsPacked), u8 is_additive
//   kSyncPoints    u32 count;  i64 times
//   kRootMotion    u32 count;  i64 times;  Float4 keys
//   kEvents        u32 count, edge_count, text_bytes;  EventRecord;  EventEdge;  char text
//   kUserChannels  u32 count, key_count;  UserChannelRecord;  i64 times;  Float4 values
//
// Their tags rise. All times are in ticks from the clip's start. No number in them is larger than
// kLargestNumber.

#ifndef SINEW_ANIMATION_INTERNAL_CLIP_SECTIONS_H_
#define SINEW_ANIMATION_INTERNAL_CLIP_SECTIONS_H_

#include <stdint.h>

#include "sinew/animation/internal/ranges.h"
#include "sinew/animation/wrap.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {
class Animation;
class AssetReader;
}  // namespace sinew

namespace sinew::internal {

enum class SectionTag : uint32_t {
  kPlayback = 1,
  kSyncPoints,
  kRootMotion,
  kEvents,
  kUserChannels
};

inline constexpr uint32_t kMaxSyncPoints = 1024;

struct EventRecord {
  using Word = uint64_t;

  NameHash name;
  NameHash text_hash;   // 0 if there is no text.
  uint64_t text_start;  // The text there ends with a zero.
  double number;
  Ticks time;      // Within the clip.
  Ticks duration;  // No more than the clip's. Past the clip's end, it goes on from the start.
};

// A moment at which an event fires. One with no duration has one edge, and the others have two.
// Edges are sorted by time, and then ends come before instants, and those before starts.
struct EventEdge {
  using Word = uint64_t;
  enum class Side : uint64_t { kEnd, kInstant, kStart };

  Ticks time;  // Within the clip: an end that lies past it has the clip's duration taken off.
  Side side;
  uint64_t event;  // An index into the records.
};

// Sorted by name. Its keys' times never fall, and two equal ones make a jump.
struct UserChannelRecord {
  using Word = uint64_t;
  static constexpr uint64_t kSteps = 1;       // Else it is linear.
  static constexpr uint64_t kQuaternion = 2;  // Then its keys have unit length.

  NameHash name;
  uint64_t first_key;  // Each channel's keys follow those of the one before.
  uint64_t key_count;  // At least 1. Numbers that the channel lacks are 0.
  uint64_t flags;
};

struct ClipSections {
  static const ClipSections& Of(const Animation& animation);

  // Reads all that the reader has left.
  Status Load(AssetReader& reader, Ticks duration, bool* is_additive);

  // They rise. The first lies within the clip, and the last less than one duration after it: a
  // point of a loop that comes after the seam has the duration added.
  const Ticks* sync_points = nullptr;

  // At least two keys, whose times rise from 0 to the clip's duration, with straight lines between.
  // A key is the RootMotion since time 0, with the yaw in w.
  const Ticks* root_times = nullptr;
  const Float4* root_keys = nullptr;
  // Worked out when it loads.
  float root_speed = 0;     // From the first key to the last, in metres a second.
  float root_key_rate = 0;  // The mean number of keys in a tick.
  bool root_turns = false;

  const EventRecord* events = nullptr;
  const EventEdge* edges = nullptr;
  const char* text = nullptr;

  const UserChannelRecord* user_channels = nullptr;
  const Ticks* user_times = nullptr;
  const Float4* user_values = nullptr;

  uint32_t sync_count = 0, root_count = 0, event_count = 0, edge_count = 0, user_channel_count = 0;
  Wrap wrap = Wrap::kClamp;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_CLIP_SECTIONS_H_
