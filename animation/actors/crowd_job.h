#ifndef SINEW_ANIMATION_ACTORS_CROWD_JOB_H_
#define SINEW_ANIMATION_ACTORS_CROWD_JOB_H_

#include <stddef.h>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// Updates one part of a crowd. Run each part once, on any threads and in any order: no result
// depends on how the work is shared.
struct CrowdJob {
  Span<Actor* const> actors;
  Ticks step = 0;  // From 0 to 18 days.

  size_t part = 0;        // From 0 up to part_count.
  size_t part_count = 1;  // At least 1.

  Span<PoseStorage> scratch;  // This thread's own, and enough for any of the actors.

  // An actor that fails holds up no other. Returns the first failure.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ACTORS_CROWD_JOB_H_
