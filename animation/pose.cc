#include "sinew/animation/pose.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"

namespace sinew {
namespace {

using internal::PoseAccess;

// What a pose without channels points at, so that it is valid without memory.
constexpr PoseStorage kNoChannels = {};

bool IsTransformChannel(const PoseShape& shape, int channel) {
  return channel >= 0 && channel < shape.transform_count;
}

bool IsValueChannel(const PoseShape& shape, int channel) {
  return channel >= shape.transform_count && channel < shape.channel_count();
}

size_t ValueOffset(const PoseShape& shape, int channel) {
  return internal::ValuesOffset(shape.transform_count) +
         static_cast<size_t>(channel - shape.transform_count);
}

}  // namespace

ConstPose::ConstPose(const PoseShape& shape, Span<const PoseStorage> memory) {
  if (memory.size() < shape.storage_size()) return;
  data_ = reinterpret_cast<const float*>(memory.empty() ? &kNoChannels : memory.data());
  shape_ = shape;
}

Transform ConstPose::GetTransform(int channel) const {
  if (!IsTransformChannel(shape_, channel)) return {};
  return internal::ReadTransform(data_ + internal::TransformOffset(static_cast<size_t>(channel)));
}

float ConstPose::GetValue(int channel) const {
  return IsValueChannel(shape_, channel) ? data_[ValueOffset(shape_, channel)] : 0;
}

Status Pose::SetTransform(int channel, const Transform& transform) const {
  if (!IsTransformChannel(shape(), channel)) {
    return {StatusCode::kInvalidArgument, "the pose has no such transform channel"};
  }
  const size_t offset = internal::TransformOffset(static_cast<size_t>(channel));
  internal::WriteTransform(transform, PoseAccess::MutableData(*this) + offset);
  return {};
}

Status Pose::SetValue(int channel, float value) const {
  if (!IsValueChannel(shape(), channel)) {
    return {StatusCode::kInvalidArgument, "the pose has no such value channel"};
  }
  PoseAccess::MutableData(*this)[ValueOffset(shape(), channel)] = value;
  return {};
}

void Pose::SetIdentity() const {
  float* data = PoseAccess::MutableData(*this);
  const size_t values = internal::ValuesOffset(shape().transform_count);
  for (size_t row = 0; row < shape().storage_size(); ++row, data += internal::kBlockLanes) {
    const size_t part = row % internal::kBlockRows;
    const bool one = row * internal::kBlockLanes < values &&
                     (part == internal::kRotationRow + 3 || part >= internal::kScaleRow);
    for (size_t lane = 0; lane < internal::kBlockLanes; ++lane) data[lane] = one ? 1.0f : 0.0f;
  }
}

Status Pose::CopyFrom(ConstPose other) const {
  if (!valid() || !other.valid()) return {StatusCode::kInvalidArgument, "a pose is not valid"};
  if (other.shape() != shape()) return {StatusCode::kMismatch, "the poses' channels differ"};
  __builtin_memmove(PoseAccess::MutableData(*this), PoseAccess::Data(other),
                    shape().storage_size() * sizeof(PoseStorage));
  return {};
}

}  // namespace sinew
