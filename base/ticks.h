#ifndef SINEW_BASE_TICKS_H_
#define SINEW_BASE_TICKS_H_

#include <stdint.h>

namespace sinew {

// Time as an integer, so that it never drifts. Every common frame rate is a whole number of ticks.
using Ticks = int64_t;

inline constexpr Ticks kTicksPerSecond = 705'600'000;

// Rounds to the nearest tick. Saturates at about 200 years either way; NaN gives 0.
static constexpr Ticks SecondsToTicks(double seconds) {
  constexpr Ticks kLimit = Ticks{1} << 62;
  if (seconds < 0) return -SecondsToTicks(-seconds);
  const double ticks = seconds * kTicksPerSecond;
  if (!(ticks < static_cast<double>(kLimit))) return ticks > 0 ? kLimit : 0;
  const auto whole = static_cast<Ticks>(ticks);
  return ticks - static_cast<double>(whole) < 0.5 ? whole : whole + 1;
}

static constexpr double TicksToSeconds(Ticks ticks) {
  return static_cast<double>(ticks) / kTicksPerSecond;
}

}  // namespace sinew

#endif  // SINEW_BASE_TICKS_H_
