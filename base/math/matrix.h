#ifndef SINEW_BASE_MATH_MATRIX_H_
#define SINEW_BASE_MATH_MATRIX_H_

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// An affine map, column-major as in glTF: the X, Y and Z axes with w = 0, then the translation
// with w = 1. The identity by default.
struct alignas(16) Matrix {
  Float4 columns[4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
};

static constexpr bool operator==(const Matrix& a, const Matrix& b) {
  return a.columns[0] == b.columns[0] && a.columns[1] == b.columns[1] &&
         a.columns[2] == b.columns[2] && a.columns[3] == b.columns[3];
}

static inline bool IsFinite(const Matrix& m) {
  return IsFinite(m.columns[0]) && IsFinite(m.columns[1]) && IsFinite(m.columns[2]) &&
         IsFinite(m.columns[3]);
}

static constexpr Matrix FromColumns(Float3 x, Float3 y, Float3 z, Float3 translation) {
  return {{ToFloat4(x, 0), ToFloat4(y, 0), ToFloat4(z, 0), ToFloat4(translation, 1)}};
}

static constexpr Float3 Translation(const Matrix& m) { return Xyz(m.columns[3]); }

static constexpr Float3 TransformVector(const Matrix& m, Float3 vector) {
  return Xyz(m.columns[0] * vector.x + m.columns[1] * vector.y + m.columns[2] * vector.z);
}

static constexpr Float3 TransformPoint(const Matrix& m, Float3 point) {
  return TransformVector(m, point) + Translation(m);
}

// Applies `b`, then `a`.
static constexpr Matrix operator*(const Matrix& a, const Matrix& b) {
  return FromColumns(TransformVector(a, Xyz(b.columns[0])), TransformVector(a, Xyz(b.columns[1])),
                     TransformVector(a, Xyz(b.columns[2])), TransformPoint(a, Translation(b)));
}

// Negative if the matrix mirrors.
static constexpr float Determinant(const Matrix& m) {
  return Dot(Xyz(m.columns[0]), Cross(Xyz(m.columns[1]), Xyz(m.columns[2])));
}

static constexpr Matrix ToMatrix(const Transform& t) {
  const auto [x, y, z, w] = t.rotation;
  return FromColumns(
      Float3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * t.scale.x,
      Float3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * t.scale.y,
      Float3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * t.scale.z,
      t.translation);
}

// Returns false, and leaves `inverse` alone, if the matrix flattens space or is not finite.
// `inverse` may point to `m`.
[[nodiscard]] bool Invert(const Matrix& m, Matrix* inverse);

// The transform whose matrix is `m`. A mirror becomes one negative scale, on the axis that leaves
// the least rotation. A zero scale is fine. Shear is lost: compare ToMatrix() of the result with
// `m` to find out.
Transform Decompose(const Matrix& m);

}  // namespace sinew

#endif  // SINEW_BASE_MATH_MATRIX_H_
