#ifndef SINEW_ANIMATION_JOBS_TWO_BONE_IK_JOB_H_
#define SINEW_ANIMATION_JOBS_TWO_BONE_IK_JOB_H_

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"

namespace sinew {

// Bends a limb so that its end lies on a target, or as near as it can. Only `start` and `middle`
// turn: joints between the three stay as they are. Points and directions are in model space.
struct TwoBoneIkJob {
  PosedSkeleton body;
  int start = kNoJoint, middle = kNoJoint, end = kNoJoint;  // Each is below the one before.

  Float3 target;
  // The way that the middle joint should stick out. With zero, the limb swings there the short way.
  Float3 pole;
  float twist = 0;  // Turns the limb further about the line to the target, in radians.

  // The share of the limb's length, from 0 to 1, over which it eases towards straight and lags
  // behind the target, so that a knee does not snap.
  float softness = 0;
  float weight = 1;  // From 0, which leaves the pose alone, to 1.

  // The axis that `middle` bends about, in its own space, right-handed. It matters only while the
  // limb is all but straight, and so does not show which way it bends. With zero, the rest pose
  // tells, or else the pole.
  Float3 hinge;

  bool* reached = nullptr;  // Out, optional: whether the end is on the target.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_TWO_BONE_IK_JOB_H_
