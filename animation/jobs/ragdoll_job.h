#ifndef SINEW_ANIMATION_JOBS_RAGDOLL_JOB_H_
#define SINEW_ANIMATION_JOBS_RAGDOLL_JOB_H_

#include <stddef.h>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/status.h"

namespace sinew {

// One rigid body of the game's physics engine. The scales of both transforms are ignored.
struct RagdollBody {
  int joint = kNoJoint;
  Transform offset;     // Where the body is, in its joint's space.
  Transform transform;  // Where the engine has put it, in model space.
};

// Blends a pose towards a ragdoll, in local space. A joint turns as its body does, and also moves
// with it if no ancestor has a body. So limbs keep their lengths, even where the engine lets bodies
// drift apart. Joints without bodies keep their animation.
struct RagdollJob {
  static constexpr size_t kMaxBodies = 128;

  PosedSkeleton body;
  Span<const RagdollBody> bodies;  // Up to kMaxBodies, in any order. At most one for a joint.
  float weight = 1;                // From 0, which leaves the pose alone, to 1.

  Status Run() const;
};

// The other way: where a joint's matrix puts its body, in the same space. It has no scale. If the
// matrix mirrors, its X axis counts as reversed.
Transform PlaceRagdollBody(const Matrix& joint, const Transform& offset);

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_RAGDOLL_JOB_H_
