#ifndef SINEW_ANIMATION_JOBS_INTERNAL_TWO_BONE_IK_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_TWO_BONE_IK_KERNEL_H_

#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

SINEW_KERNEL(SolveTwoBones, void(const TwoBoneIkJob& job));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_TWO_BONE_IK_KERNEL_H_
