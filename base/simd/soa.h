#ifndef SINEW_BASE_SIMD_SOA_H_
#define SINEW_BASE_SIMD_SOA_H_

// Structure-of-arrays maths: each type holds kLanes values, and no lane affects another. The order
// of each sum is part of the result, so changing one changes every pose.

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/simd/floats.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

struct SoaFloat3 {
  Floats x, y, z;
};

struct SoaQuaternion {
  Floats x, y, z, w;
};

struct SoaTransform {
  SoaFloat3 translation;
  SoaQuaternion rotation;
  SoaFloat3 scale;
};

// The columns of an affine matrix, without the last row of 0 0 0 1.
struct SoaMatrix {
  SoaFloat3 x, y, z, translation;
};

// Empty where min is above max.
struct SoaBox {
  SoaFloat3 min, max;
};

// Vectors.

SINEW_SIMD_INLINE SoaFloat3 Splat(const Float3& v) { return {Splat(v.x), Splat(v.y), Splat(v.z)}; }

SINEW_SIMD_INLINE SoaFloat3 operator+(const SoaFloat3& a, const SoaFloat3& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
SINEW_SIMD_INLINE SoaFloat3 operator-(const SoaFloat3& a, const SoaFloat3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
SINEW_SIMD_INLINE SoaFloat3 operator*(const SoaFloat3& a, const SoaFloat3& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
SINEW_SIMD_INLINE SoaFloat3 operator*(const SoaFloat3& v, Floats s) {
  return {v.x * s, v.y * s, v.z * s};
}

SINEW_SIMD_INLINE Floats Dot(const SoaFloat3& a, const SoaFloat3& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
SINEW_SIMD_INLINE SoaFloat3 Cross(const SoaFloat3& a, const SoaFloat3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
SINEW_SIMD_INLINE Floats Length(const SoaFloat3& v) { return ExactSqrt(Dot(v, v)); }

// The length must not be zero.
SINEW_SIMD_INLINE SoaFloat3 Normalize(const SoaFloat3& v) { return v * (Splat(1) / Length(v)); }

SINEW_SIMD_INLINE SoaFloat3 Lerp(const SoaFloat3& a, const SoaFloat3& b, Floats t) {
  return a + (b - a) * t;
}
SINEW_SIMD_INLINE SoaFloat3 Lesser(const SoaFloat3& a, const SoaFloat3& b) {
  return {Lesser(a.x, b.x), Lesser(a.y, b.y), Lesser(a.z, b.z)};
}
SINEW_SIMD_INLINE SoaFloat3 Greater(const SoaFloat3& a, const SoaFloat3& b) {
  return {Greater(a.x, b.x), Greater(a.y, b.y), Greater(a.z, b.z)};
}
SINEW_SIMD_INLINE SoaFloat3 Select(Mask mask, const SoaFloat3& yes, const SoaFloat3& no) {
  return {Select(mask, yes.x, no.x), Select(mask, yes.y, no.y), Select(mask, yes.z, no.z)};
}

// Quaternions.

SINEW_SIMD_INLINE SoaQuaternion Splat(const Quaternion& q) {
  return {Splat(q.x), Splat(q.y), Splat(q.z), Splat(q.w)};
}

SINEW_SIMD_INLINE SoaQuaternion operator+(const SoaQuaternion& a, const SoaQuaternion& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
SINEW_SIMD_INLINE SoaQuaternion operator*(const SoaQuaternion& q, Floats s) {
  return {q.x * s, q.y * s, q.z * s, q.w * s};
}

// Turns by `b`, then by `a`.
SINEW_SIMD_INLINE SoaQuaternion operator*(const SoaQuaternion& a, const SoaQuaternion& b) {
  return {(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
          (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
          (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
          (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)};
}

SINEW_SIMD_INLINE Floats Dot(const SoaQuaternion& a, const SoaQuaternion& b) {
  return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}
SINEW_SIMD_INLINE SoaQuaternion Conjugate(const SoaQuaternion& q) {
  return {hn::Neg(q.x), hn::Neg(q.y), hn::Neg(q.z), q.w};
}

// The length must not be zero.
SINEW_SIMD_INLINE SoaQuaternion Normalize(const SoaQuaternion& q) {
  return q * (Splat(1) / ExactSqrt(Dot(q, q)));
}

// Adds `q` times `weight` to `sum`, with whichever sign of `q` lies nearer to it.
SINEW_SIMD_INLINE SoaQuaternion AddShortWay(const SoaQuaternion& sum, const SoaQuaternion& q,
                                            Floats weight) {
  return sum + q * FlipSign(weight, Dot(sum, q));
}

// Interpolates the short way, whatever the signs.
SINEW_SIMD_INLINE SoaQuaternion Nlerp(const SoaQuaternion& a, const SoaQuaternion& b, Floats t) {
  return Normalize(a * (Splat(1) - t) + b * FlipSign(t, Dot(a, b)));
}

// `q` must have unit length.
SINEW_SIMD_INLINE SoaFloat3 Rotate(const SoaQuaternion& q, const SoaFloat3& v) {
  const SoaFloat3 axis = {q.x, q.y, q.z};
  const SoaFloat3 twice = Cross(axis + axis, v);
  return v + twice * q.w + Cross(axis, twice);
}

SINEW_SIMD_INLINE SoaQuaternion Select(Mask mask, const SoaQuaternion& yes,
                                       const SoaQuaternion& no) {
  return {Select(mask, yes.x, no.x), Select(mask, yes.y, no.y), Select(mask, yes.z, no.z),
          Select(mask, yes.w, no.w)};
}

// Transforms.

SINEW_SIMD_INLINE SoaTransform Splat(const Transform& t) {
  return {Splat(t.translation), Splat(t.rotation), Splat(t.scale)};
}

SINEW_SIMD_INLINE SoaFloat3 TransformPoint(const SoaTransform& t, const SoaFloat3& point) {
  return Rotate(t.rotation, point * t.scale) + t.translation;
}
SINEW_SIMD_INLINE SoaTransform Nlerp(const SoaTransform& a, const SoaTransform& b, Floats t) {
  return {Lerp(a.translation, b.translation, t), Nlerp(a.rotation, b.rotation, t),
          Lerp(a.scale, b.scale, t)};
}
SINEW_SIMD_INLINE SoaTransform Select(Mask mask, const SoaTransform& yes, const SoaTransform& no) {
  return {Select(mask, yes.translation, no.translation), Select(mask, yes.rotation, no.rotation),
          Select(mask, yes.scale, no.scale)};
}

// Matrices.

// Scales, then turns, then moves. The rotation must have unit length.
SINEW_SIMD_INLINE SoaMatrix ToMatrix(const SoaTransform& t) {
  const SoaQuaternion& q = t.rotation;
  const Floats x2 = q.x + q.x, y2 = q.y + q.y, z2 = q.z + q.z;
  const Floats xx = q.x * x2, yy = q.y * y2, zz = q.z * z2;
  const Floats xy = q.x * y2, xz = q.x * z2, yz = q.y * z2;
  const Floats wx = q.w * x2, wy = q.w * y2, wz = q.w * z2;
  const Floats one = Splat(1);
  return {SoaFloat3{one - yy - zz, xy + wz, xz - wy} * t.scale.x,
          SoaFloat3{xy - wz, one - xx - zz, yz + wx} * t.scale.y,
          SoaFloat3{xz + wy, yz - wx, one - xx - yy} * t.scale.z, t.translation};
}

SINEW_SIMD_INLINE SoaFloat3 TransformVector(const SoaMatrix& m, const SoaFloat3& v) {
  return m.x * v.x + m.y * v.y + m.z * v.z;
}
SINEW_SIMD_INLINE SoaFloat3 TransformPoint(const SoaMatrix& m, const SoaFloat3& point) {
  return TransformVector(m, point) + m.translation;
}

// Applies `b`, then `a`.
SINEW_SIMD_INLINE SoaMatrix operator*(const SoaMatrix& a, const SoaMatrix& b) {
  return {TransformVector(a, b.x), TransformVector(a, b.y), TransformVector(a, b.z),
          TransformPoint(a, b.translation)};
}

SINEW_SIMD_INLINE Floats Determinant(const SoaMatrix& m) { return Dot(m.x, Cross(m.y, m.z)); }

// The determinant must not be zero.
SINEW_SIMD_INLINE SoaMatrix Inverse(const SoaMatrix& m) {
  const Floats scale = Splat(1) / Determinant(m);
  const SoaFloat3 a = Cross(m.y, m.z) * scale;
  const SoaFloat3 b = Cross(m.z, m.x) * scale;
  const SoaFloat3 c = Cross(m.x, m.y) * scale;
  const SoaFloat3 back = m.translation * Splat(-1);
  return {{a.x, b.x, c.x},
          {a.y, b.y, c.y},
          {a.z, b.z, c.z},
          {Dot(a, back), Dot(b, back), Dot(c, back)}};
}

SINEW_SIMD_INLINE SoaMatrix Select(Mask mask, const SoaMatrix& yes, const SoaMatrix& no) {
  return {Select(mask, yes.x, no.x), Select(mask, yes.y, no.y), Select(mask, yes.z, no.z),
          Select(mask, yes.translation, no.translation)};
}

// Boxes.

SINEW_SIMD_INLINE SoaBox Merge(const SoaBox& a, const SoaBox& b) {
  return {Lesser(a.min, b.min), Greater(a.max, b.max)};
}
SINEW_SIMD_INLINE SoaBox Merge(const SoaBox& box, const SoaFloat3& point) {
  return Merge(box, SoaBox{point, point});
}

// A point on a face is inside.
SINEW_SIMD_INLINE Mask Contains(const SoaBox& box, const SoaFloat3& point) {
  const Mask x = hn::And(hn::Le(box.min.x, point.x), hn::Le(point.x, box.max.x));
  const Mask y = hn::And(hn::Le(box.min.y, point.y), hn::Le(point.y, box.max.y));
  const Mask z = hn::And(hn::Le(box.min.z, point.z), hn::Le(point.z, box.max.z));
  return hn::And(hn::And(x, y), z);
}

SINEW_SIMD_INLINE SoaBox Select(Mask mask, const SoaBox& yes, const SoaBox& no) {
  return {Select(mask, yes.min, no.min), Select(mask, yes.max, no.max)};
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_BASE_SIMD_SOA_H_
