#ifndef SINEW_ANIMATION_INTERNAL_REST_MATRIX_H_
#define SINEW_ANIMATION_INTERNAL_REST_MATRIX_H_

#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"

namespace sinew::internal {

// A joint's matrix in model space, in the rest pose. The identity for kNoJoint.
static inline Matrix RestMatrix(const Skeleton& skeleton, int joint,
                                Span<const Float3> joint_scales = {}) {
  Matrix matrix;
  for (; joint != kNoJoint; joint = skeleton.parent(joint)) {
    Transform rest = skeleton.rest_transform(joint);
    if (!joint_scales.empty()) rest.scale = rest.scale * joint_scales[static_cast<size_t>(joint)];
    matrix = ToMatrix(rest) * matrix;
  }
  return matrix;
}

// The vector lies along the axis, and its length is the angle in radians.
static inline Quaternion FromTurnVector(Float3 turn) {
  return FromAxisAngle(Normalize(turn, {1, 0, 0}), Length(turn));
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_REST_MATRIX_H_
