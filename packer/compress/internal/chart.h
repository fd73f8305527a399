#ifndef SINEW_PACKER_COMPRESS_INTERNAL_CHART_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_CHART_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/packer/compress/internal/kernels/joint.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

// A pose as the clip stores and interpolates it: nine for each joint, then the values.
using Numbers = std::vector<double>;

using sinew::internal::kJointSlots;
using sinew::internal::kScaleSlot;
using sinew::internal::kTranslationSlot;
using sinew::internal::kTurnSlot;

// Maps poses to numbers and back. Each keyed rotation is measured from a centre, chosen so that
// the numbers stay small and a straight line through them is close to the shortest arc.
class Chart {
 public:
  using PackedCentre = std::array<int16_t, 3>;

  Chart(const Rig& rig, const SourceClip& source);

  size_t number_count() const { return centres_.size() * kJointSlots + value_count_; }
  // Empty if the joint's rotation is not keyed.
  const std::optional<PackedCentre>& packed_centre(size_t joint) const { return packed_[joint]; }

  void ToNumbers(const LocalPose& pose, Numbers& numbers) const;
  void ToPose(const Numbers& numbers, LocalPose& pose) const;

 private:
  std::vector<DoubleQuaternion> centres_;
  std::vector<std::optional<PackedCentre>> packed_;
  size_t value_count_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_CHART_H_
