#include "sinew/animation/actors/internal/snapshots.h"

#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace internal {

Status CheckSnapshotMemory(Span<const uint8_t> snapshot, size_t size) {
  if (snapshot.size() >= size && PaddingFor(snapshot.data(), 8) == 0) return {};
  return {StatusCode::kInvalidArgument,
          "a snapshot needs snapshot_size() bytes, at a multiple of 8"};
}

Status CheckSnapshot(ActorBlock* block, Span<const uint8_t> snapshot) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block));
  SINEW_RETURN_IF_ERROR(CheckSnapshotMemory(snapshot, sizeof(uint64_t)));
  // The checks only read.
  const ActorState state(block->layout, const_cast<uint8_t*>(snapshot.data()));
  if (*reinterpret_cast<const uint64_t*>(snapshot.data()) != block->layout.hash) {
    return {StatusCode::kMismatch, "the snapshot is of an actor with another layout"};
  }
  SINEW_RETURN_IF_ERROR(CheckSnapshotMemory(snapshot, block->layout.size));

  bool is_sound = state.IsSound();
  Graph graph = block->GraphOf(state);
  for (const Node& node : block->binding->nodes()) is_sound &= Use{&node, &graph}.IsSound();
  for (const BoundCorrector& bound : block->binding->correctors()) {
    is_sound &= bound.asset->behavior().is_sound(*bound.asset, state.corrections() + bound.state);
  }
  return is_sound ? Status() : Status(StatusCode::kCorrupt, "the snapshot is damaged");
}

}  // namespace internal

size_t Actor::snapshot_size() const { return block_ != nullptr ? block_->layout.size : 0; }

Status Actor::Save(Span<uint8_t> snapshot) const {
  if (block_ == nullptr) return status();
  SINEW_RETURN_IF_ERROR(internal::CheckSnapshotMemory(snapshot, snapshot_size()));
  __builtin_memcpy(snapshot.data(), block_->bytes, snapshot_size());
  if (block_->layout.keeps_poses) {
    internal::ActorState(block_->layout, snapshot.data()).shown().ClearPadding();
  }
  return {};
}

Status Actor::Restore(Span<const uint8_t> snapshot) {
  const internal::ScopedIeeeFloats ieee;
  SINEW_RETURN_IF_ERROR(CheckSnapshot(block_, snapshot));
  block_->AddDroppedJoints();  // With the scales that the rest of the model was made with.
  __builtin_memcpy(block_->bytes, snapshot.data(), snapshot_size());
  block_->FindStandIns();
  return {};
}

}  // namespace sinew
