#ifndef SINEW_ANIMATION_JOBS_INTERNAL_LOCAL_TO_MODEL_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_LOCAL_TO_MODEL_KERNEL_H_

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

SINEW_KERNEL(LocalToModel, void(const LocalToModelJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_LOCAL_TO_MODEL_KERNEL_H_
