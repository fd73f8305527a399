#ifndef SINEW_ANIMATION_INTERNAL_TICK_MATH_H_
#define SINEW_ANIMATION_INTERNAL_TICK_MATH_H_

#include <stdint.h>

#include "sinew/base/internal/utility.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// No playhead goes farther from 0, so the sum of two such times can't overflow.
inline constexpr Ticks kFarthestTime = Ticks{1} << 61;

static constexpr Ticks Limited(Ticks time, Ticks limit = kFarthestTime) {
  return Min(Max(time, -limit), limit);
}

static constexpr Ticks Magnitude(Ticks time) { return time < 0 ? -time : time; }

static constexpr Ticks RoundToTicks(double ticks) {
  constexpr auto kLimit = static_cast<double>(kFarthestTime);
  if (!(ticks > -kLimit && ticks < kLimit)) return ticks < 0 ? -kFarthestTime : kFarthestTime;
  return static_cast<Ticks>(ticks < 0 ? ticks - 0.5 : ticks + 0.5);
}

static constexpr Ticks Scaled(Ticks time, double factor) {
  return RoundToTicks(static_cast<double>(time) * factor);
}

static constexpr double Ratio(Ticks a, Ticks b) {
  return static_cast<double>(a) / static_cast<double>(b);
}

// Rounds down. The divisor is above 0.
static constexpr int64_t FloorDivide(int64_t a, int64_t divisor) {
  return (a < 0 ? a + 1 - divisor : a) / divisor;
}

// Smoothstep, for `t` from 0 to 1, and its mean from `a` to `b`.
static constexpr double Ease(double t) { return t * t * (3 - 2 * t); }
static constexpr double MeanEase(double a, double b) {
  return (a * a + a * b + b * b) - (a + b) * (a * a + b * b) / 2;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_TICK_MATH_H_
