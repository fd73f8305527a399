#include "sinew/animation/actors/internal/cast.h"

#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/actors/internal/snapshots.h"
#include "sinew/animation/internal/mixed_hash.h"

namespace sinew::internal {
namespace {

// Some order, in which roles that can share a blueprint are equal. The packer gives equal lists of
// transformations one place.
bool GoesBefore(const Scene::Role& a, const Scene::Role& b) {
  using Role = Scene::Role;
  static constexpr uint64_t Role::* kKeys[] = {&Role::body, &Role::controller, &Role::retargeter,
                                               &Role::first_transformation,
                                               &Role::transformation_count};
  for (const auto key : kKeys) {
    if (a.*key != b.*key) return a.*key < b.*key;
  }
  return false;
}

}  // namespace

Cast::~Cast() {
  members_.clear();
  for (Blueprint* blueprint : blueprints_) allocator_.Delete(blueprint);
}

Status Cast::Make(AssetId scene, uint64_t seed) {
  scene_ = loader_.Find<Scene>(scene);
  if (scene_ == nullptr) return {StatusCode::kNotFound, "the scene is not loaded"};
  scene_id_ = scene;
  serial_ = loader_.SerialOf(scene);
  seed_ = seed;
  const Span<const Scene::Role> roles = scene_->roles();
  SINEW_RETURN_IF_ERROR(members_.resize(roles.size()));
  SINEW_RETURN_IF_ERROR(cue_states_.resize(scene_->cues().size()));

  size_t next_cue = 0;
  for (size_t i = 0; i < roles.size(); ++i) {
    Member& member = members_[i];
    member.name = roles[i].name;
    member.cue_count = static_cast<size_t>(roles[i].cue_count);
    member.first_cue = Exchange(next_cue, next_cue + member.cue_count);
    for (const Scene::Cue& cue : CuesOf(member)) {
      member.cues_hash =
          Mixed(Mixed(member.cues_hash, cue.parameter), static_cast<uint64_t>(cue.source));
    }
    header_.layout = Mixed(Mixed(header_.layout, member.name), member.cues_hash);
    SINEW_RETURN_IF_ERROR(actors_.push_back(&member.actor));
  }

  Kin kin(members_.begin(), members_.end());
  kin.sort([this](const Member& a, const Member& b) { return GoesBefore(RoleOf(a), RoleOf(b)); });
  for (Member& member : members_) {
    if (member.blueprint == nullptr) SINEW_RETURN_IF_ERROR(BindFor(member, kin));
    SINEW_RETURN_IF_ERROR(MakeActor(member));
  }
  return {};
}

// Roles that share a blueprint share their parameters' names too.
Status Cast::BindFor(Member& first, Kin& kin) {
  SINEW_RETURN_IF_ERROR(blueprints_.push_back(nullptr));
  Blueprint* blueprint = blueprints_.back() = allocator_.New<Blueprint>(allocator_, loader_);
  if (blueprint == nullptr) return {StatusCode::kOutOfMemory, "out of memory for a blueprint"};

  const Scene::Role& role = RoleOf(first);
  Vector<NameHash> parameters(allocator_);
  uint32_t event_capacity = 0;
  for (auto member = kin.iterator_to(first);
       member != kin.end() && !GoesBefore(role, RoleOf(*member)); ++member) {
    member->blueprint = blueprint;
    event_capacity = Max(event_capacity, static_cast<uint32_t>(RoleOf(*member).event_capacity));
    for (const Scene::Cue& cue : CuesOf(*member)) {
      SINEW_RETURN_IF_ERROR(parameters.push_back(cue.parameter));
      for (const Condition& test : scene_->ConditionsOf(cue)) {
        SINEW_RETURN_IF_ERROR(parameters.push_back(test.parameter));
      }
    }
  }
  return blueprint->Bind({.body = role.body,
                          .controller = role.controller,
                          .parameters = parameters,
                          .transformations = scene_->TransformationsOf(role),
                          .event_capacity = event_capacity,
                          .retargeter = role.retargeter});
}

Status Cast::MakeActor(Member& member) {
  const Scene::Role& role = RoleOf(member);
  Actor& actor = member.actor;
  SINEW_RETURN_IF_ERROR(
      actor.Create(*member.blueprint, allocator_, Mixed(Mixed(seed_, role.name), role.seed)));
  const auto rotation = [&role](int i) { return static_cast<float>(role.rotation[i]); };
  SINEW_RETURN_IF_ERROR(actor.SetLocation(
      {role.position[0], role.position[1], role.position[2],
       Normalize(Quaternion{rotation(0), rotation(1), rotation(2), rotation(3)})}));
  ActorBlock::Of(actor)->header().stays = role.stays != 0;
  PrompterOf(member).Start();
  return actor.SetClipSet(role.clip_set);
}

Prompter Cast::PrompterOf(Member& member) {
  return {*scene_, actors_, member.actor, CuesOf(member),
          Span(cue_states_).subspan(member.first_cue, member.cue_count)};
}

void Cast::CarryOver(const Cast& old) {
  header_.clock = old.header_.clock;
  for (size_t i = 0; i < members_.size(); ++i) {
    Member& member = members_[i];
    size_t match = i < old.members_.size() && old.members_[i].name == member.name ? i : 0;
    while (match < old.members_.size() && old.members_[match].name != member.name) ++match;
    if (match == old.members_.size()) continue;

    const Member& before = old.members_[match];
    if (const ActorBlock* old_block = ActorBlock::Of(before.actor)) {
      ActorBlock& block = *ActorBlock::Of(member.actor);
      const uint8_t stays = block.header().stays;
      block.CarryOver(*old_block);
      block.header().stays = stays;
    }
    if (before.cues_hash != member.cues_hash || before.cue_count != member.cue_count) continue;
    for (size_t k = 0; k < member.cue_count; ++k) {
      cue_states_[member.first_cue + k] = old.cue_states_[before.first_cue + k];
    }
  }
}

Status Cast::status() const {
  const uint64_t serial = loader_.SerialOf(scene_id_);
  if (serial == serial_) return {};
  if (serial == 0) return {StatusCode::kNotFound, "the scene is not loaded"};
  return {StatusCode::kFailedPrecondition,
          "the scene was reloaded, so the stage needs a Refresh()"};
}

Actor* Cast::FindActor(NameHash name) const {
  for (size_t i = 0; i < members_.size(); ++i) {
    if (members_[i].name == name) return actors_[i];
  }
  return nullptr;
}

size_t Cast::scratch_size() const {
  size_t size = 0;
  for (const Blueprint* blueprint : blueprints_) size = Max(size, blueprint->scratch_size());
  return size;
}

void Cast::Drive(Span<const Input> inputs, Ticks step) {
  for (Member& member : members_) PrompterOf(member).Drive(inputs, header_.clock, step);
  header_.clock = Limited(header_.clock + step);
}

size_t Cast::snapshot_size() const {
  size_t size = own_size();
  for (const Actor* actor : actors_) size += actor->snapshot_size();
  return size;
}

Status Cast::Save(Span<uint8_t> snapshot) const {
  SINEW_RETURN_IF_ERROR(CheckSnapshotMemory(snapshot, snapshot_size()));
  auto* header = Construct<Header>(snapshot.data(), header_);
  auto* state = reinterpret_cast<CueState*>(header + 1);
  for (const CueState& own : cue_states_) *state++ = own;
  snapshot = snapshot.subspan(own_size());
  for (const Actor* actor : actors_) {
    SINEW_RETURN_IF_ERROR(actor->Save(snapshot));
    snapshot = snapshot.subspan(actor->snapshot_size());
  }
  return {};
}

Status Cast::Restore(Span<const uint8_t> snapshot) {
  SINEW_RETURN_IF_ERROR(CheckSnapshotMemory(snapshot, sizeof(Header)));
  const auto& header = *reinterpret_cast<const Header*>(snapshot.data());
  if (header.layout != header_.layout) {
    return {StatusCode::kMismatch, "the snapshot is of a scene with other actors or bindings"};
  }
  SINEW_RETURN_IF_ERROR(CheckSnapshotMemory(snapshot, own_size()));
  const Span<const CueState> states(reinterpret_cast<const CueState*>(&header + 1),
                                    cue_states_.size());
  bool is_sound = header.clock >= 0 && header.clock <= kFarthestTime;
  for (const CueState& state : states) is_sound &= IsSound(state);
  if (!is_sound) return {StatusCode::kCorrupt, "the snapshot is damaged"};

  Span<const uint8_t> rest = snapshot.subspan(own_size());
  for (const Actor* actor : actors_) {
    SINEW_RETURN_IF_ERROR(CheckSnapshot(ActorBlock::Of(*actor), rest));
    rest = rest.subspan(actor->snapshot_size());
  }

  header_ = header;
  for (size_t i = 0; i < states.size(); ++i) cue_states_[i] = states[i];
  rest = snapshot.subspan(own_size());
  for (Actor* actor : actors_) {
    SINEW_RETURN_IF_ERROR(actor->Restore(rest));
    rest = rest.subspan(actor->snapshot_size());
  }
  return {};
}

}  // namespace sinew::internal
