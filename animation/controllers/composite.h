#ifndef SINEW_ANIMATION_CONTROLLERS_COMPOSITE_H_
#define SINEW_ANIMATION_CONTROLLERS_COMPOSITE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/controller.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/internal/mixed_hash.h"
#include "sinew/animation/internal/ranges.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew::internal {

// A graph's limits. Each use of a controller counts.
inline constexpr uint32_t kMaxNodes = 16'384;
inline constexpr uint32_t kMaxDepth = 32;
inline constexpr uint32_t kMaxParameters = 4'096;

// In a record, for an index that is not given.
inline constexpr uint64_t kNone = ~uint64_t{0};

// A number that is either fixed or a parameter's.
struct Value {
  using Word = uint64_t;

  SINEW_ALWAYS_INLINE float In(Use use) const {
    return parameter == kNone ? static_cast<float>(constant) : use.parameter(parameter).value.x;
  }
  bool IsSound(size_t parameter_count) const {
    return parameter == kNone ? Abs(constant) <= kLargestNumber : parameter < parameter_count;
  }

  double constant = 0;
  uint64_t parameter = kNone;  // An index into the controller's names.
};

// For the vectors of a record.
static constexpr Float3 ToFloat3(const double (&numbers)[3]) {
  return {static_cast<float>(numbers[0]), static_cast<float>(numbers[1]),
          static_cast<float>(numbers[2])};
}

// Within the range of a parameter.
static constexpr Float3 Confined(Float3 v) {
  return {Clamp(v.x, -kLargestNumber, kLargestNumber), Clamp(v.y, -kLargestNumber, kLargestNumber),
          Clamp(v.z, -kLargestNumber, kLargestNumber)};
}

// Zeros after an error, so that a record can be used before the status is looked at.
template <typename Record>
const Record& ReadRecord(AssetReader& reader) {
  static constexpr Record kEmpty = {};
  const Span<const Record> records = reader.Array<Record>(1);
  return records.empty() ? kEmpty : records[0];
}

// What binding a controller takes, with all below it.
struct Extent {
  static Extent Of(const Controller& controller);

  uint32_t nodes = 1, depth = 1;
  uint32_t parameter_uses = 0;
};

// The base of every controller but a clip. Their bytes all start with
//
//   u32 child_count, mask_count, parameter_count;  references to the children, then to the masks
//   u64 the names of the parameters
//
// and go on with records made of 8-byte numbers. A type hides those of the functions below that it
// needs: Use describes them.
class Composite : public Controller {
 public:
  static const Composite* From(const Controller& controller) {
    return Behavior::Of(controller) == nullptr ? nullptr
                                               : static_cast<const Composite*>(&controller);
  }

  const ReferenceList<Controller>& children() const { return children_; }
  const ReferenceList<Mask>& masks() const { return masks_; }
  Span<const NameHash> parameters() const { return parameters_; }
  const Extent& extent() const { return extent_; }

  // All that binding needs to know of a type.
  struct Needs {
    uint64_t layout = 0;  // Differs if a state means something else.
    uint32_t state_size = 0;
    uint32_t room = 0;  // For a slot: how many nodes it can play.
    Wrap child_wrap = Wrap::kAsPacked;
    bool cuts = false;  // It may call Graph::Inertialize().
  };
  const Needs& needs() const { return needs_; }

  void Reset(Use use) const;
  bool IsSound(Use) const { return true; }
  void Weigh(Use) const {}
  Gait GetGait(Use) const { return {}; }
  Motion Velocity(Use) const { return {}; }
  double SegmentLength(Use, int64_t, int) const { return 0; }
  Phase PhaseAtStart(Use, int) const { return {}; }
  Travel Follow(Use, const Step&, const Stride&) const { return {}; }

 protected:
  void ReadStart(AssetReader& reader);

  // Ends a Load(). Unless they may differ, the children must all be additive, or none.
  template <typename T>
  Status Finish(AssetReader& reader, bool is_sound, Needs needs, bool children_may_differ = false) {
    needs.layout = Mixed(needs.layout, HashName(T::kTypeName));
    behavior_ = &kBehavior<T>;
    return Finish(reader, is_sound, needs, children_may_differ);
  }

  static bool AreWeights(Span<const float> weights);
  bool IsParameter(uint64_t index) const { return index < parameters_.size(); }
  bool IsValue(const Value& value) const { return value.IsSound(parameters_.size()); }
  // Empty for kNone.
  Span<const float> MaskAt(uint64_t index) const {
    return index == kNone ? Span<const float>() : masks_[static_cast<size_t>(index)]->weights();
  }

  // The size of a T and a weight for each child.
  template <typename T>
  uint32_t SizeWithWeights() const {
    return static_cast<uint32_t>(sizeof(T) + RoundUp(children_.size() * sizeof(float), 8));
  }

 private:
  template <typename T>
  static const T& As(Use use) {
    return *static_cast<const T*>(use.node->asset);
  }

  template <typename T>
  static constexpr Behavior kBehavior = {
      [](Use use) { As<T>(use).Reset(use); },
      [](Use use, const Step& step) { return As<T>(use).Advance(use, step); },
      [](Use use) { return As<T>(use).GetProgress(use); },
      [](Use use, Mixer& mixer) { As<T>(use).Mix(use, mixer); },
      [](Use use) { return As<T>(use).IsSound(use); },
      [](Use use) { As<T>(use).Weigh(use); },
      [](Use use) { return As<T>(use).GetGait(use); },
      [](Use use) { return As<T>(use).Velocity(use); },
      [](Use use, int64_t segment, int count) {
        return As<T>(use).SegmentLength(use, segment, count);
      },
      [](Use use, int count) { return As<T>(use).PhaseAtStart(use, count); },
      [](Use use, const Step& step, const Stride& stride) {
        return As<T>(use).Follow(use, step, stride);
      },
  };

  template <typename T>
  friend const T* AssetAs(const Node& node);

  Status Finish(AssetReader& reader, bool is_sound, const Needs& needs, bool children_may_differ);

  ReferenceList<Controller> children_;
  ReferenceList<Mask> masks_;
  Span<const NameHash> parameters_;
  Extent extent_;
  Needs needs_;
};

// Null if the node is of another type.
template <typename T>
const T* AssetAs(const Node& node) {
  return node.behavior == &Composite::kBehavior<T> ? static_cast<const T*>(node.asset) : nullptr;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_COMPOSITE_H_
