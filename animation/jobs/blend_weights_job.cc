#include "sinew/animation/jobs/blend_weights_job.h"

#include "sinew/animation/internal/ranges.h"
#include "sinew/animation/jobs/internal/blend_weights.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {

Status BlendWeightsJob::Run() const {
  const internal::ScopedIeeeFloats ieee;
  if (!internal::HasSoundPoints(*this)) {
    return {StatusCode::kInvalidArgument,
            "the points are too few, too many, too large or out of order, or the period is wrong"};
  }
  if (!(Abs(position.x) <= internal::kLargestNumber &&
        Abs(position.y) <= internal::kLargestNumber)) {
    return {StatusCode::kInvalidArgument, "the position is too large, or not finite"};
  }
  if (weights.size() < points.size()) {
    return {StatusCode::kInvalidArgument, "there is not room for a weight for each point"};
  }
  internal::FindBlendWeights(*this);
  return {};
}

}  // namespace sinew
