#include "sinew/animation/mesh_binding.h"

#include <stddef.h>
#include <stdint.h>

namespace sinew {

Status BindJoints(const Skeleton& skeleton, Span<const NameHash> names, Span<uint16_t> joints) {
  if (joints.size() < names.size()) {
    return {StatusCode::kInvalidArgument, "there is not room for a joint for each name"};
  }
  Status status;
  for (size_t i = 0; i < names.size(); ++i) {
    const int joint = skeleton.FindJoint(names[i]);
    if (joint == kNoJoint)
      status = {StatusCode::kNotFound, "the skeleton lacks a joint of the mesh"};
    joints[i] = static_cast<uint16_t>(joint);
  }
  return status;
}

Status ReadMorphWeights(const Channels& channels, ConstPose pose, Span<const NameHash> names,
                        Span<float> weights) {
  if (!pose.valid()) return {StatusCode::kInvalidArgument, "the pose is not valid"};
  if (pose.shape() != channels.pose_shape()) {
    return {StatusCode::kMismatch, "the pose has other channels"};
  }
  if (weights.size() < names.size()) {
    return {StatusCode::kInvalidArgument, "there is not room for a weight for each name"};
  }
  for (size_t i = 0; i < names.size(); ++i) weights[i] = pose.GetValue(channels.Find(names[i]));
  return {};
}

}  // namespace sinew
