#ifndef SINEW_ANIMATION_JOBS_BLEND_JOB_H_
#define SINEW_ANIMATION_JOBS_BLEND_JOB_H_

#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace sinew {

struct BlendLayer {
  static constexpr float kMaxWeight = 1e6f;

  ConstPose pose;    // Not looked at if the weight is 0.
  float weight = 1;  // From 0 to kMaxWeight.

  // Optional: one for each channel, which scales `weight` there. Clamped to 0 to 1; NaN is 0.
  // Skeleton::channel() gives a joint's index.
  Span<const float> channel_weights;
};

// Mixes local poses. Rotations take the short way, whatever their signs, and come out at unit
// length. All the poses must have one shape.
struct BlendJob {
  // Averaged by weight, so only the ratios matter while the sum is at least `threshold`.
  Span<const BlendLayer> layers;

  // Then applied in order, each as base × delta: it turns a joint in the joint's own space, adds
  // to translations and values, and multiplies scales. A weight of 1 applies the whole delta.
  Span<const BlendLayer> additive_layers;

  // Where a channel's weights add up to less than `threshold`, this pose makes up the difference.
  ConstPose rest;
  float threshold = 0.1f;  // Above 0.

  // Out. It may be the pose of one of `layers`, or `rest`, but not that of an additive layer.
  Pose output;

  // Leaves the output alone if it fails.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_BLEND_JOB_H_
