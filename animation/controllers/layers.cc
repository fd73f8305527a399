#include "sinew/animation/controllers/layers.h"

#include <stddef.h>

namespace sinew::internal {

Status Layers::Load(AssetReader& reader) {
  constexpr size_t kMostChildren = 64;
  ReadStart(reader);
  bool is_sound = !children().empty() && children().size() <= kMostChildren;
  if (is_sound) layers_ = reader.Array<Record>(children().size() - 1);
  for (const Record& layer : layers_) {
    is_sound &= IsValue(layer.weight) && (layer.mask == kNone || layer.mask < masks().size());
  }
  return Finish<Layers>(reader, is_sound, {.state_size = SizeWithWeights<State>()},
                        /*children_may_differ=*/true);
}

bool Layers::Adds(Use use, size_t child) const {
  return use.child(child).node->asset->is_additive() && !is_additive();
}

float Layers::Cover(Use use, size_t child) const {
  return layers_[child - 1].mask != kNone || Adds(use, child) ? 0 : use.weights<State>()[child];
}

void Layers::Weigh(Use use) const {
  const Span<float> weights = use.weights<State>();
  uint64_t& first_seen = use.state<State>().first_seen = 0;
  weights[0] = 1;
  for (size_t i = 1; i < weights.size(); ++i) {
    weights[i] = Clamp(layers_[i - 1].weight.In(use), 0, 1);
    if (Cover(use, i) == 1) first_seen = i;
  }
  use.child(0).Weigh();
}

void Layers::Reset(Use use) const {
  Composite::Reset(use);
  Weigh(use);
}

// Layers play on while they have no weight, so that their state machines keep up.
Motion Layers::Advance(Use use, const Step& step) const {
  Weigh(use);
  const Span<float> weights = use.weights<State>();
  Motion motion;
  for (size_t i = 0; i < weights.size(); ++i) {
    float seen = weights[i];
    for (size_t above = i + 1; above < weights.size(); ++above) seen *= 1 - Cover(use, above);
    const Motion own = use.child(i).Advance(step.Weighted(seen));
    if (i == 0) {
      motion = own;
    } else if (layers_[i - 1].moves != 0) {
      motion = motion + (Adds(use, i) ? own : own - motion) * weights[i];
    }
  }
  return motion;
}

void Layers::Mix(Use use, Mixer& mixer) const {
  const Span<float> weights = use.weights<State>();
  for (uint64_t i = use.state<State>().first_seen; i < weights.size(); ++i) {
    const auto child = static_cast<size_t>(i);
    if (weights[child] <= 0) continue;
    mixer.Lay(use.child(child), weights[child], MaskOf(child));
  }
}

}  // namespace sinew::internal
