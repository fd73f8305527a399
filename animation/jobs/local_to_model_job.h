#ifndef SINEW_ANIMATION_JOBS_LOCAL_TO_MODEL_JOB_H_
#define SINEW_ANIMATION_JOBS_LOCAL_TO_MODEL_JOB_H_

#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"

namespace sinew {

// Turns a local pose into a matrix for each joint, which takes the joint's space to model space.
struct LocalToModelJob {
  const Skeleton* skeleton = nullptr;
  ConstPose pose;  // With the skeleton's channels. Rotations have unit length.

  // Optional: the parent of every root joint, such as the actor's place in the world.
  const Matrix* root = nullptr;

  // Optional: one for each joint, along its own axes. It multiplies the joint's scale in the pose,
  // so children inherit it.
  Span<const Float3> joint_scales;

  // Optional: these update a part of the hierarchy, and leave the other matrices alone. `from`
  // keeps that joint and its descendants; its parent's matrix must be in the output already. `to`
  // keeps that joint and its ancestors. Together they keep the chain from one down to the other.
  int from = kNoJoint;
  int to = kNoJoint;

  Span<Matrix> output;  // Out: at least one for each joint, in joint order.

  // Leaves the output alone if it fails.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_LOCAL_TO_MODEL_JOB_H_
