#ifndef SINEW_ANIMATION_JOBS_AIM_JOB_H_
#define SINEW_ANIMATION_JOBS_AIM_JOB_H_

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"

namespace sinew {

// Turns one joint so that an axis of it points at a target.
struct AimJob {
  PosedSkeleton body;
  int joint = kNoJoint;

  Float3 target;  // In model space.

  // These three are in the joint's own space.
  Float3 forward = {0, 0, 1};  // The axis that aims. Any length but zero.
  Float3 offset;               // Where the line of sight starts: an eye, or a muzzle.
  Float3 up = {0, 1, 0};       // The axis that turns towards `pole`.

  // The way that `up` should point, in model space. With zero, the joint turns the short way.
  Float3 pole;
  float twist = 0;   // Turns it further about the line to the target, in radians.
  float weight = 1;  // From 0, which leaves the pose alone, to 1.

  bool* reached = nullptr;  // Out, optional: false if the target is too near for the offset.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_AIM_JOB_H_
