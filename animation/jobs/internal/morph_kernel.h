#ifndef SINEW_ANIMATION_JOBS_INTERNAL_MORPH_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_MORPH_KERNEL_H_

#include "sinew/animation/jobs/morph_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// The job has passed the checks of its Run(). Returns false at an entry for a vertex that isn't
// there.
SINEW_KERNEL(Morph, bool(const MorphJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_MORPH_KERNEL_H_
