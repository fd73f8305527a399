#ifndef SINEW_TESTS_SUPPORT_RANDOM_POSES_H_
#define SINEW_TESTS_SUPPORT_RANDOM_POSES_H_

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "sinew/animation/pose.h"
#include "sinew/base/math/transform.h"
#include "sinew/tests/oracle/poses.h"
#include "sinew/tests/support/same_bits.h"

namespace sinew::testing {

// The same numbers on every machine.
class PoseRandom {
 public:
  explicit PoseRandom(uint64_t seed) : state_(seed) {}

  // From 0 up to `end`.
  int Below(int end) { return static_cast<int>(Next() % static_cast<uint32_t>(end)); }
  float Between(float low, float high) {
    return low + (high - low) * (static_cast<float>(Next() >> 8) * 0x1p-24f);
  }
  Float3 Vector(float low, float high) {
    return {Between(low, high), Between(low, high), Between(low, high)};
  }
  Quaternion Rotation() {
    return Normalize(Quaternion{Between(-1, 1), Between(-1, 1), Between(-1, 1), Between(-1, 1)});
  }
  Transform AnyTransform() { return {Vector(-1, 1), Rotation(), Vector(0.8f, 1.2f)}; }

  oracle::PlainPose AnyPose(const PoseShape& shape) {
    oracle::PlainPose pose;
    for (int i = 0; i < shape.transform_count; ++i) pose.transforms.push_back(AnyTransform());
    for (int i = 0; i < shape.value_count; ++i) pose.values.push_back(Between(-2, 2));
    return pose;
  }

 private:
  uint32_t Next() {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<uint32_t>(state_ >> 32);
  }

  uint64_t state_;
};

// A pose with memory of its own, which starts full of NaNs so that padding that leaks shows.
class OwnedPose {
 public:
  explicit OwnedPose(const PoseShape& shape) : shape_(shape), memory_(shape.storage_size()) {
    for (PoseStorage& storage : memory_) std::memset(&storage, 0xFF, sizeof(storage));
  }
  OwnedPose(const PoseShape& shape, const oracle::PlainPose& plain) : OwnedPose(shape) {
    int channel = 0;
    for (const Transform& transform : plain.transforms) {
      if (!view().SetTransform(channel++, transform).ok()) std::abort();
    }
    for (const float value : plain.values) {
      if (!view().SetValue(channel++, value).ok()) std::abort();
    }
  }

  Pose view() { return Pose(shape_, memory_); }

  oracle::PlainPose plain() {
    oracle::PlainPose plain;
    for (int channel = 0; channel < shape_.channel_count(); ++channel) {
      if (channel < shape_.transform_count) {
        plain.transforms.push_back(view().GetTransform(channel));
      } else {
        plain.values.push_back(view().GetValue(channel));
      }
    }
    return plain;
  }

 private:
  PoseShape shape_;
  std::vector<PoseStorage> memory_;
};

inline bool SameBits(const oracle::PlainPose& a, const oracle::PlainPose& b) {
  return SameBits(a.transforms, b.transforms) && SameBits(a.values, b.values);
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_RANDOM_POSES_H_
