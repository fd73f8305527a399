#ifndef SINEW_PLATFORM_C_INTERNAL_BODY_H_
#define SINEW_PLATFORM_C_INTERNAL_BODY_H_

#include "sinew/animation/pose.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew_transformations.h"

namespace sinew::c {

// An array of C's, as the C++ type with the same layout.
template <typename Cpp, typename C>
Span<Cpp> ArrayOf(Call& call, C* first, size_t count) {
  static_assert(sizeof(C) == sizeof(Cpp) && alignof(C) == alignof(Cpp));
  if (count != 0) call.Require(first);
  call.Check(reinterpret_cast<uintptr_t>(first) % alignof(C) == 0,
             "an array is not aligned for its type");
  return {reinterpret_cast<Cpp*>(first), call.ok() ? count : 0};
}

inline Float3 ValueOf(sinew_float3 vector) { return __builtin_bit_cast(Float3, vector); }
inline Quaternion ValueOf(sinew_float4 rotation) {
  return __builtin_bit_cast(Quaternion, rotation);
}
inline Transform ValueOf(const sinew_transform& transform) {
  return __builtin_bit_cast(Transform, transform);
}

// Null becomes a view that is not valid, which the job refuses in its own words.
inline ConstPose ViewOf(const sinew_pose* pose) {
  return pose == nullptr ? ConstPose() : *ToCpp(pose);
}
inline Pose ViewOf(sinew_pose* pose) { return pose == nullptr ? Pose() : *ToCpp(pose); }

inline PosedSkeleton ReadBody(Call& call, const sinew_posed_skeleton* theirs) {
  const auto in = call.Read(theirs);
  call.Require(in.skeleton, in.pose);
  return {ToCpp(in.skeleton), ViewOf(in.pose), call.Array(in.model, in.model_count),
          call.Array(in.joint_scales, in.joint_scale_count)};
}

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_BODY_H_
