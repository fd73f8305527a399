#include "sinew/animation/jobs/blend_job.h"

#include <float.h>
#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/jobs/internal/blend_kernel.h"

namespace sinew {
namespace {

[[gnu::always_inline]] inline Status Check(const BlendLayer& layer, const PoseShape& shape) {
  if (!(layer.weight >= 0 && layer.weight <= BlendLayer::kMaxWeight)) {
    return {StatusCode::kInvalidArgument, "a layer's weight is negative, too large or NaN"};
  }
  if (!internal::HasWeight(layer)) return {};
  if (!layer.pose.valid()) {
    return {StatusCode::kInvalidArgument, "a layer has a weight but no valid pose"};
  }
  if (layer.pose.shape() != shape) {
    return {StatusCode::kMismatch, "a layer's channels are not the output's"};
  }
  if (!layer.channel_weights.empty() &&
      layer.channel_weights.size() != static_cast<size_t>(shape.channel_count())) {
    return {StatusCode::kInvalidArgument, "channel_weights must have one entry for each channel"};
  }
  return {};
}

}  // namespace

Status BlendJob::Run() const {
  if (!output.valid()) return {StatusCode::kInvalidArgument, "the output pose is not valid"};
  if (!rest.valid()) return {StatusCode::kInvalidArgument, "the rest pose is not valid"};
  if (rest.shape() != output.shape()) {
    return {StatusCode::kMismatch, "the rest pose's channels are not the output's"};
  }
  if (!(threshold >= FLT_MIN && threshold <= FLT_MAX)) {
    return {StatusCode::kInvalidArgument, "the threshold must be finite and above 0"};
  }
  for (const BlendLayer& layer : layers) SINEW_RETURN_IF_ERROR(Check(layer, output.shape()));
  for (const BlendLayer& layer : additive_layers) {
    SINEW_RETURN_IF_ERROR(Check(layer, output.shape()));
    if (internal::HasWeight(layer) && output.shape().channel_count() > 0 &&
        internal::PoseAccess::Data(layer.pose) == internal::PoseAccess::Data(output)) {
      return {StatusCode::kInvalidArgument, "the output can't be an additive layer's pose"};
    }
  }
  internal::Blend(*this);
  return {};
}

}  // namespace sinew
