// How the game reads and steers an actor's controllers.

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/controllers/clip_set.h"
#include "sinew/animation/controllers/evaluate.h"
#include "sinew/animation/controllers/slot.h"
#include "sinew/animation/controllers/state_machine.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::ActorBlock;
using internal::Fader;
using internal::Graph;
using internal::kBadTime;
using internal::Node;
using internal::ScopedIeeeFloats;
using internal::Slot;
using internal::StateMachine;
using internal::Use;

constexpr Status kNoOutput = {StatusCode::kInvalidArgument, "there is nowhere to write the result"};

const Node* FindAmong(Span<const Node> nodes, AssetId id) {
  for (const Node& node : nodes) {
    if (node.id == id) return &node;
  }
  return nullptr;
}

// In the graph, or else in what a slot is playing.
Status FindNode(ActorBlock* block, AssetId id, const Node** node) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block));
  *node = FindAmong(block->binding->nodes(), id);
  for (const internal::Voice& voice : Span(block->voices, block->layout.slot_count)) {
    const auto& slot = *reinterpret_cast<Slot::State*>(block->state().graph() + voice.slot_state);
    if (*node == nullptr && slot.playing != 0)
      *node = FindAmong({voice.nodes, voice.node_count}, id);
  }
  if (*node == nullptr) return {StatusCode::kNotFound, "the actor's graph has no such controller"};
  return {};
}

Status FindMachine(ActorBlock* block, AssetId id, const Node** node) {
  SINEW_RETURN_IF_ERROR(FindNode(block, id, node));
  if (AssetAs<StateMachine>(**node) != nullptr) return {};
  return {StatusCode::kMismatch, "the controller is not a state machine"};
}

Status FindSlot(ActorBlock* block, AssetId id, const Node** node) {
  SINEW_RETURN_IF_ERROR(FindNode(block, id, node));
  if (AssetAs<Slot>(**node) != nullptr && (*node)->place != Node::kUnlisted) return {};
  return {StatusCode::kMismatch, "the controller is not a slot of the actor's own graph"};
}

// For a change that a fresh start would undo.
Graph GraphToChange(ActorBlock& block) {
  Graph graph = block.StartedGraph();
  block.header().has_started = 1;
  block.can_sweep = false;
  return graph;
}

}  // namespace

Status Actor::GetState(AssetId machine, MachineState* state) {
  const Node* node = nullptr;
  SINEW_RETURN_IF_ERROR(FindMachine(block_, machine, &node));
  if (state == nullptr) return kNoOutput;
  const ScopedIeeeFloats ieee;
  Graph graph = block_->StartedGraph();
  const Fader& fader = StateMachine::FaderOf({node, &graph});
  *state = {AssetAs<StateMachine>(*node)->state_names()[fader.current()], fader.time_in_current(),
            fader.current_weight()};
  return {};
}

Status Actor::ForceState(AssetId machine, NameHash state, Ticks fade) {
  const Node* node = nullptr;
  SINEW_RETURN_IF_ERROR(FindMachine(block_, machine, &node));
  if (!internal::IsTime(fade)) return kBadTime;
  const Span<const NameHash> names = AssetAs<StateMachine>(*node)->state_names();
  size_t index = 0;
  while (index < names.size() && names[index] != state) ++index;
  if (index == names.size()) return {StatusCode::kNotFound, "the machine has no such state"};

  const ScopedIeeeFloats ieee;
  Graph graph = GraphToChange(*block_);
  const Use use = {node, &graph};
  StateMachine::FaderOf(use).Switch(use, index, fade, Fader::Style::kCrossFade, {.weight = 1});
  return {};
}

Status Actor::GetProgress(AssetId controller, Progress* progress) {
  const Node* node = nullptr;
  SINEW_RETURN_IF_ERROR(FindNode(block_, controller, &node));
  if (progress == nullptr) return kNoOutput;
  const ScopedIeeeFloats ieee;
  Graph graph = block_->StartedGraph();
  *progress = Use{node, &graph}.GetProgress();
  return {};
}

Status Actor::SetTime(AssetId controller, Ticks time) {
  const Node* node = nullptr;
  SINEW_RETURN_IF_ERROR(FindNode(block_, controller, &node));
  if (!internal::IsTime(time)) return kBadTime;
  const ScopedIeeeFloats ieee;
  Graph graph = GraphToChange(*block_);
  graph.budget = internal::BudgetFor(time);
  Use use = {node, &graph};
  if (AssetAs<StateMachine>(*node) != nullptr) {
    Fader& fader = StateMachine::FaderOf(use);
    fader.Start(fader.current(), time);
    use = use.child(fader.current());
  }
  use.Reset();
  use.Skip(time);
  graph.Inertialize(0, 0);
  return {};
}

Status Actor::Play(AssetId slot, AssetId controller, const SlotOptions& options) {
  const Node* node = nullptr;
  SINEW_RETURN_IF_ERROR(FindSlot(block_, slot, &node));
  const Slot& asset = *AssetAs<Slot>(*node);
  const Ticks fade_in = options.fade_in < 0 ? asset.record().fade_in : options.fade_in;
  const Ticks fade_out = options.fade_out < 0 ? asset.record().fade_out : options.fade_out;
  if (!internal::IsTime(fade_in) || !internal::IsTime(fade_out)) return kBadTime;
  if (!Slot::IsSpeed(options.speed)) {
    return {StatusCode::kInvalidArgument, "a slot's speed is not from 0.001 to 1,000"};
  }
  const ScopedIeeeFloats ieee;
  Graph graph = block_->StartedGraph();
  const Use use = {node, &graph};
  block_->can_sweep = false;
  if (const Status status = block_->BindVoice(*node, controller); !status.ok()) {
    static_cast<void>(block_->BindVoice(*node, use.state<Slot::State>().playing));
    return status;
  }
  asset.Play(use, fade_in, fade_out, options.speed, options.holds);
  return {};
}

Status Actor::Stop(AssetId slot, Ticks fade) {
  const Node* node = nullptr;
  SINEW_RETURN_IF_ERROR(FindSlot(block_, slot, &node));
  if (fade > internal::kLongestTime) return kBadTime;
  const ScopedIeeeFloats ieee;
  Graph graph = block_->StartedGraph();
  const Use use = {node, &graph};
  AssetAs<Slot>(*node)->Stop(use, fade < 0 ? use.state<Slot::State>().fade_out : fade);
  return {};
}

AssetId Actor::Playing(AssetId slot) {
  const Node* node = nullptr;
  if (!FindSlot(block_, slot, &node).ok()) return 0;
  Graph graph = block_->GraphOf(block_->state());
  return Use{node, &graph}.state<Slot::State>().playing;
}

Status Actor::SetClipSet(AssetId clip_set, Ticks fade) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  if (!internal::IsTime(fade)) return kBadTime;
  if (fade > 0 && !block_->layout.keeps_poses) {
    return {StatusCode::kUnsupported,
            "only a graph with a state machine, a sequence or a slot can fade to a clip set"};
  }
  if (clip_set != 0 && block_->binding->loader().Find<internal::ClipSet>(clip_set) == nullptr) {
    return {StatusCode::kNotFound, "the clip set is not loaded"};
  }
  const AssetId old = internal::Exchange(block_->header().clip_set, clip_set);
  if (!block_->ChooseClips()) {
    block_->header().clip_set = old;
    block_->ChooseClips();
    return {StatusCode::kMismatch,
            "a clip of the set has other channels, or only one of a pair is additive"};
  }
  if (old == clip_set) return {};
  block_->can_sweep = false;
  block_->GraphOf(block_->state()).Inertialize(0, fade);
  return {};
}

Status Actor::GetUserChannel(NameHash name, Float4* value) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  if (value == nullptr) return kNoOutput;
  const ScopedIeeeFloats ieee;
  Graph graph = block_->StartedGraph();
  const Span<const Node> nodes = block_->binding->nodes();
  *value = nodes.empty() ? Float4() : EvaluateUserChannel(Use{nodes.data(), &graph}, name);
  return {};
}

}  // namespace sinew
