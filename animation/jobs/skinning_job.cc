#include "sinew/animation/jobs/skinning_job.h"

#include <stddef.h>

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/animation/jobs/internal/skinning_kernel.h"

namespace sinew {

Status SkinningJob::Run() const {
  SINEW_RETURN_IF_ERROR(internal::CheckVertices(input, output));
  if (palette.empty()) return {StatusCode::kInvalidArgument, "the palette is empty"};
  if (influences < 0) return {StatusCode::kInvalidArgument, "the number of influences is negative"};
  if (normal_mode > NormalMode::kAnyScale) {
    return {StatusCode::kInvalidArgument, "there is no such normal mode"};
  }
  if (const auto width = static_cast<size_t>(influences); width > 0) {
    if (!internal::HoldsGroups(joints, joints_stride, width, input.positions.size())) {
      return {StatusCode::kInvalidArgument, "the joints are too few, or their stride is wrong"};
    }
    if (!internal::HoldsGroups(weights, weights_stride, width, input.positions.size())) {
      return {StatusCode::kInvalidArgument, "the weights are too few, or their stride is wrong"};
    }
  }
  if (!internal::Skin(*this)) {
    return {StatusCode::kInvalidArgument, "a vertex uses a joint beyond the palette"};
  }
  return {};
}

}  // namespace sinew
