#ifndef SINEW_ANIMATION_INTERNAL_RANGES_H_
#define SINEW_ANIMATION_INTERNAL_RANGES_H_

#include "sinew/base/ticks.h"

namespace sinew::internal {

inline constexpr float kLargestNumber = 1e9f;          // In an asset or a parameter, either way.
inline constexpr Ticks kLongestTime = Ticks{1} << 50;  // Of a clip, a fade or a step: 18 days.

static constexpr bool IsTime(Ticks time) { return time >= 0 && time <= kLongestTime; }

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_RANGES_H_
