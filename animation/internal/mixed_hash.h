#ifndef SINEW_ANIMATION_INTERNAL_MIXED_HASH_H_
#define SINEW_ANIMATION_INTERNAL_MIXED_HASH_H_

#include <stdint.h>

namespace sinew::internal {

// Adds a value to a hash: for the layouts of states, and for random choices that follow a seed.
constexpr uint64_t Mixed(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15;
  hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
  return hash ^ hash >> 32;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_MIXED_HASH_H_
