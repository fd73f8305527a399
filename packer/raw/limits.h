#ifndef SINEW_PACKER_RAW_LIMITS_H_
#define SINEW_PACKER_RAW_LIMITS_H_

#include <cstddef>

namespace sinew::packer {

// What Validate() accepts. The limits lie well above real use, and are there so that a broken file
// is refused before it takes much time or memory. A hierarchy may be as deep as it has joints.
inline constexpr size_t kMaxJoints = 65'535;
inline constexpr size_t kMaxChannels = 65'535;  // Those of joints included.
inline constexpr size_t kMaxNameBytes = 1'024;
inline constexpr size_t kMaxKeys = size_t{1} << 24;  // In one track.
inline constexpr double kMaxSeconds = 1e6;           // The time of a key: about 11 days.

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_LIMITS_H_
