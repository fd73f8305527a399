#ifndef SINEW_BASE_SIMD_QUAD_MATRIX_H_
#define SINEW_BASE_SIMD_QUAD_MATRIX_H_

// One matrix at a time, with a column in each vector: for work that walks a hierarchy or follows
// indices, where the structure-of-arrays forms would have to gather.

#include "sinew/base/math/matrix.h"
#include "sinew/base/simd/floats.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

struct QuadMatrix {
  Quad x, y, z, translation;
};

SINEW_SIMD_INLINE QuadMatrix LoadMatrix(const Matrix& from) {
  const auto* floats = reinterpret_cast<const float*>(&from);
  return {hn::Load(kQuad, floats), hn::Load(kQuad, floats + 4), hn::Load(kQuad, floats + 8),
          hn::Load(kQuad, floats + 12)};
}

SINEW_SIMD_INLINE void StoreMatrix(const QuadMatrix& m, Matrix& to) {
  auto* floats = reinterpret_cast<float*>(&to);
  hn::Store(m.x, kQuad, floats);
  hn::Store(m.y, kQuad, floats + 4);
  hn::Store(m.z, kQuad, floats + 8);
  hn::Store(m.translation, kQuad, floats + 12);
}

// Each of x, y and z holds one coordinate in all four lanes.
SINEW_SIMD_INLINE Quad TransformVector(const QuadMatrix& m, Quad x, Quad y, Quad z) {
  return m.x * x + m.y * y + m.z * z;
}

// These ignore the last lane of their argument.
SINEW_SIMD_INLINE Quad TransformVector(const QuadMatrix& m, Quad v) {
  return TransformVector(m, hn::Broadcast<0>(v), hn::Broadcast<1>(v), hn::Broadcast<2>(v));
}
SINEW_SIMD_INLINE Quad TransformPoint(const QuadMatrix& m, Quad point) {
  return TransformVector(m, point) + m.translation;
}

// Applies `b`, which must be affine, then `a`.
SINEW_SIMD_INLINE QuadMatrix operator*(const QuadMatrix& a, const QuadMatrix& b) {
  return {TransformVector(a, b.x), TransformVector(a, b.y), TransformVector(a, b.z),
          TransformPoint(a, b.translation)};
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_BASE_SIMD_QUAD_MATRIX_H_
