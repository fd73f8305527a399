#ifndef SINEW_ANIMATION_CONTROLLERS_CUT_H_
#define SINEW_ANIMATION_CONTROLLERS_CUT_H_

#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// A jump in the pose, which the next evaluation hides over `duration`.
struct Cut {
  // Adds another, of the channels that have a weight in `scope`, or with null of all. `shares` has
  // each channel's share of the duration, so one that an earlier cut still hides keeps its own end.
  void Add(Ticks time, Ticks its_duration, const float* scope, Span<float> shares);

  Ticks clock, duration;
  uint32_t is_new;
  uint32_t shows;  // There was a jump that is not hidden, and must not count as velocity.
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_CUT_H_
