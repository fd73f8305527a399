// What FBX needs beyond double_math.h. The results are the same on every machine.

#ifndef SINEW_PACKER_IMPORT_FBX_GEOMETRY_MATH_H_
#define SINEW_PACKER_IMPORT_FBX_GEOMETRY_MATH_H_

#include <cstdint>

#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal::fbx {

// The axes in the order in which they turn, numbered as in the file.
enum class RotationOrder : uint8_t { kXyz, kXzy, kYzx, kYxz, kZxy, kZyx };

DoubleQuaternion FromEuler(Double3 degrees, RotationOrder order = RotationOrder::kXyz);
Double3 ToEuler(DoubleQuaternion rotation, RotationOrder order);

// For an exponent from 0 to 1. Keeps the sign of the base, unless the exponent is 0.
double Power(double base, double exponent);

// The rotation that is nearest to the directions of the axes, which must be right-handed.
DoubleQuaternion NearestRotation(DoubleMatrix m);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_GEOMETRY_MATH_H_
