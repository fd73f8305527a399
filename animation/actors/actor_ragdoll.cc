// What an actor and the game's physics engine tell each other.

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/actors/internal/correcting.h"
#include "sinew/animation/transformations/ragdoll.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::ActorBlock;
using internal::LastCorrection;
using internal::Ragdoll;

struct FoundRagdoll {
  Ragdoll::Memory* memory = nullptr;
  Span<Ragdoll::Body> bodies;
};

Status Find(ActorBlock* block, AssetId id, FoundRagdoll& found) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block));
  for (const internal::BoundCorrector& bound : block->binding->correctors()) {
    const Ragdoll* ragdoll = bound.asset->As<Ragdoll>();
    if (bound.id != id || ragdoll == nullptr) continue;
    uint8_t* state = block->state().corrections() + bound.state;
    found = {&Ragdoll::MemoryIn(state), ragdoll->BodiesIn(state)};
    return {};
  }
  return {StatusCode::kNotFound, "the actor's transformations have no such ragdoll"};
}

Status Find(ActorBlock* block, AssetId id, size_t body_count, FoundRagdoll& found) {
  SINEW_RETURN_IF_ERROR(Find(block, id, found));
  if (body_count == found.bodies.size()) return {};
  return {StatusCode::kInvalidArgument, "the ragdoll has another number of bodies"};
}

Status Read(ActorBlock* block, AssetId id, Span<BodyMotion> motions) {
  FoundRagdoll ragdoll;
  SINEW_RETURN_IF_ERROR(Find(block, id, motions.size(), ragdoll));
  if (ragdoll.memory->has_shown == 0) {
    return {StatusCode::kFailedPrecondition,
            "the ragdoll has not yet seen a pose, or the last one lacked some of its joints"};
  }
  const Location& actor = block->state().last_correction().location;
  for (size_t i = 0; i < motions.size(); ++i) {
    const Ragdoll::Body& body = ragdoll.bodies[i];
    motions[i] = {internal::ToWorld(actor, body.shown.translation, body.shown.rotation),
                  Rotate(actor.rotation, body.velocity),
                  Rotate(actor.rotation, body.angular_velocity)};
  }
  return {};
}

Status Write(ActorBlock* block, AssetId id, Span<const Location> locations) {
  FoundRagdoll ragdoll;
  SINEW_RETURN_IF_ERROR(Find(block, id, locations.size(), ragdoll));
  for (const Location& location : locations) {
    if (internal::IsSound(location)) continue;
    return {StatusCode::kInvalidArgument, "a body needs a finite place and a unit rotation"};
  }
  LastCorrection& last = block->state().last_correction();
  if (last.has_happened == 0) last = {block->header().clock, block->header().location, 1};
  for (size_t i = 0; i < locations.size(); ++i) {
    ragdoll.bodies[i].fallen = internal::Relative(locations[i], last.location);
  }
  ragdoll.memory->has_fallen = 1;
  return {};
}

}  // namespace

size_t Actor::GetBodyCount(AssetId ragdoll) {
  FoundRagdoll found;
  return Find(block_, ragdoll, found).ok() ? found.bodies.size() : 0;
}

Status Actor::GetBodies(AssetId ragdoll, Span<BodyMotion> bodies) {
  return internal::WithIeeeFloats(Read, block_, ragdoll, bodies);
}

Status Actor::SetBodies(AssetId ragdoll, Span<const Location> bodies) {
  return internal::WithIeeeFloats(Write, block_, ragdoll, bodies);
}

}  // namespace sinew
