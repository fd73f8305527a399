#ifndef SINEW_PACKER_RAW_BAKED_FRAMES_H_
#define SINEW_PACKER_RAW_BAKED_FRAMES_H_

#include "sinew/base/ticks.h"

namespace sinew::packer::internal {

// Keys no farther apart than this, which is 1/23.9 s, are baked frames and not a curve.
inline constexpr Ticks kLongestFrame = kTicksPerSecond * 10 / 239;

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_RAW_BAKED_FRAMES_H_
