#ifndef SINEW_ANIMATION_POSE_H_
#define SINEW_ANIMATION_POSE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/status.h"

namespace sinew {

namespace internal {
struct PoseAccess;
}

// The memory of a pose is an array of these, wherever you like:
//
//   std::vector<PoseStorage> memory(skeleton.pose_shape().storage_size());
//   PoseStorage memory[PoseStorageSize(80, 50)];  // Up to 80 transforms and 50 values.
//   Pose pose(skeleton.pose_shape(), memory);
struct alignas(64) PoseStorage {
  float opaque[16];
};

// How many PoseStorage hold a pose with up to these many channels of each kind.
constexpr size_t PoseStorageSize(size_t transform_count, size_t value_count = 0) {
  return (transform_count + 15) / 16 * 10 + (value_count + 15) / 16;
}

// What poses must share to go into one job. Channels and skeletons give theirs.
struct PoseShape {
  uint64_t channels_hash = 0;    // Of the channels' names and types.
  uint16_t transform_count = 0;  // Channels from 0 up to this are transforms,
  uint16_t value_count = 0;      // and this many after them are values.

  constexpr int channel_count() const { return transform_count + value_count; }
  constexpr size_t storage_size() const { return PoseStorageSize(transform_count, value_count); }

  constexpr bool operator==(const PoseShape&) const = default;
};

// A read-only view of a local pose: a transform or a value for each channel. Pass it by value.
class ConstPose {
 public:
  // Not valid, so jobs refuse it.
  constexpr ConstPose() = default;
  // Leaves the memory as it is. If there is too little, the view is not valid.
  ConstPose(const PoseShape& shape, Span<const PoseStorage> memory);

  bool valid() const { return data_ != nullptr; }
  const PoseShape& shape() const { return shape_; }
  uint64_t channels_hash() const { return shape_.channels_hash; }

  // In the parent joint's space. Identity if there is no such transform channel.
  Transform GetTransform(int channel) const;
  // Zero if there is no such value channel.
  float GetValue(int channel) const;

 private:
  friend struct internal::PoseAccess;

  const float* data_ = nullptr;
  PoseShape shape_;
};

// A view that can also write. Like a span, it does so even when the view itself is const.
class Pose : public ConstPose {
 public:
  constexpr Pose() = default;
  // Leaves the memory as it is: fill it with a job, CopyFrom() or SetIdentity() before reading it.
  Pose(const PoseShape& shape, Span<PoseStorage> memory)
      : ConstPose(shape, Span<const PoseStorage>(memory.data(), memory.size())) {}

  // These fail if there is no such channel of that kind. The rotation must have unit length.
  Status SetTransform(int channel, const Transform& transform) const;
  Status SetValue(int channel, float value) const;

  // Sets every transform to identity and every value to zero: an additive layer that does nothing.
  void SetIdentity() const;
  Status CopyFrom(ConstPose other) const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_POSE_H_
