#ifndef SINEW_ANIMATION_JOBS_FULL_BODY_IK_JOB_H_
#define SINEW_ANIMATION_JOBS_FULL_BODY_IK_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// In radians, from -pi to pi.
struct AngleRange {
  float min = 0, max = 0;
};

// What a joint's angles are counted from: its rotation at rest, or in the pose.
enum class RangeOrigin : uint32_t { kRest, kPose };

// A joint that full-body IK may move, and how far. It twists about `bone` and then swings. A swing
// by `a` about the unit axis `n` counts as a bend of 4 atan(tan(a / 4) n.hinge), and a tilt
// likewise about bone x hinge. So a knee has only a bend, which is its angle.
struct IkJoint {
  int joint = kNoJoint;

  // In the joint's own space. Any lengths, but not in line.
  Float3 bone = {0, 1, 0}, hinge = {1, 0, 0};
  AngleRange twist, bend, tilt;

  // The angles are all zero at the origin's rotation times `neutral`.
  RangeOrigin origin = RangeOrigin::kRest;
  Quaternion neutral;

  Float3 travel;       // How far it may leave its place, either way along each axis of model space.
  float mobility = 1;  // How readily it moves, from 0 for never to 1.
};

// Where a joint should be, in model space.
struct IkEffector {
  int joint = kNoJoint;

  // Each weight, from 0 to 1, takes the goal from where the pose has the joint to the target. At 0
  // the joint is free.
  Float3 target;
  float weight = 1;
  Quaternion rotation;  // Of the joint's matrix. If that mirrors, its X axis counts as reversed.
  float rotation_weight = 0;

  // An anchor, such as a foot, wins when not all targets can be met. At a weight of 0 it stays
  // where the pose has it.
  bool is_anchor = false;
};

// Moves many joints at once, within their limits, to bring effectors to their targets or as near as
// it can. Where the pose is beyond a limit already, the joint may stay there but goes no further.
struct FullBodyIkJob {
  static constexpr size_t kMaxJoints = 128, kMaxEffectors = 16;
  static constexpr int kMaxIterations = 1'024;

  // How many PoseStorage it needs.
  static size_t ScratchSize(size_t joint_count, size_t effector_count);
  // How many floats its state has.
  static size_t StateSize(size_t joint_count, size_t effector_count);

  PosedSkeleton body;
  Span<const IkJoint> joints;        // Up to kMaxJoints, in any order, each once. Others stay put.
  Span<const IkEffector> effectors;  // Up to kMaxEffectors.

  float weight = 1;      // From 0, which leaves the pose alone, to 1. Multiplies the effectors'.
  int iterations = 400;  // From 1 to kMaxIterations. It stops early if the targets are met.

  // In and out, optional: all zeros at first, and for the same lists each time. With it the body
  // moves on from the last run, `step` ago. Without it, a small change can make the result jump.
  Span<float> state;
  Ticks step = 0;

  Span<PoseStorage> scratch;  // At least ScratchSize().

  float* miss = nullptr;  // Out, optional: metres from the farthest effector to its goal.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_FULL_BODY_IK_JOB_H_
