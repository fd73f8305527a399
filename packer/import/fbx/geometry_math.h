// What FBX needs beyond double_math.h. The results are the same on every machine.

#ifndef SINEW_PACKER_IMPORT_FBX_GEOMETRY_MATH_H_
#define SINEW_PACKER_IMPORT_FBX_GEOMETRY_MATH_H_

#include <cstdint>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/compress/internal/double_math.h"

namespace sinew::packer::internal::fbx {

inline constexpr Double3 kOnes = {1, 1, 1};

inline Double3 Times(Double3 a, Double3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline bool Equal(Double3 a, Double3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
// Zero stays zero.
Double3 Unit(Double3 v);

// The axes in the order in which they turn, numbered as in the file.
enum class RotationOrder : uint8_t { kXyz, kXzy, kYzx, kYxz, kZxy, kZyx };

DoubleQuaternion FromEuler(Double3 degrees, RotationOrder order = RotationOrder::kXyz);
Double3 ToEuler(DoubleQuaternion rotation, RotationOrder order);

// Along the shorter arc.
DoubleQuaternion Slerp(DoubleQuaternion from, DoubleQuaternion to, double fraction);

// For an exponent from 0 to 1. Keeps the sign of the base, unless the exponent is 0.
double Power(double base, double exponent);

inline DoubleMatrix ToMatrix(const DoubleTransform& transform) {
  return DoubleMatrix{} * transform;
}
inline Double3 TransformPoint(const DoubleMatrix& m, Double3 point) {
  return TransformVector(m, point) + m.origin;
}
DoubleMatrix Product(const DoubleMatrix& outer, const DoubleMatrix& inner);
double Determinant(const DoubleMatrix& m);
// The inverse transpose of the axes, times their determinant.
DoubleMatrix Cofactors(const DoubleMatrix& m);

// The rotation that is nearest to the directions of the axes, which must be right-handed.
DoubleQuaternion NearestRotation(DoubleMatrix m);

Matrix Narrow(const DoubleMatrix& m);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_GEOMETRY_MATH_H_
