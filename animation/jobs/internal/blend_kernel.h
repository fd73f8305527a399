#ifndef SINEW_ANIMATION_JOBS_INTERNAL_BLEND_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_BLEND_KERNEL_H_

#include <float.h>

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// A denormal weight counts as none, so the answer is the same under flush-to-zero.
static inline bool HasWeight(const BlendLayer& layer) { return layer.weight >= FLT_MIN; }

SINEW_KERNEL(Blend, void(const BlendJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_BLEND_KERNEL_H_
