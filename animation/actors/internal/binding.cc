#include "sinew/animation/actors/internal/binding.h"

#include "sinew/animation/assets/mask.h"
#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/controllers/flatten.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/mesh_binding.h"

namespace sinew::internal {

template <typename T>
Status Binding::Take(AssetId id, const T** asset, const char* if_missing) {
  *asset = loader_.Find<T>(id);
  if (*asset == nullptr) return {StatusCode::kNotFound, if_missing};
  return pins_.push_back({id, loader_.SerialOf(id)});
}

Status Binding::Make(const BlueprintOptions& options) {
  constexpr size_t kLargestCapacity = 4'096, kMostLevels = 255;
  if (options.event_capacity > kLargestCapacity || options.attachment_capacity > kLargestCapacity ||
      options.details.size() > kMostLevels ||
      options.transformations.size() > Corrector::kMostOfAnActor) {
    return {StatusCode::kInvalidArgument,
            "a capacity is above 4,096, or there are over 255 levels or 64 transformations"};
  }
  SINEW_RETURN_IF_ERROR(own_parameters_.assign(options.parameters));
  SINEW_RETURN_IF_ERROR(details_.assign(options.details));
  SINEW_RETURN_IF_ERROR(transformations_.assign(options.transformations));
  options_ = options;
  options_.transformations = transformations_;
  options_.parameters = own_parameters_;
  options_.details = details_;

  SINEW_RETURN_IF_ERROR(BindBody());
  if (options.retargeter != 0) SINEW_RETURN_IF_ERROR(BindRetargeter());
  for (const NameHash name : own_parameters_) SINEW_RETURN_IF_ERROR(AddParameter(name));
  for (const AssetId id : transformations_) SINEW_RETURN_IF_ERROR(AddCorrector(id));
  if (options.controller != 0) SINEW_RETURN_IF_ERROR(BindGraph());
  SINEW_RETURN_IF_ERROR(FindCorrectorsParameters());
  for (const AssetId mask : details_) SINEW_RETURN_IF_ERROR(AddLevel(mask));

  layout_.event_capacity = options.event_capacity;
  layout_.attachment_capacity = options.attachment_capacity;
  layout_.parameter_count = static_cast<uint32_t>(parameters_.size());
  layout_.level_count = static_cast<uint32_t>(details_.size());
  layout_.sweeps = options.sweeps;
  uint64_t names = 0;
  for (const NameHash name : parameters_) names = Mixed(names, name);
  for (size_t i = 0; i < layout_.mesh_count; ++i) {
    names = Mixed(names, character_->mesh(static_cast<int>(i)).name());
  }
  for (int i = 0; i < skeleton_->joint_count(); ++i) names = Mixed(names, skeleton_->joint_name(i));
  if (!layout_.Finish(names)) return {StatusCode::kUnsupported, "an actor's state is over 256 MiB"};
  return {};
}

Status Binding::BindBody() {
  constexpr char kNoBody[] = "the body is not a loaded character or skeleton";
  if (loader_.Find<Character>(options_.body) == nullptr) {
    SINEW_RETURN_IF_ERROR(Take(options_.body, &skeleton_, kNoBody));
  } else {
    SINEW_RETURN_IF_ERROR(Take(options_.body, &character_, kNoBody));
    skeleton_ = &character_->skeleton();
  }
  layout_.shape = layout_.played_shape = skeleton_->pose_shape();
  layout_.joint_count = static_cast<uint32_t>(skeleton_->joint_count());
  poses_size_ = layout_.shape.storage_size();
  if (character_ == nullptr) return {};

  layout_.mesh_count = static_cast<uint32_t>(character_->mesh_count());
  for (int i = 0; i < character_->mesh_count(); ++i) {
    const Span<const NameHash> names = character_->mesh(i).joint_names();
    SINEW_RETURN_IF_ERROR(mesh_joints_.resize(mesh_joints_.size() + names.size()));
    SINEW_RETURN_IF_ERROR(BindJoints(*skeleton_, names, Span(mesh_joints_).last(names.size())));
    SINEW_RETURN_IF_ERROR(mesh_ends_.push_back(mesh_joints_.size()));
  }
  if (!character_->has_joint_scales()) return {};
  SINEW_RETURN_IF_ERROR(character_scales_.resize(layout_.joint_count));
  return character_->GetJointScales(character_scales_);
}

Status Binding::BindRetargeter() {
  SINEW_RETURN_IF_ERROR(Take(options_.retargeter, &retargeter_, "the retargeter is not loaded"));
  if (retargeter_->target_shape() == layout_.shape) return {};
  return {StatusCode::kMismatch, "the retargeter's target does not have the body's channels"};
}

Status Binding::AddParameter(NameHash name) {
  if (FindParameter(parameters_, name) < parameters_.size()) return {};
  if (parameters_.size() == kMaxParameters) {
    return {StatusCode::kUnsupported, "an actor has more than 4,096 parameters"};
  }
  const NameHash* place = parameters_.begin();
  while (place != parameters_.end() && *place < name) ++place;
  return parameters_.insert(place, name);
}

Status Binding::GatherParameters(const Controller& controller) {
  const Composite* composite = Composite::From(controller);
  if (composite == nullptr) return {};
  for (const NameHash name : composite->parameters()) SINEW_RETURN_IF_ERROR(AddParameter(name));
  for (size_t i = 0; i < composite->children().size(); ++i) {
    SINEW_RETURN_IF_ERROR(GatherParameters(*composite->children()[i]));
  }
  return {};
}

Status Binding::BindGraph() {
  const Controller* root = nullptr;
  SINEW_RETURN_IF_ERROR(Take(options_.controller, &root, "the controller is not loaded"));
  SINEW_RETURN_IF_ERROR(GatherParameters(*root));
  const Extent extent = Extent::Of(*root);
  SINEW_RETURN_IF_ERROR(nodes_.resize(extent.nodes));
  SINEW_RETURN_IF_ERROR(parameter_indices_.resize(extent.parameter_uses));

  const FlattenJob job = {.root = root,
                          .id = options_.controller,
                          .shape = played_rest().shape(),
                          .parameter_names = parameters_,
                          .nodes = nodes_.data(),
                          .parameters = parameter_indices_.data()};
  FlattenJob::Result result;
  SINEW_RETURN_IF_ERROR(job.Run(&result));
  SINEW_RETURN_IF_ERROR(clips_.resize(result.clip_count));
  SINEW_RETURN_IF_ERROR(slots_.resize(result.slot_count));
  for (const Node& node : nodes_) {
    if (node.place == Node::kUnlisted) continue;
    const Composite* slot = Composite::From(*node.asset);
    (slot != nullptr ? slots_ : clips_)[node.place] = &node;
    if (slot != nullptr) layout_.total_room += slot->needs().room;
  }
  layout_.graph_hash = result.layout;
  layout_.graph_size = nodes_[0].state_end;
  layout_.clip_count = result.clip_count;
  layout_.slot_count = result.slot_count;
  layout_.keeps_poses = result.cuts;
  layout_.played_shape = job.shape;
  const size_t played_poses =
      (retargeter_ != nullptr ? 1 : 0) + extent.depth + Min(result.largest_room, kMaxDepth);
  poses_size_ += played_poses * played_rest().shape().storage_size();
  return {};
}

Status Binding::AddCorrector(AssetId id) {
  const Transformation* found = nullptr;
  SINEW_RETURN_IF_ERROR(Take(id, &found, "a transformation is not loaded"));
  const auto& asset = static_cast<const Corrector&>(*found);
  const BoundCorrector bound = {
      .id = id,
      .asset = &asset,
      .first_joint = static_cast<uint32_t>(corrected_joints_.size()),
      .first_query = layout_.query_count,
      .state = Max<uint32_t>(layout_.corrections_size, sizeof(LastCorrection))};
  for (const NameHash name : asset.joint_names()) {
    const int joint = skeleton_->FindJoint(name);
    if (!CanMove(*skeleton_, joint)) {
      return {StatusCode::kMismatch,
              "the skeleton lacks a joint of a transformation, or a channel for it"};
    }
    SINEW_RETURN_IF_ERROR(corrected_joints_.push_back(joint));
  }
  SINEW_RETURN_IF_ERROR(asset.behavior().fits(asset, *skeleton_, JointsOf(bound)));
  for (const NameHash name : asset.parameters()) SINEW_RETURN_IF_ERROR(AddParameter(name));
  layout_.corrections_size = bound.state + asset.needs().state_size;
  layout_.query_count += asset.needs().ground_count;
  layout_.corrections_hash =
      Mixed(Mixed(Mixed(layout_.corrections_hash, asset.needs().layout), layout_.corrections_size),
            layout_.query_count);
  return correctors_.push_back(bound);
}

// Only now that all are known do parameters have their indices.
Status Binding::FindCorrectorsParameters() {
  for (BoundCorrector& bound : correctors_) {
    bound.first_parameter = static_cast<uint32_t>(corrector_parameters_.size());
    for (const NameHash name : bound.asset->parameters()) {
      SINEW_RETURN_IF_ERROR(
          corrector_parameters_.push_back(static_cast<uint16_t>(FindParameter(parameters_, name))));
    }
    poses_size_ =
        Max<size_t>(poses_size_, layout_.shape.storage_size() + bound.asset->needs().scratch_size);
  }
  return {};
}

Status Binding::AddLevel(AssetId mask_id) {
  const Mask* mask = nullptr;
  SINEW_RETURN_IF_ERROR(Take(mask_id, &mask, "a level of detail is not a loaded mask"));
  if (!Fits(*mask, layout_.shape)) {
    return {StatusCode::kMismatch, "a level of detail does not have the skeleton's channels"};
  }
  SINEW_RETURN_IF_ERROR(is_kept_.resize(is_kept_.size() + layout_.joint_count));
  const Span<uint8_t> is_kept = Span(is_kept_).last(layout_.joint_count);
  for (int joint = skeleton_->joint_count() - 1; joint >= 0; --joint) {
    const int channel = skeleton_->channel(joint), parent = skeleton_->parent(joint);
    uint8_t& own = is_kept[static_cast<size_t>(joint)];
    if (channel != kNoChannel && mask->weights()[static_cast<size_t>(channel)] > 0) own = 1;
    if (parent != kNoJoint) is_kept[static_cast<size_t>(parent)] |= own;
  }

  const Span<const WalkStep> all = WalkAt(0).kept;
  const size_t start = walks_.size();
  for (const WalkStep& step : all) {
    if (is_kept[step.joint] != 0) SINEW_RETURN_IF_ERROR(walks_.push_back(step));
  }
  SINEW_RETURN_IF_ERROR(kept_counts_.push_back(walks_.size() - start));
  for (const WalkStep& step : all) {
    if (is_kept[step.joint] == 0) SINEW_RETURN_IF_ERROR(walks_.push_back(step));
  }
  return {};
}

Binding::Walk Binding::WalkAt(size_t level) const {
  const size_t joints = layout_.joint_count;
  if (level == 0) return {{SkeletonTables::Of(*skeleton_).steps, joints}, {}, {}};
  const size_t start = (level - 1) * joints, kept = kept_counts_[level - 1];
  const Span<const WalkStep> steps = Span(walks_).subspan(start, joints);
  return {steps.first(kept), steps.subspan(kept), Span(is_kept_).subspan(start, joints)};
}

Span<const uint16_t> Binding::JointsOf(size_t mesh) const {
  return Span(mesh_joints_).first(mesh_ends_[mesh]).subspan(mesh == 0 ? 0 : mesh_ends_[mesh - 1]);
}

Status Binding::status() const {
  Status status;
  for (const Pin& pin : pins_) {
    const uint64_t serial = loader_.SerialOf(pin.id);
    if (serial == 0) return {StatusCode::kNotFound, "an asset of the blueprint is not loaded"};
    if (serial != pin.serial) {
      status = {StatusCode::kFailedPrecondition,
                "an asset was reloaded, so the blueprint needs a Refresh()"};
    }
  }
  return status;
}

}  // namespace sinew::internal
