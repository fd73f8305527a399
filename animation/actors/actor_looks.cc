// What an actor looks like: its matrices, scales and meshes.

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/actors/internal/worn_mesh.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::ActorBlock;
using internal::Attachment;
using internal::ScopedIeeeFloats;
using internal::WornMesh;

constexpr Status kNoSuchJoint = {StatusCode::kInvalidArgument, "the skeleton has no such joint"};
constexpr Status kMeshNotLoaded = {StatusCode::kNotFound, "the mesh is not loaded"};

// The count of the attachments, if it is not among them.
size_t FindAttachment(const ActorBlock& block, AssetId mesh, NameHash joint) {
  const Span<Attachment> attachments = block.state().attachments();
  size_t index = 0;
  while (index < attachments.size() &&
         (attachments[index].mesh != mesh || attachments[index].joint != joint))
    ++index;
  return index;
}

Status CheckMeshIndex(ActorBlock* block, int mesh) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block));
  if (static_cast<size_t>(mesh) < WornMesh::CountOf(*block)) return {};
  return {StatusCode::kInvalidArgument, "the actor has no such mesh"};
}

}  // namespace

Span<const Matrix> Actor::model() {
  if (!ActorBlock::Ready(block_).ok()) return {};
  block_->AddDroppedJoints();
  return {block_->model, block_->layout.joint_count};
}

Status Actor::GetJoint(int joint, Matrix* model) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  const auto index = static_cast<uint32_t>(joint);
  if (index >= block_->layout.joint_count) return kNoSuchJoint;
  if (model == nullptr) return {StatusCode::kInvalidArgument, "GetJoint() needs a matrix to write"};
  const uint32_t level = block_->dropping_level;
  if (level != 0 && block_->binding->WalkAt(level).is_kept[index] == 0) block_->AddDroppedJoints();
  *model = block_->model[index];
  return {};
}

float Actor::GetValue(NameHash channel) {
  if (!ActorBlock::Ready(block_).ok()) return 0;
  const int index = block_->binding->skeleton().channels().Find(channel);
  const int first = block_->layout.shape.transform_count;
  return index < first ? 0 : block_->values[index - first];
}

Box Actor::Bounds() {
  if (!ActorBlock::Ready(block_).ok()) return {};
  const ScopedIeeeFloats ieee;
  return BoundsOf(*block_);
}

Status Actor::SetJointScale(int joint, Float3 scale) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  const auto index = static_cast<uint32_t>(joint);
  if (index >= block_->layout.joint_count) return kNoSuchJoint;
  if (!IsFinite(scale)) return {StatusCode::kInvalidArgument, "the scale is not finite"};
  block_->state().scales()[index] = scale;
  block_->header().has_scales = 1;
  const ScopedIeeeFloats ieee;
  block_->MultiplyScales();
  return {};
}

int Actor::mesh_count() const {
  return block_ != nullptr ? static_cast<int>(WornMesh::CountOf(*block_)) : 0;
}

ActorMesh Actor::mesh(int index) {
  if (!CheckMeshIndex(block_, index).ok()) return {};
  const WornMesh worn(*block_, static_cast<size_t>(index));
  return {worn.mesh(), worn.is_visible()};
}

Status Actor::ShowMesh(NameHash name, bool is_visible) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  Status status = {StatusCode::kNotFound, "the actor has no mesh of that name"};
  for (size_t i = 0; i < WornMesh::CountOf(*block_); ++i) {
    const WornMesh worn(*block_, i);
    if (worn.mesh() == nullptr || worn.mesh()->name() != name) continue;
    worn.Show(is_visible);
    status = {};
  }
  return status;
}

Status Actor::Attach(AssetId mesh, NameHash joint, const Transform& offset) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  if (!IsFinite(offset)) return {StatusCode::kInvalidArgument, "the offset is not finite"};
  const auto* asset = block_->binding->loader().Find<Mesh>(mesh);
  if (asset == nullptr) return kMeshNotLoaded;
  if (!internal::CanWear(block_->binding->skeleton(), *asset, joint)) {
    return {StatusCode::kNotFound, "the skeleton lacks that joint, or one of the mesh's"};
  }
  const size_t index = FindAttachment(*block_, mesh, joint);
  const Span<Attachment> room = block_->state().attachment_room();
  if (index == room.size()) {
    return {StatusCode::kFailedPrecondition, "BlueprintOptions::attachment_capacity is used up"};
  }
  uint64_t& count = block_->header().attachment_count;
  room[index] = {mesh, joint, offset, index < count ? room[index].is_hidden : 0};
  if (index == count) ++count;
  return {};
}

Status Actor::Detach(AssetId mesh, NameHash joint) {
  if (block_ == nullptr) return status();
  const Span<Attachment> attachments = block_->state().attachments();
  size_t kept = 0;
  for (const Attachment& attachment : attachments) {
    if (attachment.mesh != mesh || (joint != 0 && attachment.joint != joint))
      attachments[kept++] = attachment;
  }
  if (kept == attachments.size()) return {StatusCode::kNotFound, "the mesh is not attached there"};
  block_->header().attachment_count = kept;
  return {};
}

Status Actor::MakePalette(int mesh, Span<float> output, const PaletteFormat& format) {
  SINEW_RETURN_IF_ERROR(CheckMeshIndex(block_, mesh));
  const WornMesh worn(*block_, static_cast<size_t>(mesh));
  if (worn.mesh() == nullptr) return kMeshNotLoaded;
  const ScopedIeeeFloats ieee;
  return worn.MakePalette({.format = format, .output = output});
}

Status Actor::GetMorphWeights(int mesh, Span<float> weights) {
  SINEW_RETURN_IF_ERROR(CheckMeshIndex(block_, mesh));
  const WornMesh worn(*block_, static_cast<size_t>(mesh));
  if (worn.mesh() == nullptr) return kMeshNotLoaded;
  const Span<const NameHash> channels = worn.mesh()->morph_channels();
  if (weights.size() < channels.size()) {
    return {StatusCode::kInvalidArgument, "there is no room for each morph target's weight"};
  }
  for (size_t i = 0; i < channels.size(); ++i) weights[i] = GetValue(channels[i]);
  return {};
}

}  // namespace sinew
