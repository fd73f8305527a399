#include "sinew/animation/jobs/local_to_model_job.h"

#include <stddef.h>

#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"

namespace sinew {

Status LocalToModelJob::Run() const {
  if (skeleton == nullptr) return {StatusCode::kInvalidArgument, "the skeleton is null"};
  if (!pose.valid()) return {StatusCode::kInvalidArgument, "the pose is not valid"};
  if (pose.shape() != skeleton->pose_shape()) {
    return {StatusCode::kMismatch, "the pose's channels are not the skeleton's"};
  }
  const int count = skeleton->joint_count();
  if (output.size() < static_cast<size_t>(count)) {
    return {StatusCode::kInvalidArgument, "the output needs a matrix for each joint"};
  }
  if (!joint_scales.empty() && joint_scales.size() != static_cast<size_t>(count)) {
    return {StatusCode::kInvalidArgument, "joint_scales must have one entry for each joint"};
  }
  if (from < kNoJoint || from >= count || to < kNoJoint || to >= count) {
    return {StatusCode::kInvalidArgument, "`from` or `to` is not a joint of the skeleton"};
  }
  const internal::SkeletonTables& tables = internal::SkeletonTables::Of(*skeleton);
  if (from != kNoJoint && to != kNoJoint && !tables.joints[from].Holds(tables.joints[to])) {
    return {StatusCode::kInvalidArgument, "`to` is neither `from` nor one of its descendants"};
  }
  internal::LocalToModel(*this, {tables.steps, tables.joint_count});
  return {};
}

}  // namespace sinew
