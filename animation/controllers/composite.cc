#include "sinew/animation/controllers/composite.h"

namespace sinew::internal {

Extent Extent::Of(const Controller& controller) {
  const Composite* composite = Composite::From(controller);
  return composite != nullptr ? composite->extent() : Extent();
}

void Composite::Reset(Use use) const {
  for (size_t i = 0; i < use.node->child_count; ++i) use.child(i).Reset();
}

void Composite::ReadStart(AssetReader& reader) {
  uint32_t child_count = 0, mask_count = 0, parameter_count = 0;
  reader >> child_count >> mask_count >> parameter_count;
  children_ = reader.References<Controller>(child_count);
  masks_ = reader.References<Mask>(mask_count);
  parameters_ = reader.Array<NameHash>(parameter_count);
}

bool Composite::AreWeights(Span<const float> weights) {
  for (const float weight : weights) {
    if (!(weight >= 0 && weight <= 1)) return false;
  }
  return true;
}

Status Composite::Finish(AssetReader& reader, bool is_sound, const Needs& needs,
                         bool children_may_differ) {
  SINEW_RETURN_IF_ERROR(reader.status());
  if (!is_sound || parameters_.size() > kMaxParameters || masks_.size() > kMaxNodes) {
    return {StatusCode::kCorrupt, "a controller is damaged"};
  }
  needs_ = needs;
  extent_.parameter_uses = static_cast<uint32_t>(parameters_.size());
  for (size_t i = 0; i < children_.size(); ++i) {
    const Controller& child = *children_[i];
    if (i == 0) is_additive_ = child.is_additive();
    if (child.is_additive() != is_additive_ && (is_additive_ || !children_may_differ)) {
      return {StatusCode::kMismatch, "a controller mixes additive clips with others"};
    }
    const Extent below = Extent::Of(child);
    extent_ = {extent_.nodes + below.nodes, Max(extent_.depth, below.depth + 1),
               extent_.parameter_uses + below.parameter_uses};
    if (extent_.nodes > kMaxNodes || extent_.depth > kMaxDepth) {
      return {StatusCode::kUnsupported,
              "a controller nests more than 32 deep, or uses more than 16,384 others"};
    }
  }
  return {};
}

}  // namespace sinew::internal
