#ifndef SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_SEARCH_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_SEARCH_H_

#include "sinew/animation/jobs/internal/linkage.h"
#include "sinew/base/containers/span.h"

namespace sinew::internal {

struct LastSearch {
  Span<const float> offsets;  // By slot: where the body was. It may be empty.
  int failures = 0;           // What that search gave.
};

// Takes a linkage from the pose to values that meet its goals, or come as near as it finds, in up
// to so many steps. It starts and ends with the errors measured. It gives 0 if it met them.
int SearchForPose(Linkage& linkage, int steps, const LastSearch& last);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_FULL_BODY_SEARCH_H_
