#ifndef SINEW_PACKER_COMPRESS_INTERNAL_ERROR_MEASURE_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_ERROR_MEASURE_H_

#include <cstddef>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

struct Posture {
  LocalPose local;
  std::vector<DoubleMatrix> model;
};

// The error of docs/compression.md: how far a joint, or a *marker* either way along one of its
// axes, lies from where the source puts it.
class ErrorMeasure {
 public:
  // Both must outlive the measure.
  ErrorMeasure(const Rig& rig, const SourceClip& source);

  const Rig& rig() const { return rig_; }
  const SourceClip& source() const { return source_; }

  // How far along each of its axes the joint's markers lie, in its own units.
  const Double3& markers(size_t joint) const { return markers_[joint]; }

  void PoseSource(Ticks time, Posture& posture) const;
  // Fills in `model` from `local`.
  void ToModel(Posture& posture) const;

  // Gives the distance for each joint and then each value, as a multiple of its tolerance. One that
  // is not a number is infinite.
  void Compare(const Posture& a, const Posture& b, std::vector<double>& distances) const;

 private:
  const Rig& rig_;
  const SourceClip& source_;
  std::vector<Double3> markers_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_ERROR_MEASURE_H_
