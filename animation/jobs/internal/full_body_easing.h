#ifndef SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_EASING_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_EASING_H_

#include "sinew/animation/jobs/internal/linkage.h"
#include "sinew/base/containers/span.h"

namespace sinew::internal {

// What has happened since the last run.
struct SinceLastRun {
  Span<const float> offsets;  // By slot: how far the body was from the pose,
  Span<const float> errors;   // and three for each aim, faded: what it missed by.
  float seconds;
  float need_change;  // From 0 to 1: how much the pose's own error has changed, as a share of it.
};

// Takes a linkage from what the search found back to where the body can have got on its way there.
// It starts and ends with the errors measured.
void EaseFromLastRun(Linkage& linkage, const SinceLastRun& since);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_EASING_H_
