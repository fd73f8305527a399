#ifndef SINEW_PACKER_RAW_LIMITS_H_
#define SINEW_PACKER_RAW_LIMITS_H_

#include <cstddef>
#include <cstdint>

namespace sinew::packer {

// The limits lie well above real use, and are there so that a broken file is refused before it
// takes much time or memory. docs/limits.md has them all, with those of each format.

// What Validate() accepts. A hierarchy may be as deep as it has joints.
inline constexpr size_t kMaxJoints = 65'535;
inline constexpr size_t kMaxChannels = 65'535;  // Those of joints included.
inline constexpr size_t kMaxNameBytes = 1'024;
inline constexpr size_t kMaxKeys = size_t{1} << 24;  // In one track.
inline constexpr double kMaxSeconds = 1e6;           // The time of a key: about 11 days.

// Joints without a channel, one above the other, from a rigid mesh upward.
inline constexpr size_t kMaxStillDepth = 256;

// A sample is one joint or value in one frame, whether it moves or not. Packing takes time and
// memory for each.
inline constexpr uint64_t kMaxSamples = uint64_t{1} << 28;  // In one clip.

// The samples that may come of a source with this many bytes, or be added to a clip with this many
// keys. So a small input can't ask for hours.
constexpr uint64_t SampleAllowance(uint64_t size) { return (uint64_t{1} << 24) + 16 * size; }

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_LIMITS_H_
