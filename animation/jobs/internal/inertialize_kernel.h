#ifndef SINEW_ANIMATION_JOBS_INTERNAL_INERTIALIZE_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_INERTIALIZE_KERNEL_H_

#include "sinew/animation/jobs/inertialize_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

SINEW_KERNEL(Inertialize, void(const InertializeJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_INERTIALIZE_KERNEL_H_
