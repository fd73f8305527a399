#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_BINDING_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_BINDING_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/actors/internal/actor_state.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/transformations/corrector.h"
#include "sinew/base/containers/vector.h"

namespace sinew::internal {

struct BoundCorrector {
  AssetId id;
  const Corrector* asset;
  uint32_t first_joint, first_parameter, first_query;
  uint32_t state;  // From ActorState::corrections().
};

// What a blueprint has bound. It points into assets, so look at status() first.
class Binding {
 public:
  // The joints that a level of detail keeps, and the others. Parents come first in both.
  struct Walk {
    Span<const WalkStep> kept, dropped;
    Span<const uint8_t> is_kept;  // For each joint.
  };

  static const Binding* Of(const Blueprint& blueprint) { return blueprint.binding_; }
  // Changes whenever the blueprint binds, or a partition comes or goes.
  static uint64_t AgeOf(const Blueprint& blueprint) {
    return blueprint.bindings_made_ + blueprint.loader_.changes();
  }

  Binding(Allocator& allocator, const Loader& loader) : allocator_(allocator), loader_(loader) {}

  Status Make(const BlueprintOptions& options);
  Status status() const;

  const Loader& loader() const { return loader_; }
  const BlueprintOptions& options() const { return options_; }
  const ActorLayout& layout() const { return layout_; }
  const Skeleton& skeleton() const { return *skeleton_; }
  const Character* character() const { return character_; }
  const Retargeter* retargeter() const { return retargeter_; }  // May be null.
  // The rest pose of the skeleton that the controller plays on.
  const ConstPose& played_rest() const {
    return retargeter_ != nullptr ? retargeter_->source_rest_pose() : skeleton_->rest_pose();
  }

  Span<const NameHash> parameters() const { return parameters_; }
  // The root is the first. There are none without a controller.
  Span<const Node> nodes() const { return nodes_; }
  // By Node::place.
  Span<const Node* const> clips() const { return clips_; }
  Span<const Node* const> slots() const { return slots_; }

  Span<const BoundCorrector> correctors() const { return correctors_; }
  Span<const int> JointsOf(const BoundCorrector& bound) const {
    return Span(corrected_joints_).subspan(bound.first_joint, bound.asset->joint_names().size());
  }
  const uint16_t* ParametersOf(const BoundCorrector& bound) const {
    return corrector_parameters_.data() + bound.first_parameter;
  }

  Walk WalkAt(size_t level) const;
  // The skeleton's index for each joint of one of the character's meshes.
  Span<const uint16_t> JointsOf(size_t mesh) const;
  Span<const Float3> character_scales() const { return character_scales_; }

  // Scratch memory starts with a pose and the spare ones. A rehearsal's state follows, and then
  // its matrices.
  size_t poses_size() const { return poses_size_; }
  size_t rehearsal_size() const { return RoundUp<size_t>(layout_.hidden, 64) / 64; }
  size_t scratch_size() const { return poses_size_ + rehearsal_size() + layout_.joint_count; }

 private:
  struct Pin {
    AssetId id;
    uint64_t serial;
  };

  template <typename T>
  Status Take(AssetId id, const T** asset, const char* if_missing);
  Status BindBody();
  Status BindRetargeter();
  Status BindGraph();
  Status GatherParameters(const Controller& controller);
  Status AddParameter(NameHash name);
  Status AddCorrector(AssetId id);
  Status FindCorrectorsParameters();
  Status AddLevel(AssetId mask);

  Allocator& allocator_;
  const Loader& loader_;
  const Skeleton* skeleton_ = nullptr;
  const Character* character_ = nullptr;
  const Retargeter* retargeter_ = nullptr;
  ActorLayout layout_;
  size_t poses_size_ = 0;

  BlueprintOptions options_;
  Vector<NameHash> own_parameters_{allocator_};  // These are what the options point to.
  Vector<AssetId> details_{allocator_}, transformations_{allocator_};
  Vector<Pin> pins_{allocator_};

  Vector<NameHash> parameters_{allocator_};
  Vector<Node> nodes_{allocator_};
  Vector<uint16_t> parameter_indices_{allocator_};
  Vector<const Node*> clips_{allocator_}, slots_{allocator_};

  Vector<BoundCorrector> correctors_{allocator_};
  Vector<int> corrected_joints_{allocator_};
  Vector<uint16_t> corrector_parameters_{allocator_};

  Vector<WalkStep> walks_{allocator_};  // All the joints, for each level from 1 up.
  Vector<uint8_t> is_kept_{allocator_};
  Vector<size_t> kept_counts_{allocator_};

  Vector<uint16_t> mesh_joints_{allocator_};
  Vector<size_t> mesh_ends_{allocator_};
  Vector<Float3> character_scales_{allocator_};
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_BINDING_H_
