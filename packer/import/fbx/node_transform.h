// How the many transform properties of a node become one translation, rotation and scale.

#ifndef SINEW_PACKER_IMPORT_FBX_NODE_TRANSFORM_H_
#define SINEW_PACKER_IMPORT_FBX_NODE_TRANSFORM_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/import/fbx/geometry_math.h"
#include "sinew/packer/import/fbx/take.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal::fbx {

// What a node hands down to its children.
struct Heritage {
  // Whether every kind of inheritance gives the same result, or one that only differs by a factor.
  bool IsPlain() const;

  Double3 received_scale = kOnes;  // What it took over axis by axis from its ancestors.
  Double3 scale = kOnes;           // That times its own.
  // The shear that its joint could not hold: the node's true matrix is the joint's times this.
  DoubleMatrix lost_shear;
  bool has_lost_shear = false;
};

struct NodePose {
  DoubleTransform local;  // In the file's units, and in the space of the parent's joint.
  Heritage heritage;
  double misfit = 0;  // How far `local` leaves an axis of the node off, over the axis's length.
};

// One node through one take.
class NodeTransform {
 public:
  NodeTransform(const Object& node, const Take& take);

  // `parent` is the parent's at the same time, or the default for a root.
  NodePose At(Tick time, const Heritage& parent) const;
  // The same as At().heritage, with less work.
  Heritage HeritageAt(Tick time, const Heritage& parent) const;

  // Whether the take keys the node, or holds it away from its rest.
  bool IsAnimated() const;
  // These two only tell of the node's own properties.
  bool IsKeyed(Property part) const;
  void AddMovingCurves(Property part, CurveList& curves) const;
  // Whether the parent's scale acts on the node in another way than matrices do.
  bool compensates() const { return inheritance_ != Inheritance::kMatrix; }
  RotationOrder order() const { return order_; }

 private:
  // Numbered as in the file.
  enum class Inheritance : uint8_t {
    kAxisByAxis,  // The parent's scale acts along the node's own axes.
    kMatrix,
    kNone,  // The parent's own scale only moves the node: Maya's segment scale compensate.
  };
  enum Input : uint8_t {
    kTranslation,
    kRotationOffset,
    kRotationPivot,
    kScalingOffset,
    kScalingPivot,
    kPreRotation,
    kRotation,
    kPostRotation,
    kScaling,
    kInputCount
  };

  bool Affects(size_t input, Property part) const;
  DoubleTransform OwnTransform(Tick time) const;
  Double3 ReceivedScale(const Heritage& parent) const;

  std::array<AnimatedProperty, kInputCount> inputs_;
  RotationOrder order_ = RotationOrder::kXyz;
  Inheritance inheritance_ = Inheritance::kMatrix;
  bool has_pivots_ = false;
};

// Collects the joints that can't hold their node's transform, for one warning.
class Misfits {
 public:
  void Add(const std::string& joint, double misfit);
  // `when` is such as "at rest".
  void Report(const Record& place, const std::string& when, Ledger& ledger);

 private:
  std::vector<std::pair<double, std::string>> joints_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_NODE_TRANSFORM_H_
