#include "sinew/animation/jobs/sample_job.h"

#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/jobs/internal/sample_kernel.h"

namespace sinew {

Status SampleJob::Run() const {
  if (animation == nullptr || internal::ClipTables::Of(*animation).header.mark_count == 0) {
    return {StatusCode::kInvalidArgument, "SampleJob needs a loaded animation"};
  }
  if (!rest.valid() || !output.valid()) {
    return {StatusCode::kInvalidArgument, "SampleJob needs a valid rest pose and output"};
  }
  if (rest.shape() != animation->pose_shape() || output.shape() != animation->pose_shape()) {
    return {StatusCode::kMismatch, "SampleJob's poses do not have the animation's channels"};
  }
  if (animation->is_additive()) output.SetIdentity();
  internal::Sample(internal::ClipTables::Of(*animation), time,
                   internal::PoseAccess::Data(animation->is_additive() ? output : rest),
                   internal::PoseAccess::MutableData(output));
  return {};
}

}  // namespace sinew
