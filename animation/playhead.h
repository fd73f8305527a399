#ifndef SINEW_ANIMATION_PLAYHEAD_H_
#define SINEW_ANIMATION_PLAYHEAD_H_

#include <stdint.h>

#include "sinew/base/ticks.h"

namespace sinew {

// Where a clip is being played. To jump, assign `Playhead{time}`.
struct Playhead {
  Ticks time = 0;       // It runs on through the laps of a loop, and below 0 going backward.
  int64_t arrival = 0;  // PlayJob's note of how it got there, so that no event fires twice.
};

// A place in the cycle that some clips share. A segment runs from one sync point to the next.
struct Phase {
  int64_t segment = 0;  // It runs on through the laps.
  double fraction = 0;  // From 0 to 1.
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_PLAYHEAD_H_
