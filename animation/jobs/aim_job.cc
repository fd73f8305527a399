#include "sinew/animation/jobs/aim_job.h"

#include "sinew/animation/jobs/internal/aim_kernel.h"
#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew {

Status AimJob::Run() const {
  SINEW_RETURN_IF_ERROR(internal::Check(body));
  if (!internal::CanMove(*body.skeleton, joint)) {
    return {StatusCode::kInvalidArgument, "AimJob needs a joint with a channel"};
  }
  using internal::IsWithinRange;
  if (!IsWithinRange(target) || !IsWithinRange(forward) || !IsWithinRange(offset) ||
      !IsWithinRange(up) || !IsWithinRange(pole) || !(Abs(twist) <= internal::kFarthestPoint) ||
      !internal::IsShare(weight)) {
    return {StatusCode::kInvalidArgument, "a number of AimJob is out of range, or not finite"};
  }
  if (!internal::Aim(*this)) return {StatusCode::kInvalidArgument, "`forward` has no length"};
  return {};
}

}  // namespace sinew
