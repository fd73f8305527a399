#ifndef SINEW_ANIMATION_JOBS_INTERNAL_PALETTE_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_PALETTE_KERNEL_H_

#include "sinew/animation/jobs/palette_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// The job has passed the checks of its Run().
SINEW_KERNEL(MakePalette, void(const PaletteJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_PALETTE_KERNEL_H_
