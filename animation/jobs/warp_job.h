#ifndef SINEW_ANIMATION_JOBS_WARP_JOB_H_
#define SINEW_ANIMATION_JOBS_WARP_JOB_H_

#include "sinew/animation/root_motion.h"
#include "sinew/base/status.h"

namespace sinew {

// Bends one step of root motion, so that a stretch of a clip ends on a target. Steps that travel
// farther take more of the correction, so a character that stands does not slide. All the motions
// start where the character is before the step.
struct WarpJob {
  RootMotion step;       // As the clip has it.
  RootMotion remaining;  // The same, up to the end of the stretch.
  RootMotion target;     // Where the character should be then: see MotionBetween().

  // The step's time over the time that remains, from 0. From 1 up, the step is the last.
  float time_share = 1;

  RootMotion* output = nullptr;  // Out: the step to take.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_WARP_JOB_H_
