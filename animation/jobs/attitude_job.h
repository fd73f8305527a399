#ifndef SINEW_ANIMATION_JOBS_ATTITUDE_JOB_H_
#define SINEW_ANIMATION_JOBS_ATTITUDE_JOB_H_

#include <stddef.h>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"

namespace sinew {

// What a posture does to one joint. Both vectors are in the model space of the rest pose, so the
// joint's own axes play no part. In a pose, the joint's parent carries them along; the pelvis
// carries its own. To mix postures, add their vectors, each times its weight.
struct PostureJoint {
  int joint = kNoJoint;
  Float3 turn;    // Along the axis, right-handed. Its length is the angle in radians.
  Float3 offset;  // In metres.
};

struct PostureLeg {
  int hip = kNoJoint, knee = kNoJoint, ankle = kNoJoint;  // Each is below the one before.
  Float3 hinge;                                           // As in TwoBoneIkJob.
};

// Lays a posture over a pose. Feet keep their places and rotations: the legs bend, and where they
// are too short the pelvis gives way.
struct AttitudeJob {
  static constexpr size_t kMaxLegs = 8;

  PosedSkeleton body;
  Span<const PostureJoint> posture;

  int pelvis = kNoJoint;        // Optional without legs. They are its descendants.
  Span<const PostureLeg> legs;  // Up to kMaxLegs.

  float weight = 1;  // From 0, which leaves the pose alone, to 1.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_ATTITUDE_JOB_H_
