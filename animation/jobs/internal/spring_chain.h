// A chain of rigid bones with a mass at the end of each, which springs pull towards the animation.
//
// Each bone feels those below it as well as those above. That costs more than following the leader,
// but then a swing does not grow on its way down, and a long chain behaves like a short one.

#ifndef SINEW_ANIMATION_JOBS_INTERNAL_SPRING_CHAIN_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_SPRING_CHAIN_H_

#include <stddef.h>

#include "sinew/animation/jobs/spring_job.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/vector.h"

// Axes are those of model space. Points are relative to the anchor, which is the first joint.
namespace sinew::internal {

inline constexpr int kSpringSubstepsPerSecond = 240;  // At least.

struct SpringBone {
  Float3 direction;  // Unit length.
  Float3 velocity;   // Of its end, relative to its start.
  Float3 goal;       // The direction that the animation gave it.
};

// A capsule from `a` to `b`, or a plane through `a` with the normal `b`.
struct ColliderPlace {
  Float3 a, b;
};

// What the animation asks of a chain at the end of a step.
struct SpringTargets {
  struct Bone {
    Float3 goal;
    float length;  // Above 0.
  };
  struct Collider {
    ColliderPlace place;
    float radius;  // With the chain's own.
    bool is_plane;
  };

  Bone bones[SpringJob::kMaxJoints];
  Collider colliders[SpringJob::kMaxColliders];
  Float3 anchor_velocity;  // All through the step.
};

// A view of a state: how the chain was when the last step ended.
struct SpringChain {
  Span<SpringBone> bones;
  Span<ColliderPlace> colliders;
  Float3& anchor_velocity;
};

// Takes only its settings from the job. The work is in proportion to `seconds`, which is above 0.
void Simulate(const SpringJob& job, const SpringTargets& targets, float seconds, int substeps,
              const SpringChain& chain);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_SPRING_CHAIN_H_
