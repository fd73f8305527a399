#ifndef SINEW_ANIMATION_JOBS_INTERNAL_SAMPLE_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_SAMPLE_KERNEL_H_

#include "sinew/animation/internal/clip_format.h"
#include "sinew/base/simd/dispatch.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// Both poses have the clip's shape. They may be the same.
SINEW_KERNEL(Sample, void(const ClipTables& clip, Ticks time, const float* rest, float* pose));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_SAMPLE_KERNEL_H_
