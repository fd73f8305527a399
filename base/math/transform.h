#ifndef SINEW_BASE_MATH_TRANSFORM_H_
#define SINEW_BASE_MATH_TRANSFORM_H_

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// Scales, then rotates, then translates. The identity by default.
struct Transform {
  Float3 translation;
  Quaternion rotation;
  Float3 scale = {1, 1, 1};
};

static constexpr bool operator==(const Transform& a, const Transform& b) {
  return a.translation == b.translation && a.rotation == b.rotation && a.scale == b.scale;
}

static inline bool IsFinite(const Transform& t) {
  return IsFinite(t.translation) && IsFinite(t.rotation) && IsFinite(t.scale);
}

static constexpr Float3 TransformVector(const Transform& t, Float3 vector) {
  return Rotate(t.rotation, vector * t.scale);
}

static constexpr Float3 TransformPoint(const Transform& t, Float3 point) {
  return TransformVector(t, point) + t.translation;
}

// Applies `b`, then `a`. A transform cannot hold shear, so use matrices if `b` rotates and the
// scale of `a` is not uniform.
static constexpr Transform operator*(const Transform& a, const Transform& b) {
  return {TransformPoint(a, b.translation), a.rotation * b.rotation, a.scale * b.scale};
}

// The scale must be uniform, and not zero.
static constexpr Transform Inverse(const Transform& t) {
  Transform inverse = {{}, Conjugate(t.rotation), Float3{1, 1, 1} / t.scale};
  inverse.translation = -TransformVector(inverse, t.translation);
  return inverse;
}

static inline Transform Lerp(const Transform& a, const Transform& b, float t) {
  return {Lerp(a.translation, b.translation, t), Nlerp(a.rotation, b.rotation, t),
          Lerp(a.scale, b.scale, t)};
}

}  // namespace sinew

#endif  // SINEW_BASE_MATH_TRANSFORM_H_
