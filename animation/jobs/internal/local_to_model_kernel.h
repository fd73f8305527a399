#ifndef SINEW_ANIMATION_JOBS_INTERNAL_LOCAL_TO_MODEL_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_LOCAL_TO_MODEL_KERNEL_H_

#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// `steps` is the skeleton's walk. Without `from` and `to`, it may leave joints out.
SINEW_KERNEL(LocalToModel, void(const LocalToModelJob& job, Span<const WalkStep> steps));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_LOCAL_TO_MODEL_KERNEL_H_
