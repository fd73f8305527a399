#include "sinew/base/ticks.h"

#include "sinew/base/simd/float_mode.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {

static_assert(SINEW_TICKS_PER_SECOND == kTicksPerSecond);

extern "C" {

sinew_ticks sinew_seconds_to_ticks(double seconds) {
  return internal::WithIeeeFloats(SecondsToTicks, seconds);
}

double sinew_ticks_to_seconds(sinew_ticks ticks) {
  return internal::WithIeeeFloats(TicksToSeconds, ticks);
}

}  // extern "C"
}  // namespace sinew::c
