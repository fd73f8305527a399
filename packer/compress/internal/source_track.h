#ifndef SINEW_PACKER_COMPRESS_INTERNAL_SOURCE_TRACK_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_SOURCE_TRACK_H_

#include <cstddef>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

// Where a time falls among a track's keys.
struct KeySpan {
  static KeySpan At(const std::vector<Ticks>& keys, Ticks time);

  size_t key = 0;       // The last at or before the time, or else the first.
  double fraction = 0;  // Of the way to the next.
  double seconds = 0;   // From that key to the next.
};

// The curve through one track's keys.
class SourceTrack {
 public:
  explicit SourceTrack(const RawTrack& track);

  Property property() const { return property_; }
  Interpolation interpolation() const { return interpolation_; }
  size_t key_count() const { return numbers_.size() / stride_; }

  bool IsConstant() const;
  bool KeysDiffer(size_t a, size_t b) const;

  // For the other properties. A value is in x.
  Double3 Vector(const KeySpan& span) const;
  // Has unit length, and a sign that does not flip between linear keys.
  DoubleQuaternion Rotation(const KeySpan& span) const;

 private:
  // Any property, held as a quaternion with zeros after its numbers.
  DoubleQuaternion Numbers(size_t offset) const;
  DoubleQuaternion Key(size_t key) const;
  DoubleQuaternion Hermite(const KeySpan& span) const;

  Property property_;
  Interpolation interpolation_;
  size_t width_;
  size_t stride_;
  std::vector<float> numbers_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_SOURCE_TRACK_H_
