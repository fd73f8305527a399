#ifndef SINEW_ANIMATION_JOBS_HEAD_TRACKING_JOB_H_
#define SINEW_ANIMATION_JOBS_HEAD_TRACKING_JOB_H_

#include <stdint.h>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// Where the limits of a gaze are counted from.
enum class GazeLimits : uint32_t {
  kFromBody,  // The way that the parent of the chain's first joint faces.
  kFromPose,  // The way that the head faces in the pose.
};

namespace internal {

struct GazeMemory {
  Float3 velocity;
};

}  // namespace internal

// What HeadTrackingJob remembers. It starts as all zeros, and then the head starts on its target.
struct GazeState {
  Float3 direction;          // In model space.
  float attention = 0;       // From 1, down to 0 when the head has given up on the target.
  internal::GazeMemory own;  // The job's own.
};

// Turns a chain of joints so that the last looks at a target. Beyond a limit the head waits there.
// As the target goes behind it, or straight above or below, the head goes back to the pose, and so
// never flips from one side to the other.
struct HeadTrackingJob {
  static constexpr float kMaxYaw = 3, kMaxPitch = 1.4f;

  PosedSkeleton body;
  // Such as a chest, a neck and a head. Each is below the one before.
  Span<const int> joints;
  // Of the turn, one for each joint: none below 0, and any sum above it. Empty for equal ones.
  Span<const float> shares;

  Float3 target;  // In model space.

  // These two are in the head's own space.
  Float3 forward;  // With zero, the axis that points along +Z in the rest pose.
  Float3 offset;   // Where the eyes are.

  // Either way, in radians, from 0 to kMaxYaw and to kMaxPitch.
  float max_yaw = 1.4f, max_pitch = 0.87f;
  GazeLimits limits_from = GazeLimits::kFromBody;

  // Since the last run: the time, and what takes a point that stood still in the world from that
  // run's model space to this one's. Only its rotation matters.
  Ticks step = 0;
  Transform moved;

  Ticks smoothing = kTicksPerSecond * 3 / 10;  // The time that 96% of a turn takes.
  float weight = 1;                            // From 0, which leaves the pose alone, to 1.

  GazeState* state = nullptr;  // In and out. Without one, there is no smoothing.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_HEAD_TRACKING_JOB_H_
