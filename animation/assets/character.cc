#include "sinew/animation/assets/character.h"

#include <stddef.h>
#include <stdint.h>

namespace sinew {

Status Character::Load(AssetReader& reader) {
  uint32_t mesh_count = 0, scale_count = 0;
  reader >> mesh_count >> scale_count;
  skeleton_ = reader.Reference<Skeleton>();
  meshes_ = reader.References<Mesh>(mesh_count);
  scaled_joints_ = reader.Array<NameHash>(scale_count);
  scales_ = reader.Array<Float3>(scale_count);
  SINEW_RETURN_IF_ERROR(reader.status());

  if (mesh_count > INT32_MAX) return {StatusCode::kCorrupt, "a character has too many meshes"};
  for (size_t i = 0; i < scales_.size(); ++i) {
    if (!IsFinite(scales_[i]) || (i > 0 && scaled_joints_[i - 1] >= scaled_joints_[i])) {
      return {StatusCode::kCorrupt, "a character's joint scales are damaged"};
    }
    if (skeleton_->FindJoint(scaled_joints_[i]) == kNoJoint) {
      return {StatusCode::kMismatch, "a character scales a joint that its skeleton lacks"};
    }
  }
  return {};
}

int Character::FindMesh(NameHash name) const {
  for (int i = 0; i < mesh_count(); ++i) {
    if (mesh(i).name() == name) return i;
  }
  return kNoMesh;
}

Status Character::GetJointScales(Span<Float3> scales) const {
  const auto joint_count = static_cast<size_t>(skeleton_->joint_count());
  if (scales.size() < joint_count) {
    return {StatusCode::kInvalidArgument, "there is not room for a scale for each joint"};
  }
  for (Float3& scale : scales.first(joint_count)) scale = {1, 1, 1};
  for (size_t i = 0; i < scales_.size(); ++i) {
    scales[static_cast<size_t>(skeleton_->FindJoint(scaled_joints_[i]))] = scales_[i];
  }
  return {};
}

}  // namespace sinew
