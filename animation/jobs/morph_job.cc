#include "sinew/animation/jobs/morph_job.h"

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/animation/jobs/internal/morph_kernel.h"
#include "sinew/base/math/scalar.h"

namespace sinew {

Status MorphJob::Run() const {
  SINEW_RETURN_IF_ERROR(internal::CheckVertices(input, output));
  if (!internal::HasSoundSizes(targets, weights.size())) {
    return {StatusCode::kInvalidArgument,
            "there must be one weight for each morph target, and the targets' arrays must agree"};
  }
  for (const float weight : weights) {
    if (!IsFinite(weight)) return {StatusCode::kInvalidArgument, "a morph weight is not finite"};
  }
  if (!internal::Morph(*this)) {
    return {StatusCode::kInvalidArgument, "a morph target changes a vertex that isn't there"};
  }
  return {};
}

}  // namespace sinew
