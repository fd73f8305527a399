#ifndef SINEW_ANIMATION_JOBS_RETARGET_JOB_H_
#define SINEW_ANIMATION_JOBS_RETARGET_JOB_H_

#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/pose.h"
#include "sinew/base/status.h"

namespace sinew {

// Makes a pose of one skeleton from a pose of another. Blend before it: it takes a whole pose, and
// not an additive one.
struct RetargetJob {
  const Retargeter* retargeter = nullptr;
  ConstPose source;  // Has the retargeter's source_shape().

  Pose output;  // Out: has its target_shape(), and memory of its own.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_RETARGET_JOB_H_
