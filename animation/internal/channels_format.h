#ifndef SINEW_ANIMATION_INTERNAL_CHANNELS_FORMAT_H_
#define SINEW_ANIMATION_INTERNAL_CHANNELS_FORMAT_H_

// The bytes of a `channels` asset, in canonical order:
//
//   u16 transform_count, value_count
//   u64 name hash of each channel
//   u8  ChannelType of each channel
//
// The hash of the set isn't stored, so it can't disagree with them.

#include <stdint.h>

#include "sinew/animation/channel_type.h"
#include "sinew/base/hash/name.h"

namespace sinew::internal {

inline constexpr int kMaxChannels = 0xFFFF;

// The hash of no channels. Clips store the result, so changing these breaks every file.
inline constexpr uint64_t kEmptyChannelsHash = 0x9E3779B97F4A7C15;

constexpr uint64_t HashNextChannel(uint64_t hash, NameHash name, ChannelType type) {
  constexpr uint64_t kOdd = 0xD6E8FEB86659FD93;
  hash = (hash ^ name) * kOdd;
  hash = (hash ^ (hash >> 32) ^ static_cast<uint64_t>(type)) * kOdd;
  return hash ^ (hash >> 32);
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_CHANNELS_FORMAT_H_
