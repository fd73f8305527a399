#include "sinew/animation/pose.h"

#include "sinew/animation/mesh_binding.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

// The memory holds the Pose in its first PoseStorage, and what that views in the others.
static_assert(sizeof(Pose) <= sizeof(PoseStorage));

size_t PoseBytes(const PoseShape& shape) {
  return (1 + shape.storage_size()) * sizeof(PoseStorage) + alignof(PoseStorage) - 1;
}

sinew_pose* MakePose(PoseShape shape, void* memory) {
  auto* storage = reinterpret_cast<PoseStorage*>(
      static_cast<uint8_t*>(memory) + internal::PaddingFor(memory, alignof(PoseStorage)));
  Pose* made = internal::Construct<Pose>(storage, shape,
                                         Span<PoseStorage>(storage + 1, shape.storage_size()));
  made->SetIdentity();
  return ToC(made);
}

}  // namespace

extern "C" {

size_t sinew_pose_size(const sinew_channels* channels) {
  return channels == nullptr ? 0 : PoseBytes(ToCpp(channels)->pose_shape());
}

sinew_status sinew_pose_init(const sinew_channels* channels, void* memory, size_t size,
                             sinew_pose** pose, sinew_error* error) {
  Call call(error);
  call.RequireResult(pose);
  call.Require(channels, memory);
  call.Check(size >= sinew_pose_size(channels), "the memory is less than sinew_pose_size()");
  return call.Finish([&] { *pose = MakePose(ToCpp(channels)->pose_shape(), memory); });
}

size_t sinew_pose_size_like(const sinew_pose* other) {
  return other == nullptr ? 0 : PoseBytes(ToCpp(other)->shape());
}

sinew_status sinew_pose_init_like(const sinew_pose* other, void* memory, size_t size,
                                  sinew_pose** pose, sinew_error* error) {
  Call call(error);
  call.RequireResult(pose);
  call.Require(other, memory);
  call.Check(size >= sinew_pose_size_like(other), "the memory is less than sinew_pose_size_like()");
  return call.Finish([&] { *pose = MakePose(ToCpp(other)->shape(), memory); });
}

uint64_t sinew_pose_channels_hash(const sinew_pose* pose) {
  return pose == nullptr ? 0 : ToCpp(pose)->channels_hash();
}

sinew_status sinew_pose_get_transform(const sinew_pose* pose, int32_t channel,
                                      sinew_transform* transform, sinew_error* error) {
  Call call(error);
  call.Require(pose, transform);
  call.Check(call.ok() && channel >= 0 && channel < ToCpp(pose)->shape().transform_count,
             "the pose has no such transform channel");
  return call.Finish([&] {
    *transform = __builtin_bit_cast(sinew_transform, ToCpp(pose)->GetTransform(channel));
  });
}

sinew_status sinew_pose_set_transform(sinew_pose* pose, int32_t channel,
                                      const sinew_transform* transform, sinew_error* error) {
  Call call(error);
  call.Require(pose, transform);
  return call.Finish([&] {
    return ToCpp(pose)->SetTransform(channel, __builtin_bit_cast(Transform, *transform));
  });
}

sinew_status sinew_pose_get_value(const sinew_pose* pose, int32_t channel, float* value,
                                  sinew_error* error) {
  Call call(error);
  call.Require(pose, value);
  const PoseShape shape = call.ok() ? ToCpp(pose)->shape() : PoseShape();
  call.Check(channel >= shape.transform_count && channel < shape.channel_count(),
             "the pose has no such value channel");
  return call.Finish([&] { *value = ToCpp(pose)->GetValue(channel); });
}

sinew_status sinew_pose_set_value(sinew_pose* pose, int32_t channel, float value,
                                  sinew_error* error) {
  Call call(error);
  call.Require(pose);
  return call.Finish([&] { return ToCpp(pose)->SetValue(channel, value); });
}

sinew_status sinew_pose_set_identity(sinew_pose* pose, sinew_error* error) {
  Call call(error);
  call.Require(pose);
  return call.Finish([&] { ToCpp(pose)->SetIdentity(); });
}

sinew_status sinew_pose_copy(sinew_pose* to, const sinew_pose* from, sinew_error* error) {
  Call call(error);
  call.Require(to, from);
  return call.Finish([&] { return ToCpp(to)->CopyFrom(*ToCpp(from)); });
}

sinew_status sinew_pose_get_morph_weights(const sinew_pose* pose, const sinew_channels* channels,
                                          const sinew_name* names, size_t count, float* weights,
                                          sinew_error* error) {
  Call call(error);
  call.Require(pose, channels);
  const auto input = call.Array(names, count);
  const auto output = call.Array(weights, count);
  return call.Finish(
      [&] { return ReadMorphWeights(*ToCpp(channels), *ToCpp(pose), input, output); });
}

}  // extern "C"
}  // namespace sinew::c
