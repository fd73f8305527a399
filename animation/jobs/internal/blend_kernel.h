#ifndef SINEW_ANIMATION_JOBS_INTERNAL_BLEND_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_BLEND_KERNEL_H_

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

SINEW_KERNEL(Blend, void(const BlendJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_BLEND_KERNEL_H_
