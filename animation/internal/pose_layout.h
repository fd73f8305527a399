#ifndef SINEW_ANIMATION_INTERNAL_POSE_LAYOUT_H_
#define SINEW_ANIMATION_INTERNAL_POSE_LAYOUT_H_

// How a pose lies in memory, whatever the vector width. It starts at a multiple of 16 bytes.
//
// Each transform channel has a lane in a block of 16. A block is 10 rows of 16 floats:
//
//   rotation x, y, z, w;  translation x, y, z;  scale x, y, z
//
// The values follow the last block, padded to 16. Padding starts as identity and zero, but jobs
// work on whole vectors and may leave anything there, so it must never reach a result.

#include <stddef.h>

#include "sinew/animation/pose.h"
#include "sinew/base/math/transform.h"

namespace sinew::internal {

inline constexpr size_t kBlockLanes = 16;
inline constexpr size_t kRotationRow = 0;
inline constexpr size_t kTranslationRow = 4;
inline constexpr size_t kScaleRow = 7;
inline constexpr size_t kBlockRows = 10;
inline constexpr size_t kBlockFloats = kBlockRows * kBlockLanes;

static_assert(PoseStorageSize(kBlockLanes) * sizeof(PoseStorage) == kBlockFloats * sizeof(float));

// All offsets count floats from the start of the pose.
static constexpr size_t TransformOffset(size_t channel, size_t row = 0) {
  return channel / kBlockLanes * kBlockFloats + row * kBlockLanes + channel % kBlockLanes;
}

// Where the first value lies.
static constexpr size_t ValuesOffset(size_t transform_count) {
  return (transform_count + kBlockLanes - 1) / kBlockLanes * kBlockFloats;
}

static constexpr size_t PoseFloats(size_t transform_count, size_t value_count) {
  return PoseStorageSize(transform_count, value_count) * kBlockLanes;
}

// `lane` is the pose's start plus a TransformOffset().
static constexpr Transform ReadTransform(const float* lane) {
  const auto row = [lane](size_t index) { return lane[index * kBlockLanes]; };
  return {.translation = {row(4), row(5), row(6)},
          .rotation = {row(0), row(1), row(2), row(3)},
          .scale = {row(7), row(8), row(9)}};
}

static constexpr void WriteTransform(const Transform& t, float* lane) {
  const float rows[kBlockRows] = {t.rotation.x,    t.rotation.y,    t.rotation.z,    t.rotation.w,
                                  t.translation.x, t.translation.y, t.translation.z, t.scale.x,
                                  t.scale.y,       t.scale.z};
  for (size_t row = 0; row < kBlockRows; ++row) lane[row * kBlockLanes] = rows[row];
}

// The way in for jobs and assets.
struct PoseAccess {
  static const float* Data(const ConstPose& pose) { return pose.data_; }
  static float* MutableData(const Pose& pose) { return const_cast<float*>(pose.data_); }

  // `data` holds PoseFloats() floats.
  static ConstPose View(const PoseShape& shape, const float* data) {
    ConstPose pose;
    pose.data_ = data;
    pose.shape_ = shape;
    return pose;
  }
  static Pose View(const PoseShape& shape, float* data) {
    Pose pose;
    pose.data_ = data;
    pose.shape_ = shape;
    return pose;
  }
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_POSE_LAYOUT_H_
