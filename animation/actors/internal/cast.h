#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_CAST_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_CAST_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/actors/internal/cues.h"
#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/base/containers/intrusive_list.h"
#include "sinew/base/containers/vector.h"

namespace sinew::internal {

// What a stage has made of a scene.
class Cast {
 public:
  Cast(Allocator& allocator, const Loader& loader) : allocator_(allocator), loader_(loader) {}
  Cast(const Cast&) = delete;
  Cast& operator=(const Cast&) = delete;
  ~Cast();

  Status Make(AssetId scene, uint64_t seed);
  // Goes on from where another cast has come, whose assets may be gone.
  void CarryOver(const Cast& old);
  // Whether the scene is the one that it was made from.
  Status status() const;

  AssetId scene() const { return scene_id_; }
  uint64_t seed() const { return seed_; }
  Span<Actor* const> actors() const { return actors_; }
  Actor* FindActor(NameHash name) const;
  const Blueprint& BlueprintOf(size_t actor) const { return *members_[actor].blueprint; }
  size_t scratch_size() const;

  void Drive(Span<const Input> inputs, Ticks step);

  // A snapshot is a Header, each CueState, and then each actor's.
  size_t snapshot_size() const;
  Status Save(Span<uint8_t> snapshot) const;
  Status Restore(Span<const uint8_t> snapshot);

 private:
  struct Header {
    uint64_t layout;
    Ticks clock;
  };

  struct Member : ListHook<> {
    NameHash name = 0;
    const Blueprint* blueprint = nullptr;
    size_t first_cue = 0, cue_count = 0;
    uint64_t cues_hash = 0;  // Equal if the cues' states mean the same.
    Actor actor;
  };

  // The members, with those that can share a blueprint side by side, in the scene's order.
  using Kin = IntrusiveList<Member>;

  const Scene::Role& RoleOf(const Member& member) const {
    return scene_->roles()[static_cast<size_t>(&member - members_.data())];
  }
  Status BindFor(Member& first, Kin& kin);
  Status MakeActor(Member& member);
  Span<const Scene::Cue> CuesOf(const Member& member) const {
    return scene_->cues().subspan(member.first_cue, member.cue_count);
  }
  Prompter PrompterOf(Member& member);
  size_t own_size() const { return sizeof(Header) + cue_states_.size() * sizeof(CueState); }

  Allocator& allocator_;
  const Loader& loader_;
  const Scene* scene_ = nullptr;
  AssetId scene_id_ = 0;
  uint64_t serial_ = 0, seed_ = 0;
  Header header_ = {};
  Vector<Blueprint*> blueprints_{allocator_};
  Vector<Member> members_{allocator_};
  Vector<Actor*> actors_{allocator_};
  Vector<CueState> cue_states_{allocator_};
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_CAST_H_
