// Float3 and Quaternion, each in one SIMD vector: for work on one joint at a time. The functions
// mean what their namesakes in base/math do.

#ifndef SINEW_BASE_SIMD_QUAD_VECTOR_H_
#define SINEW_BASE_SIMD_QUAD_VECTOR_H_

#include <float.h>

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/simd/floats.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

struct QuadVector {
  Quad lanes;  // The last never reaches a result.
};

struct QuadRotation {
  Quad lanes;
};

SINEW_SIMD_INLINE Quad MakeQuad(float x, float y, float z, float w) {
  return hn::Dup128VecFromValues(kQuad, x, y, z, w);
}
SINEW_SIMD_INLINE Quad Times(Quad quad, float factor) { return quad * hn::Set(kQuad, factor); }

template <int kLane>
SINEW_SIMD_INLINE float LaneOf(Quad quad) {
  return hn::GetLane(hn::Broadcast<kLane>(quad));
}

SINEW_SIMD_INLINE QuadVector ToQuad(const Float3& v) { return {MakeQuad(v.x, v.y, v.z, 0)}; }
SINEW_SIMD_INLINE Float3 FromQuad(QuadVector v) {
  return {hn::GetLane(v.lanes), LaneOf<1>(v.lanes), LaneOf<2>(v.lanes)};
}
SINEW_SIMD_INLINE QuadRotation ToQuad(const Quaternion& q) {
  return {MakeQuad(q.x, q.y, q.z, q.w)};
}
SINEW_SIMD_INLINE Quaternion FromQuad(QuadRotation q) {
  return {hn::GetLane(q.lanes), LaneOf<1>(q.lanes), LaneOf<2>(q.lanes), LaneOf<3>(q.lanes)};
}

SINEW_SIMD_INLINE QuadVector operator+(QuadVector a, QuadVector b) { return {a.lanes + b.lanes}; }
SINEW_SIMD_INLINE QuadVector operator-(QuadVector a, QuadVector b) { return {a.lanes - b.lanes}; }
SINEW_SIMD_INLINE QuadVector operator*(QuadVector a, QuadVector b) { return {a.lanes * b.lanes}; }
SINEW_SIMD_INLINE QuadVector operator-(QuadVector v) { return {hn::Neg(v.lanes)}; }
SINEW_SIMD_INLINE QuadVector operator*(QuadVector v, float s) { return {Times(v.lanes, s)}; }
SINEW_SIMD_INLINE QuadVector operator/(QuadVector v, float s) {
  return {v.lanes / hn::Set(kQuad, s)};
}

SINEW_SIMD_INLINE float Dot(QuadVector a, QuadVector b) {
  const Quad products = a.lanes * b.lanes;
  return hn::GetLane(products + hn::Broadcast<1>(products) + hn::Broadcast<2>(products));
}

SINEW_SIMD_INLINE Quad Yzx(Quad quad) { return hn::Per4LaneBlockShuffle<3, 0, 2, 1>(quad); }

SINEW_SIMD_INLINE QuadVector Cross(QuadVector a, QuadVector b) {
  return {Yzx(a.lanes * Yzx(b.lanes) - Yzx(a.lanes) * b.lanes)};
}

SINEW_SIMD_INLINE float Length(QuadVector v) { return sinew::Sqrt(Dot(v, v)); }

// Whether a vector with this square of a length can be made a unit long.
SINEW_SIMD_INLINE bool CanNormalize(float square) { return square >= FLT_MIN && square <= FLT_MAX; }

SINEW_SIMD_INLINE QuadVector Normalize(QuadVector v, QuadVector fallback = {hn::Zero(kQuad)}) {
  const float square = Dot(v, v);
  if (!CanNormalize(square)) [[unlikely]]
    return fallback;
  return v / sinew::Sqrt(square);
}

SINEW_SIMD_INLINE QuadVector Perpendicular(QuadVector v) {
  return ToQuad(sinew::Perpendicular(FromQuad(v)));
}

SINEW_SIMD_INLINE QuadVector Xyz(QuadRotation q) { return {q.lanes}; }
SINEW_SIMD_INLINE QuadRotation MakeRotation(QuadVector xyz, float w) {
  return {hn::IfThenElse(hn::FirstN(kQuad, 3), xyz.lanes, hn::Set(kQuad, w))};
}

SINEW_SIMD_INLINE QuadRotation operator*(QuadRotation a, QuadRotation b) {
  const auto flipped = [](Quad quad, Quad signs) { return hn::Xor(quad, signs); };
  const Quad by_x = flipped(hn::Reverse(kQuad, b.lanes), MakeQuad(0, -0.f, 0, -0.f));
  const Quad by_y = flipped(hn::Shuffle1032(b.lanes), MakeQuad(0, 0, -0.f, -0.f));
  const Quad by_z = flipped(hn::Shuffle2301(b.lanes), MakeQuad(-0.f, 0, 0, -0.f));
  return {(hn::Broadcast<3>(a.lanes) * b.lanes + hn::Broadcast<0>(a.lanes) * by_x) +
          (hn::Broadcast<1>(a.lanes) * by_y + hn::Broadcast<2>(a.lanes) * by_z)};
}

SINEW_SIMD_INLINE QuadRotation Normalize(QuadRotation q) {
  Quad square = q.lanes * q.lanes;
  square = square + hn::Shuffle1032(square);
  square = square + hn::Shuffle2301(square);
  if (!CanNormalize(hn::GetLane(square))) [[unlikely]]
    return ToQuad(Quaternion());
  return {q.lanes / ExactSqrt(square)};
}

SINEW_SIMD_INLINE QuadVector Rotate(QuadRotation q, QuadVector v) {
  const QuadVector t = Cross(Xyz(q), v + v);
  return v + t * LaneOf<3>(q.lanes) + Cross(Xyz(q), t);
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_BASE_SIMD_QUAD_VECTOR_H_
