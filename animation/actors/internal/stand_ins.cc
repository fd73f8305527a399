// What one actor has in place of its blueprint's own: clips, slots' controllers and scales.

#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/controllers/clip_set.h"
#include "sinew/animation/controllers/flatten.h"
#include "sinew/animation/controllers/slot.h"

namespace sinew::internal {
namespace {

bool IsSound(const Voice& voice, Graph& graph) {
  for (const Node& node : Span(voice.nodes, voice.node_count)) {
    if (!Use{&node, &graph}.IsSound()) return false;
  }
  return true;
}

}  // namespace

bool ActorBlock::ChooseClips() {
  const Loader& loader = binding->loader();
  const auto* set = loader.Find<ClipSet>(header().clip_set);
  bool all_fit = true;
  for (const Node* node : binding->clips()) {
    const auto* own = static_cast<const Animation*>(node->asset);
    const AssetId id = set != nullptr ? set->ReplacementOf(node->id) : 0;
    const auto* other = loader.Find<Animation>(id);
    const bool fits = other != nullptr && other->pose_shape() == layout.played_shape &&
                      other->is_additive() == own->is_additive();
    clips[node->place] = fits ? ClipChoice{other, id} : ClipChoice{own, node->id};
    all_fit &= fits || other == nullptr;
  }
  return all_fit;
}

Status ActorBlock::BindVoice(const Node& slot, AssetId id) const {
  constexpr Status kNoRoom = {StatusCode::kUnsupported,
                              "the controller is too large for the slot: raise the slot's `room`"};
  Voice& voice = voices[slot.place];
  voice.id = 0;
  voice.node_count = 0;
  const auto* controller = binding->loader().Find<Controller>(id);
  if (controller == nullptr) return {StatusCode::kNotFound, "the controller is not loaded"};
  if (slot.asset->is_additive() && !controller->is_additive()) {
    return {StatusCode::kMismatch, "an additive slot plays only additive controllers"};
  }
  const uint32_t room = Composite::From(*slot.asset)->needs().room;
  const Extent extent = Extent::Of(*controller);
  if (extent.nodes > room || extent.parameter_uses > room * Slot::kParametersPerNode)
    return kNoRoom;

  const FlattenJob job = {.root = controller,
                          .id = id,
                          .shape = layout.played_shape,
                          .parameter_names = binding->parameters(),
                          .scope = AssetAs<Slot>(slot)->ScopeOf(slot),
                          .first_state = slot.state + static_cast<uint32_t>(sizeof(Slot::State)),
                          .is_voice = true,
                          .nodes = voice.nodes,
                          .parameters = voice.parameters};
  FlattenJob::Result result;
  SINEW_RETURN_IF_ERROR(job.Run(&result));
  if (voice.nodes->state_end - job.first_state > room * Slot::kStatePerNode) return kNoRoom;
  voice.id = id;
  voice.node_count = extent.nodes;
  voice.layout = result.layout;
  return {};
}

void ActorBlock::MultiplyScales() const {
  const Span<const Float3> own = binding->character_scales();
  const Span<Float3> asked = state().scales();
  for (size_t i = 0; i < asked.size(); ++i) scales[i] = own.empty() ? asked[i] : asked[i] * own[i];
}

void ActorBlock::FindStandIns() {
  can_sweep = false;
  ChooseClips();
  MultiplyScales();
  Graph graph = GraphOf(state());
  for (const Node* node : binding->slots()) {
    const Use use = {node, &graph};
    const Slot::State& slot = use.state<Slot::State>();
    Voice& voice = voices[node->place];
    voice.slot = node->id;
    const bool is_bound = BindVoice(*node, slot.playing).ok();
    if (slot.playing != 0 && !(is_bound && voice.layout == slot.layout && IsSound(voice, graph))) {
      AssetAs<Slot>(*node)->Drop(use);
    }
  }
}

}  // namespace sinew::internal
