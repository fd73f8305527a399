// The stage between an actor's pose and its model.

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/actors/internal/correcting.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {

using internal::ActorBlock;

Status Actor::Ask(ConstPose pose) {
  SINEW_RETURN_IF_ERROR(ToModel(pose));
  const internal::ScopedIeeeFloats ieee;
  AskForGround(*block_);
  return {};
}

Span<GroundQuery> Actor::ground_queries() {
  return block_ != nullptr ? block_->state().ground_queries() : Span<GroundQuery>();
}

Status Actor::Correct(Pose pose, Span<PoseStorage> scratch) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  SINEW_RETURN_IF_ERROR(block_->Check(scratch));
  SINEW_RETURN_IF_ERROR(block_->Check(pose));
  const internal::ScopedIeeeFloats ieee;
  internal::Correct(*block_, pose, scratch);
  return {};
}

}  // namespace sinew
