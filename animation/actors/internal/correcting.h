#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_CORRECTING_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_CORRECTING_H_

#include "sinew/animation/actors/internal/actor_block.h"

// Runs an actor's transformations.
namespace sinew::internal {

// From an actor's model space to the world, and back.
Location ToWorld(const Location& actor, Float3 place, Quaternion rotation = {});
Transform Relative(const Location& other, const Location& actor);

// Makes the block's model from the pose, and corrects both.
void Correct(ActorBlock& block, const Pose& pose, Span<PoseStorage> scratch);

// Moves the ground's queries to where the block's model has the feet.
void AskForGround(const ActorBlock& block);

// Moves the actor, and all that it remembers of the world with it.
void Carry(const ActorState& state, const Location& location);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_CORRECTING_H_
