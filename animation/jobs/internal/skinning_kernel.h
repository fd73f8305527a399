#ifndef SINEW_ANIMATION_JOBS_INTERNAL_SKINNING_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_SKINNING_KERNEL_H_

#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// The job has passed the checks of its Run(). Returns false at a joint beyond the palette.
SINEW_KERNEL(Skin, bool(const SkinningJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_SKINNING_KERNEL_H_
