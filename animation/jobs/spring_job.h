#ifndef SINEW_ANIMATION_JOBS_SPRING_JOB_H_
#define SINEW_ANIMATION_JOBS_SPRING_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// What the ends of a chain's bones stay out of. All of it is in its joint's space, and so grows
// with that joint's scale.
struct SpringCollider {
  // NOLINTNEXTLINE(performance-enum-size): C shares the layout.
  enum class Shape : uint32_t { kSphere, kCapsule, kPlane };

  Shape shape = Shape::kSphere;
  int joint = kNoJoint;       // With kNoJoint, it is in model space.
  Float3 point;               // A sphere's centre, one end of a capsule, or on a plane.
  Float3 end;                 // A capsule's other end.
  Float3 normal = {0, 1, 0};  // Out of a plane. Any length but zero.
  float radius = 0;           // Of a sphere or a capsule, from 0.
};

// Lets a chain of joints swing about its animation: a tail, a lock of hair or a strip of a cloak.
// Joints only turn, so bones keep their lengths.
struct SpringJob {
  static constexpr size_t kMaxJoints = 32, kMaxColliders = 32;
  static constexpr float kMaxStiffness = 20, kMaxDamping = 10, kMaxDrag = 100;
  static constexpr float kSmallestMaxAngle = 0.01f;

  // How many Float3 its state has.
  static constexpr size_t StateSize(size_t joint_count, size_t collider_count) {
    return 2 + 3 * joint_count + 2 * collider_count;
  }

  PosedSkeleton body;
  Span<const int> joints;  // Up to kMaxJoints. Each is below the one before.
  // Where the last joint's bone ends, in its own space. With zero, that joint only ends the chain.
  Float3 tip;

  // These mean the same however many joints the chain has. Each has its limit above, and
  // none is below 0.
  float stiffness = 2;   // How many times a second it swings, without gravity. With 0 it dangles.
  float damping = 0.5f;  // With 0 it swings on, and with 1 it just fails to overshoot.
  float drag = 2;        // How fast it takes on the air's velocity: m/s² for each m/s.
  // Of any bone from its animation, in radians, from kSmallestMaxAngle to pi.
  float max_angle = static_cast<float>(kPi);

  Float3 gravity;  // In model space, in m/s².
  Float3 wind;     // In model space, in m/s.

  Span<const SpringCollider> colliders;  // Up to kMaxColliders.
  float radius = 0;  // Of the end of each bone, in the first joint's space, from 0.

  // Since the last run: the time, of which at most a quarter of a second is simulated, and what
  // takes a point that stood still from that run's model space to this one's. Its scale is ignored.
  // Leave out what the chain should not feel: teleports, origin shifts and platforms.
  Ticks step = 0;
  Transform moved;
  float inertia = 1;  // How much of `moved` it feels, from 0 to 1.

  float weight = 1;  // From 0, which leaves the pose alone and clears the state, to 1.

  // In and out: StateSize() of them, for this chain alone. Zeros start it on the animation.
  Span<Float3> state;

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_SPRING_JOB_H_
