// How transformations are played. Each type is a Corrector, which fills in a job from a Correction.

#ifndef SINEW_ANIMATION_TRANSFORMATIONS_CORRECTOR_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_CORRECTOR_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/transformation.h"
#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/ground.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/animation/root_motion.h"
#include "sinew/base/math/transform.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew::internal {

inline constexpr float kRadiansPerDegree = static_cast<float>(kPi / 180);

// Three numbers that are either fixed or a parameter's.
struct VectorValue {
  using Word = uint64_t;

  bool IsSound(size_t parameter_count) const;

  double constant[3] = {};
  uint64_t parameter = kNone;  // An index into the transformation's names.
  uint64_t is_in_world = 0;    // Else it is in model space.
};

// One transformation of one actor, for one pose. Its numbers are finite, and within kFarthestPoint.
struct Correction {
  float Number(const Value& value) const;
  // Both in model space.
  Float3 Point(const VectorValue& value) const;
  Float3 Direction(const VectorValue& value) const;
  Float3 FromWorld(Float3 direction) const {
    return Rotate(Conjugate(location.rotation), direction);
  }
  bool Keeps(int joint) const {
    return is_kept.empty() || is_kept[static_cast<size_t>(joint)] != 0;
  }

  // It has no pointers or padding, and is all zeros at the start.
  template <typename T>
  T& state() const {
    return *reinterpret_cast<T*>(state_bytes);
  }

  PosedSkeleton body;
  Span<const int> joints;  // For each of the transformation's names. Each has a channel.
  float weight;            // From 0 to 1.
  // For each joint of the skeleton, whether the level of detail keeps it. Empty at full detail.
  Span<const uint8_t> is_kept;

  // Since the last pose: the time, which may be 0 or days, and what takes a point that stood still
  // from that pose's model space to this one's. Teleports, origin shifts and platforms leave no
  // trace in it, so a state that is kept in model space survives them all.
  Ticks step;
  Transform moved;

  Span<const GroundPlane> grounds;  // Under the first joints: see Needs::ground_count.
  Span<PoseStorage> scratch;

  uint8_t* state_bytes;
  const Location& location;
  const Parameter* parameters;
  const uint16_t* parameter_indices;
};

struct CorrectorNeeds {
  uint32_t state_size = 0;    // A multiple of 8.
  uint32_t ground_count = 0;  // The game is asked for the ground under this many first joints.
  uint32_t scratch_size = 0;  // In PoseStorage.
  uint64_t layout = 0;        // Differs if a state means something else, beyond type and joints.
};

class Corrector;

struct CorrectorBehavior {
  Status (*fits)(const Corrector&, const Skeleton&, Span<const int> joints);
  void (*apply)(const Corrector&, const Correction&);
  void (*apply_in_part)(const Corrector&, const Correction&);
  bool (*is_sound)(const Corrector&, const uint8_t* state);
};

// The base of every transformation. Their bytes all start with
//
//   u32 joint_count, parameter_count;  u64 the names of the joints, and of the parameters
//   a Value, the weight
//
// A type has Apply(), and hides Fits(), ApplyInPart() and IsSound() if it needs them.
class Corrector : public Transformation {
 public:
  static constexpr uint32_t kMaxJoints = 1'024, kMaxGrounds = 16, kMostOfAnActor = 64;

  using Needs = CorrectorNeeds;

  Span<const NameHash> joint_names() const { return joint_names_; }
  Span<const NameHash> parameters() const { return parameters_; }
  const Value& weight() const { return *weight_; }
  const Needs& needs() const { return needs_; }
  const CorrectorBehavior& behavior() const { return *behavior_; }

  // Null if it is of another type.
  template <typename T>
  const T* As() const {
    return behavior_ == &kBehavior<T> ? static_cast<const T*>(this) : nullptr;
  }

  // Whether the joints lie in the hierarchy as the type needs.
  Status Fits(const Skeleton&, Span<const int> /*joints*/) const { return {}; }
  // In place of Apply(), when some of the joints are dropped. This one only forgets its state.
  void ApplyInPart(const Correction& correction) const;
  // Whether a state, which may come from anywhere, is safe to play.
  bool IsSound(const uint8_t* /*state*/) const { return true; }

 protected:
  void ReadStart(AssetReader& reader);

  // Ends a Load().
  template <typename T>
  Status Finish(AssetReader& reader, bool is_sound, Needs needs = {}) {
    needs.layout = Mixed(needs.layout, HashName(T::kTypeName));
    behavior_ = &kBehavior<T>;
    return Finish(reader, is_sound, needs);
  }

  // A Value or a VectorValue.
  bool IsValue(const auto& value) const { return value.IsSound(parameters_.size()); }

 private:
  template <typename T>
  static constexpr CorrectorBehavior kBehavior = {
      [](const Corrector& c, const Skeleton& skeleton, Span<const int> joints) {
        return static_cast<const T&>(c).Fits(skeleton, joints);
      },
      [](const Corrector& c, const Correction& correction) {
        static_cast<const T&>(c).Apply(correction);
      },
      [](const Corrector& c, const Correction& correction) {
        static_cast<const T&>(c).ApplyInPart(correction);
      },
      [](const Corrector& c, const uint8_t* state) {
        return static_cast<const T&>(c).IsSound(state);
      },
  };

  Status Finish(AssetReader& reader, bool is_sound, const Needs& needs);

  Span<const NameHash> joint_names_, parameters_;
  const Value* weight_ = nullptr;
  Needs needs_;
};

// For the fixed vectors of a record.
bool AreWithinRange(const double (&numbers)[3]);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_CORRECTOR_H_
