#include "sinew/animation/actors/internal/correcting.h"

#include <stddef.h>

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {
namespace {

// What is farther than any job can work with comes that far.
Float3 ToModel(const Location& actor, double x, double y, double z) {
  const auto confine = [](double number) {
    return Clamp(static_cast<float>(number), -kFarthestPoint / 2, kFarthestPoint / 2);
  };
  return Rotate(Conjugate(actor.rotation),
                {confine(x - actor.x), confine(y - actor.y), confine(z - actor.z)});
}

bool IsAnswered(const GroundQuery& query) {
  return query.has_ground != 0 && sinew::IsFinite(query.x + query.z + query.height) &&
         Normalize(query.normal).y > 0.01f;
}

GroundPlane PlaneOf(const GroundQuery& query, const Location& actor) {
  if (!IsAnswered(query)) return {.exists = false};
  return {ToModel(actor, query.x, query.height, query.z),
          Rotate(Conjugate(actor.rotation), Normalize(query.normal))};
}

// The old answer goes along, as its plane has it.
void MoveQuery(GroundQuery& query, const Location& foot) {
  if (IsAnswered(query)) {
    query.height -= (query.normal.x * (foot.x - query.x) + query.normal.z * (foot.z - query.z)) /
                    query.normal.y;
  }
  query.x = foot.x;
  query.y = foot.y;
  query.z = foot.z;
}

bool KeepsAll(const Binding::Walk& walk, Span<const int> joints) {
  for (const int joint : joints) {
    if (!walk.is_kept.empty() && walk.is_kept[static_cast<size_t>(joint)] == 0) return false;
  }
  return true;
}

void AskUnder(const ActorBlock& block, const BoundCorrector& bound) {
  const Span<const int> joints = block.binding->JointsOf(bound);
  for (size_t i = 0; i < bound.asset->needs().ground_count; ++i) {
    MoveQuery(block.state().ground_queries()[bound.first_query + i],
              ToWorld(block.header().location, Translation(block.model[joints[i]])));
  }
}

}  // namespace

Location ToWorld(const Location& actor, Float3 place, Quaternion rotation) {
  Location world = Moved(actor, {place});
  world.rotation = Normalize(actor.rotation * rotation);
  return world;
}

Transform Relative(const Location& other, const Location& actor) {
  return {ToModel(actor, other.x, other.y, other.z),
          Normalize(Conjugate(actor.rotation) * other.rotation)};
}

void AskForGround(const ActorBlock& block) {
  const Binding::Walk walk = block.binding->WalkAt(block.dropping_level);
  for (const BoundCorrector& bound : block.binding->correctors()) {
    if (KeepsAll(walk, block.binding->JointsOf(bound))) AskUnder(block, bound);
  }
}

void Correct(ActorBlock& block, const Pose& pose, Span<PoseStorage> scratch) {
  block.ToModel(pose);
  const Binding& binding = *block.binding;
  if (binding.correctors().empty()) return;
  const ActorState state = block.state();
  const ActorHeader& header = state.header();
  const LastCorrection now = {header.clock, header.location, 1};
  LastCorrection last = Exchange(state.last_correction(), now);
  if (last.has_happened == 0) last = now;

  const Binding::Walk walk = binding.WalkAt(block.dropping_level);
  GroundPlane grounds[Corrector::kMaxGrounds];
  Correction correction = {.body = {&binding.skeleton(),
                                    pose,
                                    {block.model, block.layout.joint_count},
                                    block.ScalesInUse()},
                           .is_kept = walk.is_kept,
                           .step = now.clock - last.clock,
                           .moved = Relative(last.location, now.location),
                           .scratch = scratch.subspan(block.layout.shape.storage_size()),
                           .location = header.location,
                           .parameters = state.parameters().data()};
  for (const BoundCorrector& bound : binding.correctors()) {
    const Corrector& asset = *bound.asset;
    correction.joints = binding.JointsOf(bound);
    correction.state_bytes = state.corrections() + bound.state;
    correction.parameter_indices = binding.ParametersOf(bound);
    correction.weight = Clamp(correction.Number(asset.weight()), 0, 1);
    if (!KeepsAll(walk, correction.joints)) {
      correction.grounds = {};
      asset.behavior().apply_in_part(asset, correction);
      continue;
    }
    for (size_t i = 0; i < asset.needs().ground_count; ++i) {
      grounds[i] = PlaneOf(state.ground_queries()[bound.first_query + i], header.location);
    }
    correction.grounds = {grounds, asset.needs().ground_count};
    asset.behavior().apply(asset, correction);
    AskUnder(block, bound);
  }
}

void Carry(const ActorState& state, const Location& location) {
  ActorHeader& header = state.header();
  const Location old = Exchange(header.location, location);
  const auto carried = [&](const Location& other) {
    const Transform relative = Relative(other, old);
    return ToWorld(location, relative.translation, relative.rotation);
  };
  if (header.warp.time_left != 0) header.warp.target = carried(header.warp.target);
  if (!state.has_corrections()) return;
  state.last_correction().location = carried(state.last_correction().location);
  for (GroundQuery& query : state.ground_queries()) {
    const GroundPlane plane = PlaneOf(query, old);
    const Location ground = ToWorld(location, plane.point),
                   foot = carried({query.x, query.y, query.z});
    query = {ground.x,    ground.y, ground.z, ground.y, Rotate(location.rotation, plane.normal),
             plane.exists};
    MoveQuery(query, foot);
  }
}

}  // namespace sinew::internal
