#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_ACTOR_BLOCK_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_ACTOR_BLOCK_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/internal/actor_state.h"
#include "sinew/animation/actors/internal/binding.h"
#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/internal/timeline.h"

namespace sinew::internal {

inline constexpr Status kBadTime = {StatusCode::kInvalidArgument,
                                    "a time is not from 0 to 18 days"};

// An actor's one allocation: this, its state, and what is worked out from the state and the assets.
// Its functions expect IEEE arithmetic. Those of Actor see to that, and do no arithmetic.
struct ActorBlock {
  static ActorBlock* Of(const Actor& actor) { return actor.block_; }

  // The block is not fit to play until SetUp() or CarryOver().
  static Status Make(const Blueprint& blueprint, Allocator& allocator, uint64_t seed,
                     ActorBlock** result);
  static void Free(ActorBlock* block);
  // Works out all that follows from the state and the assets.
  void SetUp();
  // Takes over all that still has a meaning, and then sets up. The other's assets may be gone.
  void CarryOver(const ActorBlock& old);

  // Call it before anything that reads the binding or an asset.
  static Status Ready(ActorBlock* block) {
    return block != nullptr && block->age == Binding::AgeOf(*block->blueprint) ? Status()
                                                                               : CatchUp(block);
  }
  static Status StatusOf(const ActorBlock* block);
  static Status CatchUp(ActorBlock* block);
  Status Check(Span<PoseStorage> scratch) const {
    if (scratch.size() >= binding->scratch_size()) return {};
    return {StatusCode::kInvalidArgument, "there is less scratch memory than scratch_size()"};
  }

  Status Check(const ConstPose& pose) const {
    if (!pose.valid()) return {StatusCode::kInvalidArgument, "the pose is not valid"};
    if (pose.shape() == layout.shape) return {};
    return {StatusCode::kMismatch, "the pose does not have the actor's channels"};
  }

  ActorState state() const { return {layout, bytes}; }
  ActorHeader& header() const { return state().header(); }

  // In a step, events are reported. Outside one, they wait for the next.
  Graph GraphOf(const ActorState& state, bool is_in_step = false) const {
    ActorHeader& header = state.header();
    return {
        .state = state.graph(),
        .parameters = state.parameters().data(),
        .cut = header.cut,
        .cut_shares = state.cut_shares(),
        .events = {header.events, is_in_step ? state.events() : Span<Event>(), state.open_events()},
        .clips = header.clip_set != 0 ? clips : nullptr,
        .voices = voices,
        .clock = header.clock,
        .step_number = header.steps + 1,
        .seed = header.seed,
        .rotation = header.location.rotation,
        .budget = BudgetFor(0)};
  }
  // The same for the actor's own state. Before its first step, that starts the controllers afresh.
  Graph StartedGraph() const;

  // These four are in stand_ins.cc. The first brings all of them up to date.
  void FindStandIns();
  bool ChooseClips();  // False if the clip set has a clip that does not fit.
  Status BindVoice(const Node& slot, AssetId id) const;
  void MultiplyScales() const;

  // These are in posing.cc. A pose may lie in the actor's history, and is then not to be changed.
  // Controllers, masks and cuts have the played channels, which under a retargeter are not the
  // body's.
  bool Retargets() const;
  Pose PlayedPoseIn(Span<PoseStorage> scratch) const;
  void MakePose(Graph& graph, Pose pose, Span<PoseStorage> scratch) const;
  ConstPose OnBody(const ConstPose& played, Span<PoseStorage> scratch) const;
  ConstPose Evaluate(Span<PoseStorage> scratch) const;
  void ToModel(const ConstPose& pose);
  void AddDroppedJoints();
  Span<const Float3> ScalesInUse() const;

  const Blueprint* blueprint;
  const Binding* binding;
  uint64_t age;  // The blueprint's, when all that points into assets was last found.
  uint8_t* bytes;
  ClipChoice* clips;
  Voice* voices;
  Matrix* model;
  float* values;
  uint32_t dropping_level;  // The level of detail whose dropped joints `model` lacks, or 0.

  // For sweeps: the state before the last step.
  bool can_sweep, has_jumped;
  uint8_t* bytes_before;

  ActorLayout layout;

  Float3* scales;  // The character's times the game's.
  // For CarryOver().
  NameHash* parameter_names;
  NameHash* mesh_names;
  NameHash* joint_names;

  Allocator* allocator;
  size_t size;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_ACTOR_BLOCK_H_
