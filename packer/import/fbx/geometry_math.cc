#include "sinew/packer/import/fbx/geometry_math.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "sinew/base/math/trigonometry.h"

namespace sinew::packer::internal::fbx {
namespace {

constexpr double kRadiansInDegree = std::numbers::pi / 180;
constexpr size_t kAxesInOrder[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0},
                                      {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};

DoubleQuaternion FromAxes(const DoubleMatrix& m) {
  const auto& [x, y, z] = m.axes;
  // Each is the quaternion times one of its own parts, so the longest is the most exact.
  const DoubleQuaternion multiples[] = {
      {{y.z - z.y, z.x - x.z, x.y - y.x}, 1 + x.x + y.y + z.z},
      {{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z}, y.z - z.y},
      {{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y}, z.x - x.z},
      {{z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z}, x.y - y.x},
  };
  DoubleQuaternion longest = multiples[0];
  for (const DoubleQuaternion& q : multiples) {
    if (Dot(q, q) > Dot(longest, longest)) longest = q;
  }
  return Normalize(longest);
}

}  // namespace

DoubleQuaternion FromEuler(Double3 degrees, RotationOrder order) {
  DoubleQuaternion rotation;
  for (const size_t axis : kAxesInOrder[static_cast<size_t>(order)]) {
    if (degrees[axis] == 0) continue;
    const double half = degrees[axis] * (kRadiansInDegree / 2);
    DoubleQuaternion turn = {{}, Cos(half)};
    turn.xyz[axis] = Sin(half);
    rotation = turn * rotation;
  }
  return rotation;
}

Double3 ToEuler(DoubleQuaternion rotation, RotationOrder order) {
  const auto [first, second, third] = kAxesInOrder[static_cast<size_t>(order)];
  const double sign = second == (first + 1) % 3 ? 1 : -1;
  // The first axis is moved by the two later turns only. What they leave is the first turn.
  const Double3 axis = ToMatrix({.rotation = rotation}).axes[first];
  const double level = std::sqrt(axis[first] * axis[first] + axis[second] * axis[second]);
  Double3 degrees;
  degrees[second] = Atan2(-sign * axis[third], level) / kRadiansInDegree;
  if (level > 1e-9) degrees[third] = Atan2(sign * axis[second], axis[first]) / kRadiansInDegree;
  DoubleQuaternion rest = Conjugate(FromEuler(degrees, order)) * rotation;
  if (rest.w < 0) rest = rest * -1;
  degrees[first] = 2 * Atan2(rest.xyz[first], rest.w) / kRadiansInDegree;
  return degrees;
}

double Power(double base, double exponent) {
  if (exponent >= 1) return base;
  // Each binary digit of the exponent stands for one more square root.
  double power = base < 0 && exponent > 0 ? -1 : 1;
  for (double root = std::abs(base); exponent > 0 && root != 1;) {
    root = std::sqrt(root);
    exponent *= 2;
    if (exponent >= 1) {
      power *= root;
      exponent -= 1;
    }
  }
  return power;
}

DoubleQuaternion NearestRotation(DoubleMatrix m) {
  for (Double3& axis : m.axes) axis = Unit(axis);
  // Averaging with the inverse transpose converges on the rotation of the polar decomposition.
  constexpr int kMaxSteps = 64;
  double change = 1;
  for (int step = 0; step < kMaxSteps && change > 1e-9; ++step) {
    const DoubleMatrix cofactors = Cofactors(m);
    const double determinant = Determinant(m);
    if (!(determinant > 0)) break;
    change = 0;
    for (size_t i = 0; i < 3; ++i) {
      const Double3 mean = (m.axes[i] + cofactors.axes[i] * (1 / determinant)) * 0.5;
      change = std::max(change, Length(mean - m.axes[i]));
      m.axes[i] = mean;
    }
  }
  return FromAxes(m);
}

}  // namespace sinew::packer::internal::fbx
