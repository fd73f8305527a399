#ifndef SINEW_PACKER_PROJECT_LIMITS_H_
#define SINEW_PACKER_PROJECT_LIMITS_H_

#include <cstddef>

namespace sinew::packer {

// What a project may ask for. Those of one JSON file are in support/edited_json.h, and those of a
// source in raw/limits.h.

// Defined clips, each made from the one before.
inline constexpr size_t kMaxClipChain = 32;

// The references of all definitions together. With patterns, a few lines can make millions.
constexpr size_t ReferenceAllowance(size_t assets) { return (size_t{1} << 17) + 32 * assets; }

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_LIMITS_H_
