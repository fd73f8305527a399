#ifndef SINEW_ANIMATION_JOBS_INTERNAL_AIM_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_AIM_KERNEL_H_

#include "sinew/animation/jobs/aim_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// False if `forward` has no length.
SINEW_KERNEL(Aim, bool(const AimJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_AIM_KERNEL_H_
