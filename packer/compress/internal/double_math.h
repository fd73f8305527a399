#ifndef SINEW_PACKER_COMPRESS_INTERNAL_DOUBLE_MATH_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_DOUBLE_MATH_H_

// The source is followed in double precision, so that its own rounding is no part of the error.

#include <cmath>
#include <cstddef>

#include "sinew/base/math/transform.h"

namespace sinew::packer::internal {

struct Double3 {
  double& operator[](size_t i) { return i == 0 ? x : i == 1 ? y : z; }
  double operator[](size_t i) const { return i == 0 ? x : i == 1 ? y : z; }

  double x = 0, y = 0, z = 0;
};

struct DoubleQuaternion {
  Double3 xyz;
  double w = 1;
};

struct DoubleTransform {
  Double3 translation;
  DoubleQuaternion rotation;
  Double3 scale = {1, 1, 1};
};

struct DoubleMatrix {
  Double3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  Double3 origin;
};

static inline Double3 Widen(Float3 v) { return {v.x, v.y, v.z}; }
static inline DoubleQuaternion Widen(Quaternion q) { return {Widen(Xyz(q)), q.w}; }
static inline Float3 Narrow(Double3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

static inline Double3 operator+(Double3 a, Double3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Double3 operator-(Double3 a, Double3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Double3 operator*(Double3 v, double s) { return {v.x * s, v.y * s, v.z * s}; }
static inline double Dot(Double3 a, Double3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double Length(Double3 v) { return std::sqrt(Dot(v, v)); }
static inline Double3 Cross(Double3 a, Double3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline DoubleQuaternion operator+(DoubleQuaternion a, DoubleQuaternion b) {
  return {a.xyz + b.xyz, a.w + b.w};
}
static inline DoubleQuaternion operator*(DoubleQuaternion q, double s) {
  return {q.xyz * s, q.w * s};
}
static inline DoubleQuaternion operator*(DoubleQuaternion a, DoubleQuaternion b) {
  return {b.xyz * a.w + a.xyz * b.w + Cross(a.xyz, b.xyz), a.w * b.w - Dot(a.xyz, b.xyz)};
}
static inline double Dot(DoubleQuaternion a, DoubleQuaternion b) {
  return Dot(a.xyz, b.xyz) + a.w * b.w;
}
static inline DoubleQuaternion Conjugate(DoubleQuaternion q) { return {q.xyz * -1, q.w}; }

// Gives `fallback` if there is no length.
static inline DoubleQuaternion Normalize(DoubleQuaternion q, DoubleQuaternion fallback = {}) {
  const double square = Dot(q, q);
  return square > 0 ? q * (1 / std::sqrt(square)) : fallback;
}

static inline Double3 Rotate(DoubleQuaternion q, Double3 v) {
  const Double3 twice = Cross(q.xyz, v) * 2;
  return v + twice * q.w + Cross(q.xyz, twice);
}

static inline Double3 TransformVector(const DoubleMatrix& m, Double3 v) {
  return m.axes[0] * v.x + m.axes[1] * v.y + m.axes[2] * v.z;
}

static inline DoubleMatrix operator*(const DoubleMatrix& parent, const DoubleTransform& t) {
  const auto [x, y, z] = t.rotation.xyz;
  const double w = t.rotation.w;
  const Double3 right = {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)};
  const Double3 up = {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)};
  const Double3 forward = {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)};
  return {{TransformVector(parent, right * t.scale.x), TransformVector(parent, up * t.scale.y),
           TransformVector(parent, forward * t.scale.z)},
          TransformVector(parent, t.translation) + parent.origin};
}

inline Transform Narrow(const DoubleTransform& t) {
  const Float3 axis = Narrow(t.rotation.xyz);
  return {Narrow(t.translation),
          {axis.x, axis.y, axis.z, static_cast<float>(t.rotation.w)},
          Narrow(t.scale)};
}

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_DOUBLE_MATH_H_
