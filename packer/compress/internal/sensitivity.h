#ifndef SINEW_PACKER_COMPRESS_INTERNAL_SENSITIVITY_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_SENSITIVITY_H_

#include <array>
#include <cstddef>
#include <vector>

#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/double_math.h"
#include "sinew/packer/compress/internal/error_measure.h"

namespace sinew::packer::internal {

// A small rigid motion of a joint, in model space: three numbers of turn, then three of shift.
using Twist = std::array<double, 6>;

// What an error in one of a joint's numbers does.
struct Effect {
  // The turn or shift of the joint for each unit of error. Zero for a scale.
  Double3 axis;
  // The summed squares of the errors, in tolerances, for each unit of error squared: what is left
  // once the later numbers have made up for as much as they can.
  double stiffness = 0;
  // Taking this, dotted with the joint's error so far, off the number makes up for that error best.
  Twist gain = {};
};

// Numbers are rounded from the root outward, and each may make up for those before it: an elbow
// puts the hand back where a rounded shoulder moved it from. This works out how, for one pose. It
// is the backward pass of a least-squares solve over the tree, so it takes linear time.
class Sensitivity {
 public:
  Sensitivity(const ErrorMeasure& measure, const Chart& chart);

  // `adjustable` says which numbers may make up for others.
  void Analyse(const Posture& posture, const Numbers& numbers, const std::vector<bool>& adjustable);

  // For the numbers of joints.
  const Effect& operator[](size_t number) const { return effects_[number]; }

 private:
  using Cost = std::array<Twist, 6>;  // A twist t of a joint costs t'Ct.

  // How far from a joint the markers that it carries can lie, in its own units, and the least of
  // their tolerances.
  struct Extent {
    double length = 0;
    double tolerance = 0;
  };

  void AddOwnMarkers(size_t joint, const DoubleMatrix& model);
  void AddToParent(size_t joint, size_t parent, const Posture& posture);

  const ErrorMeasure& measure_;
  const Chart& chart_;
  std::vector<Cost> costs_;
  std::vector<Extent> extents_;
  std::vector<Effect> effects_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_SENSITIVITY_H_
