#include "sinew/animation/jobs/retarget_job.h"

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/jobs/internal/retarget_kernel.h"

namespace sinew {

Status RetargetJob::Run() const {
  using internal::PoseAccess;
  if (retargeter == nullptr) return {StatusCode::kInvalidArgument, "the retargeter is null"};
  if (!source.valid() || !output.valid()) {
    return {StatusCode::kInvalidArgument, "a pose is not valid"};
  }
  if (source.shape() != retargeter->source_shape() ||
      output.shape() != retargeter->target_shape()) {
    return {StatusCode::kMismatch, "a pose's channels are not the retargeter's"};
  }
  if (PoseAccess::Data(source) == PoseAccess::Data(output)) {
    return {StatusCode::kInvalidArgument, "the source and the output are in the same memory"};
  }
  internal::Retarget(internal::RetargeterTables::Of(*retargeter), source, output);
  return {};
}

}  // namespace sinew
