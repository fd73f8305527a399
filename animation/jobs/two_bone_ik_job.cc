#include "sinew/animation/jobs/two_bone_ik_job.h"

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/two_bone_ik_kernel.h"

namespace sinew {

Status TwoBoneIkJob::Run() const {
  SINEW_RETURN_IF_ERROR(internal::Check(body));
  const Skeleton& skeleton = *body.skeleton;
  if (!internal::CanMove(skeleton, start) || !internal::CanMove(skeleton, middle) || end < 0 ||
      end >= skeleton.joint_count() || !internal::IsBelow(skeleton, middle, start) ||
      !internal::IsBelow(skeleton, end, middle)) {
    return {StatusCode::kInvalidArgument,
            "a limb needs three joints, each below the last, and channels for the first two"};
  }
  if (!internal::IsWithinRange(target) || !internal::IsWithinRange(pole) ||
      !internal::IsWithinRange(hinge) || !(Abs(twist) <= internal::kFarthestPoint) ||
      !internal::IsShare(softness) || !internal::IsShare(weight)) {
    return {StatusCode::kInvalidArgument,
            "a number of TwoBoneIkJob is out of range, or not finite"};
  }
  internal::SolveTwoBones(*this);
  return {};
}

}  // namespace sinew
