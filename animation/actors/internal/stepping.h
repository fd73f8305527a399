#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_STEPPING_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_STEPPING_H_

#include "sinew/animation/actors/internal/actor_block.h"

// Moves an actor's state on, or a copy of it.
namespace sinew::internal {

// `state` is the block's own, or a copy of its parts up to ActorLayout::hidden.
void TakeStep(const ActorBlock& block, const ActorState& state, Ticks step);

// A step for an actor that can't play: it has no motion, and its open events end.
void StandStill(const ActorState& state);

// The controllers' root motion in the next `time`.
RootMotion PredictMotion(const ActorBlock& block, Ticks time, Span<PoseStorage> scratch);

// Plays the first `time` of the last step again, and gives a joint's matrix in the world.
Matrix SweepJoint(const ActorBlock& block, int joint, Ticks time, Span<PoseStorage> scratch);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_STEPPING_H_
