#ifndef SINEW_ANIMATION_JOBS_FOOT_PLANTING_JOB_H_
#define SINEW_ANIMATION_JOBS_FOOT_PLANTING_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/ground.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

struct Leg {
  // Each is below the one before. The toes are optional.
  int hip = kNoJoint, knee = kNoJoint, ankle = kNoJoint, toes = kNoJoint;
  // How high these joints are when the foot stands flat, in metres. Below 0, as in the rest pose.
  float ankle_height = -1, toes_height = -1;
};

// What a foot is locked by.
enum class FootContact : uint32_t { kNone, kHeel, kToes };

namespace internal {

struct FootMemory {
  uint32_t is_returning = 0;  // From a lock that broke.
  float stood = 0;            // For so many seconds.
  float step_left = 0;        // From 1 to 0, of a step back to where the animation has it.
  Float3 ankle, toes;         // As they were animated.
  Float3 anchor;
  Float3 slip, slip_velocity;
  Float3 ground_point, ground_normal, ground_velocity;
  float crouch = 0, crouch_velocity = 0;
  float bend = 0, posed_bend = 0;  // Of the knee. At 0 it is not known.
};

}  // namespace internal

// What FootPlantingJob remembers of one foot. It starts as all zeros.
struct FootState {
  FootContact contact = FootContact::kNone;
  internal::FootMemory own;  // The job's own.
};

// Fits a pose that was made for a level floor at y = 0 to the real ground, and keeps a foot that is
// down from sliding. Once the actor stands, feet that are off their places step back. Lengths are
// in metres, all is in model space, and no setting is below 0.
struct FootPlantingJob {
  static constexpr size_t kMaxLegs = 16;

  PosedSkeleton body;
  Span<const Leg> legs;   // Up to kMaxLegs.
  int pelvis = kNoJoint;  // Optional: an ancestor of every hip, which rises and sinks.

  // One for each leg, or none at all. Where there is no ground, the floor stands in for it.
  Span<const GroundPlane> grounds;

  // Since the last run: the time, and what takes a point that stood still in the world from that
  // run's model space to this one's. Its scale is ignored. Leave out of it any motion that locked
  // feet should come along with: a teleport, an origin shift or a platform's.
  Ticks step = 0;
  Transform moved;

  // A foot locks when its ankle or its toes are within this of their standing height, and slower
  // than this many metres a second. It lets go when it rises, at twice that speed, or when its leg
  // lies down.
  float contact_height = 0.03f, contact_speed = 1;
  float max_slip = 0.2f;   // A lock breaks this far from the animated foot. With 0, none is made.
  float max_step = 0.4f;   // Ground that is farther above or below the floor counts as none.
  float max_tilt = 0.61f;  // How far an ankle turns to the slope, in radians.
  // How long a foot takes to leave a lock, or to move to other ground. A step takes 1.5 times it.
  Ticks smoothing = kTicksPerSecond / 5;
  float weight = 1;  // From 0, which leaves the pose alone, to 1.

  Span<FootState> feet;  // In and out: one for each leg.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_FOOT_PLANTING_JOB_H_
