// What joint_edits.h does, for the kernels that keep a joint's numbers in registers.

#ifndef SINEW_ANIMATION_JOBS_INTERNAL_QUAD_EDITS_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_QUAD_EDITS_H_

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/simd/quad_matrix.h"
#include "sinew/base/simd/quad_vector.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

SINEW_SIMD_INLINE QuadMatrix MatrixOf(const PosedSkeleton& body, int joint) {
  static constexpr Matrix kIdentity;
  return LoadMatrix(joint == kNoJoint ? kIdentity : body.model[static_cast<size_t>(joint)]);
}

SINEW_SIMD_INLINE QuadVector OriginOf(const PosedSkeleton& body, int joint) {
  return {LoadMatrix(body.model[static_cast<size_t>(joint)]).translation};
}

SINEW_SIMD_INLINE QuadVector operator*(const QuadMatrix& m, QuadVector v) {
  return {TransformVector(m, v.lanes)};
}

// Takes a vector from model space to that of a matrix, or to zero if the matrix flattens space.
class IntoSpace {
 public:
  [[gnu::always_inline]] explicit IntoSpace(const QuadMatrix& m) {
    const QuadVector x = {m.x}, y = {m.y}, z = {m.z};
    const Quad first = Cross(y, z).lanes, second = Cross(z, x).lanes, third = Cross(x, y).lanes;
    const float volume = Dot(x, {first});
    scale_ = Abs(volume) > 1e-24f ? 1 / volume : 0;
    // Those three are the rows of the inverse.
    const Quad low = hn::InterleaveLower(kQuad, first, third);
    const Quad high = hn::InterleaveUpper(kQuad, first, third);
    const Quad middle = hn::InterleaveLower(kQuad, second, second);
    columns_.x = hn::InterleaveLower(kQuad, low, middle);
    columns_.y = hn::InterleaveUpper(kQuad, low, middle);
    columns_.z = hn::InterleaveLower(kQuad, high, hn::Broadcast<2>(second));
  }

  [[gnu::always_inline]] bool mirrors() const { return scale_ < 0; }
  [[gnu::always_inline]] QuadVector operator()(QuadVector v) const { return columns_ * v * scale_; }

 private:
  QuadMatrix columns_;
  float scale_;
};

// A joint's place in the pose. It must have a channel.
class PoseLane {
 public:
  [[gnu::always_inline]] PoseLane(const PosedSkeleton& body, int joint)
      : lane_(PoseAccess::MutableData(body.pose) +
              TransformOffset(static_cast<size_t>(body.skeleton->channel(joint)))) {}

  [[gnu::always_inline]] QuadRotation rotation() const {
    return ToQuad(ReadTransform(lane_).rotation);
  }
  [[gnu::always_inline]] QuadVector scale() const { return ToQuad(ReadTransform(lane_).scale); }

  // By a share of `turn`, which is in the parent's space and may have any length.
  [[gnu::always_inline]] void Turn(QuadRotation turn, float share) const {
    if (share < 1) turn = ToQuad(Nlerp({}, FromQuad(Normalize(turn)), share));
    const Quaternion turned = FromQuad(Normalize(turn * rotation()));
    const float rows[] = {turned.x, turned.y, turned.z, turned.w};
    for (size_t row = 0; row < 4; ++row) lane_[(kRotationRow + row) * kBlockLanes] = rows[row];
  }

 private:
  float* lane_;
};

SINEW_SIMD_INLINE void UpdateMatricesFrom(const PosedSkeleton& body, int joint) {
  const SkeletonTables& tables = SkeletonTables::Of(*body.skeleton);
  LocalToModel({body.skeleton, body.pose, nullptr, body.joint_scales, joint, kNoJoint, body.model},
               {tables.steps, tables.joint_count});
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_QUAD_EDITS_H_
