#include "sinew/animation/actors/internal/actor_block.h"

#include "sinew/animation/controllers/flatten.h"
#include "sinew/animation/controllers/slot.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew::internal {
namespace {

constexpr size_t kAlignment = alignof(PoseStorage);

// Shares out the memory after a block, and returns the size of it all. With null, it only measures.
size_t Carve(ActorBlock& block, const Binding& binding, uint8_t* memory) {
  const ActorLayout& layout = binding.layout();
  size_t end = RoundUp(sizeof(ActorBlock), kAlignment);
  const auto take = [&]<typename T>(T*& part, size_t count) {
    end = RoundUp(end, Max<size_t>(alignof(T), 8));
    if (memory != nullptr) part = reinterpret_cast<T*>(memory + end);
    end += count * sizeof(T);
  };
  take(block.bytes, layout.size);
  take(block.model, layout.joint_count);
  take(block.values, layout.shape.value_count);
  take(block.bytes_before, layout.sweeps ? layout.hidden : 0);
  take(block.scales, layout.joint_count);
  take(block.clips, layout.clip_count);
  take(block.voices, layout.slot_count);
  for (const Node* slot : binding.slots()) {
    const size_t room = Composite::From(*slot->asset)->needs().room;
    Voice voice = {.slot_state = slot->state, .slot = slot->id};
    take(voice.nodes, room);
    take(voice.parameters, room * Slot::kParametersPerNode);
    if (memory != nullptr) block.voices[slot->place] = voice;
  }
  take(block.parameter_names, layout.parameter_count);
  take(block.mesh_names, layout.mesh_count);
  take(block.joint_names, layout.joint_count);
  return end;
}

// Copies each of the old values to the new one with the same name.
template <typename T>
void CopyByName(const NameHash* old_names, Span<T> old_values, const NameHash* names,
                Span<T> values) {
  for (size_t i = 0; i < values.size(); ++i) {
    size_t old = i < old_values.size() && old_names[i] == names[i] ? i : 0;
    while (old < old_values.size() && old_names[old] != names[i]) ++old;
    if (old < old_values.size()) values[i] = old_values[old];
  }
}

// Copies as many as there is room for, and returns how many that is.
template <typename T>
uint32_t CopySome(Span<T> from, Span<T> to) {
  const size_t count = Min(from.size(), to.size());
  for (size_t i = 0; i < count; ++i) to[i] = from[i];
  return static_cast<uint32_t>(count);
}

}  // namespace

Status ActorBlock::Make(const Blueprint& blueprint, Allocator& allocator, uint64_t seed,
                        ActorBlock** result) {
  SINEW_RETURN_IF_ERROR(blueprint.status());
  const Binding& binding = *Binding::Of(blueprint);
  ActorBlock measured = {};
  const size_t size = Carve(measured, binding, nullptr);
  auto* memory = static_cast<uint8_t*>(allocator.Allocate(size, kAlignment));
  if (memory == nullptr) return {StatusCode::kOutOfMemory, "out of memory for an actor"};
  __builtin_memset(memory, 0, size);

  ActorBlock& block = *Construct<ActorBlock>(memory);
  block.blueprint = &blueprint;
  block.binding = &binding;
  block.age = Binding::AgeOf(blueprint);
  block.layout = binding.layout();
  block.allocator = &allocator;
  block.size = Carve(block, binding, memory);
  block.header() = {.layout = block.layout.hash, .seed = seed, .interval = 1};
  for (Float3& scale : block.state().scales()) scale = {1, 1, 1};
  for (GroundQuery& query : block.state().ground_queries()) query = {};
  if (block.state().has_corrections()) block.state().last_correction() = {};

  const Skeleton& skeleton = binding.skeleton();
  for (size_t i = 0; i < binding.parameters().size(); ++i) {
    block.parameter_names[i] = binding.parameters()[i];
  }
  for (int i = 0; i < static_cast<int>(block.layout.mesh_count); ++i) {
    block.mesh_names[i] = binding.character()->mesh(i).name();
  }
  for (int i = 0; i < skeleton.joint_count(); ++i) block.joint_names[i] = skeleton.joint_name(i);
  *result = &block;
  return {};
}

void ActorBlock::Free(ActorBlock* block) {
  if (block != nullptr) block->allocator->Free(block, block->size, kAlignment);
}

void ActorBlock::SetUp() {
  FindStandIns();
  StartedGraph();
  ToModel(binding->skeleton().rest_pose());
}

Graph ActorBlock::StartedGraph() const {
  Graph graph = GraphOf(state());
  if (header().has_started == 0 && !binding->nodes().empty()) {
    Use{binding->nodes().data(), &graph}.Reset();
  }
  return graph;
}

void ActorBlock::CarryOver(const ActorBlock& old) {
  const ActorState from = old.state(), to = state();
  const bool keeps_graph = layout.graph_hash == old.layout.graph_hash;
  ActorHeader& h = header() = old.header();
  h.layout = layout.hash;
  h.level = static_cast<uint16_t>(Min<uint32_t>(h.level, layout.level_count));
  h.events.reported = CopySome(from.events().first(h.events.reported), to.events());
  h.events.open = CopySome(from.open_events().first(h.events.open), to.open_events());
  h.attachment_count = CopySome(from.attachments(), to.attachment_room());
  CopyByName(old.parameter_names, from.parameters().first(old.layout.parameter_count),
             parameter_names, to.parameters().first(layout.parameter_count));
  CopyByName(old.mesh_names, from.hidden(), mesh_names, to.hidden());
  CopyByName(old.joint_names, from.scales(), joint_names, to.scales());

  if (keeps_graph && layout.played_shape == old.layout.played_shape) {
    __builtin_memcpy(bytes + layout.history, old.bytes + old.layout.history,
                     layout.size - layout.history);
    CopySome(from.cut_shares(), to.cut_shares());
  } else {
    h.history = {};
    h.cut = {};
  }
  if (layout.corrections_hash == old.layout.corrections_hash) {
    __builtin_memcpy(bytes + layout.corrections, old.bytes + old.layout.corrections,
                     layout.corrections_size + layout.query_count * sizeof(GroundQuery));
  }
  if (keeps_graph) {
    __builtin_memcpy(to.graph(), from.graph(), layout.graph_size);
  } else {
    h.has_started = 0;
    h.warp = {};
    Graph graph = GraphOf(to);
    for (const Voice& voice : Span(old.voices, old.layout.slot_count)) {
      const AssetId playing =
          reinterpret_cast<Slot::State*>(from.graph() + voice.slot_state)->playing;
      if (playing == 0) continue;
      graph.events.Deliver({.name = voice.slot, .clip = playing, .kind = EventKind::kStopped});
    }
  }
  SetUp();
}

Status ActorBlock::StatusOf(const ActorBlock* block) {
  if (block == nullptr) return {StatusCode::kFailedPrecondition, "the actor has not been created"};
  SINEW_RETURN_IF_ERROR(block->blueprint->status());
  if (Binding::Of(*block->blueprint)->layout() != block->layout) {
    return {StatusCode::kFailedPrecondition,
            "its blueprint has changed, so the actor needs a Refresh()"};
  }
  return {};
}

Status ActorBlock::CatchUp(ActorBlock* block) {
  SINEW_RETURN_IF_ERROR(StatusOf(block));
  block->binding = Binding::Of(*block->blueprint);
  block->age = Binding::AgeOf(*block->blueprint);
  const ScopedIeeeFloats ieee;
  block->FindStandIns();
  return {};
}

}  // namespace sinew::internal
