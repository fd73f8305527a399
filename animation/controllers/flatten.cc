#include "sinew/animation/controllers/flatten.h"

#include "sinew/animation/controllers/clip_player.h"
#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/controllers/layers.h"
#include "sinew/animation/controllers/slot.h"
#include "sinew/animation/internal/find_name.h"

namespace sinew::internal {
namespace {

constexpr Status kOtherChannels = {StatusCode::kMismatch,
                                   "a clip or a mask does not have the skeleton's channels"};

class Flattener {
 public:
  Flattener(const FlattenJob& job, FlattenJob::Result& result)
      : job_(job),
        result_(result),
        next_node_(job.nodes + 1),
        next_parameter_(job.parameters),
        next_state_(job.first_state) {}

  Status Fill(Node& node, const Controller& asset, AssetId id, Wrap wrap, const float* scope) {
    node = {.asset = &asset,
            .scope = scope,
            .id = id,
            .state = next_state_,
            .place = Node::kUnlisted,
            .wrap = wrap};
    const Composite* composite = Composite::From(asset);
    SINEW_RETURN_IF_ERROR(composite != nullptr ? FillComposite(node, *composite) : FillClip(node));
    node.state_end = next_state_;
    result_.layout = Mixed(result_.layout, node.state_end - node.state);
    return {};
  }

 private:
  Status FillClip(Node& node) {
    if (static_cast<const Animation*>(node.asset)->pose_shape() != job_.shape)
      return kOtherChannels;
    node.behavior = &kClipBehavior;
    if (!job_.is_voice) node.place = result_.clip_count++;
    next_state_ += sizeof(ClipState);
    return {};
  }

  Status FillComposite(Node& node, const Composite& composite) {
    for (size_t i = 0; i < composite.masks().size(); ++i) {
      if (!Fits(*composite.masks()[i], job_.shape)) return kOtherChannels;
    }
    const Composite::Needs& needs = composite.needs();
    node.behavior = Behavior::Of(composite);
    result_.layout = Mixed(result_.layout, needs.layout);
    result_.cuts |= needs.cuts;
    next_state_ += needs.state_size;
    if (needs.room != 0 && !job_.is_voice) {
      node.place = result_.slot_count++;
      next_state_ += needs.room * Slot::kStatePerNode;
      result_.largest_room = Max(result_.largest_room, needs.room);
    }

    node.parameters = next_parameter_;
    for (const NameHash name : composite.parameters()) {
      *next_parameter_++ = static_cast<uint16_t>(FindParameter(job_.parameter_names, name));
    }

    const ReferenceList<Controller>& assets = composite.children();
    Node* children = Exchange(next_node_, next_node_ + assets.size());
    node.children = children;
    node.child_count = static_cast<uint16_t>(assets.size());
    const auto* layers = AssetAs<Layers>(node);
    for (size_t i = 0; i < assets.size(); ++i) {
      const Span<const float> mask = layers != nullptr ? layers->MaskOf(i) : Span<const float>();
      SINEW_RETURN_IF_ERROR(Fill(children[i], *assets[i], assets.ids()[i], needs.child_wrap,
                                 mask.empty() ? node.scope : mask.data()));
    }
    return {};
  }

  const FlattenJob& job_;
  FlattenJob::Result& result_;
  Node* next_node_;
  uint16_t* next_parameter_;
  uint32_t next_state_;
};

}  // namespace

Status FlattenJob::Run(Result* result) const {
  *result = {};
  return Flattener(*this, *result).Fill(*nodes, *root, id, Wrap::kAsPacked, scope);
}

bool Fits(const Mask& mask, const PoseShape& shape) {
  return mask.channels_hash() == shape.channels_hash &&
         mask.weights().size() == static_cast<size_t>(shape.channel_count());
}

size_t FindParameter(Span<const NameHash> names, NameHash name) {
  const int found = FindName(0, static_cast<int>(names.size()), name,
                             [names](int i) { return names[static_cast<size_t>(i)]; });
  return found < 0 ? names.size() : static_cast<size_t>(found);
}

}  // namespace sinew::internal
