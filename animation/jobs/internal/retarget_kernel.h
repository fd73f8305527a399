#ifndef SINEW_ANIMATION_JOBS_INTERNAL_RETARGET_KERNEL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_RETARGET_KERNEL_H_

#include "sinew/animation/internal/retargeter_format.h"
#include "sinew/animation/pose.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

SINEW_KERNEL(Retarget,
             void(const RetargeterTables& tables, const ConstPose& source, const Pose& output));

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_RETARGET_KERNEL_H_
