#ifndef SINEW_PACKER_SUPPORT_DOUBLE_MATH_H_
#define SINEW_PACKER_SUPPORT_DOUBLE_MATH_H_

// The packer's geometry, in double precision so that its own rounding is no part of a clip's error.
// The results are the same on every machine. Packed bytes depend on the order of the operations.

#include <cmath>
#include <cstddef>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/trigonometry.h"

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

inline constexpr Double3 kOnes = {1, 1, 1};

static inline Double3 Widen(Float3 v) { return {v.x, v.y, v.z}; }
static inline DoubleQuaternion Widen(Quaternion q) { return {Widen(Xyz(q)), q.w}; }
static inline Float3 Narrow(Double3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

static inline Double3 operator+(Double3 a, Double3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Double3 operator-(Double3 a, Double3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Double3 operator*(Double3 v, double s) { return {v.x * s, v.y * s, v.z * s}; }
static inline Double3 Times(Double3 a, Double3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline bool Equal(Double3 a, Double3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static inline double Dot(Double3 a, Double3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double Length(Double3 v) { return std::sqrt(Dot(v, v)); }
static inline Double3 Cross(Double3 a, Double3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Zero stays zero.
static inline Double3 Unit(Double3 v) {
  const double length = Length(v);
  return length > 0 ? v * (1 / length) : v;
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

// Along the shorter arc. Both have unit length.
static inline DoubleQuaternion Slerp(DoubleQuaternion from, DoubleQuaternion to, double fraction) {
  DoubleQuaternion turn = Conjugate(from) * to;
  if (turn.w < 0) turn = turn * -1;
  const double half = Atan2(Length(turn.xyz), turn.w) * fraction;
  return from * DoubleQuaternion{Unit(turn.xyz) * Sin(half), Cos(half)};
}

// The same for two whose dot product is not negative. Between near keys it needs no trigonometry.
// It rounds otherwise, so changing one for the other changes packed bytes.
static inline DoubleQuaternion QuickSlerp(DoubleQuaternion a, DoubleQuaternion b, double t) {
  const double cosine = Dot(a, b), s = 1 - t;
  if (cosine > 0.98) {  // Four terms of each weight's series in 1 - cosine are exact to 1e-8 here.
    const auto weight = [x = 1 - cosine](double u) {
      return u * (1 + (1 - u * u) * x * (1 / 3.0) *
                          (1 + (4 - u * u) * x * 0.1 * (1 + (9 - u * u) * x * (1 / 21.0))));
    };
    return Normalize(a * weight(s) + b * weight(t));
  }
  const double angle = Acos(cosine);
  return Normalize(a * Sin(s * angle) + b * Sin(t * angle));
}

static inline Double3 TransformVector(const DoubleMatrix& m, Double3 v) {
  return m.axes[0] * v.x + m.axes[1] * v.y + m.axes[2] * v.z;
}

static inline Double3 TransformPoint(const DoubleMatrix& m, Double3 point) {
  return TransformVector(m, point) + m.origin;
}

static inline DoubleMatrix Product(const DoubleMatrix& outer, const DoubleMatrix& inner) {
  return {{TransformVector(outer, inner.axes[0]), TransformVector(outer, inner.axes[1]),
           TransformVector(outer, inner.axes[2])},
          TransformPoint(outer, inner.origin)};
}

static inline double Determinant(const DoubleMatrix& m) {
  return Dot(m.axes[0], Cross(m.axes[1], m.axes[2]));
}

// The inverse transpose of the axes, times their determinant.
static inline DoubleMatrix Cofactors(const DoubleMatrix& m) {
  const auto& [x, y, z] = m.axes;
  return {{Cross(y, z), Cross(z, x), Cross(x, y)}, {}};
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

static inline DoubleMatrix ToMatrix(const DoubleTransform& t) { return DoubleMatrix{} * t; }

// The rotation that does, after a scale with these signs, what `q` does before it.
static inline DoubleQuaternion AfterMirroring(DoubleQuaternion q, Double3 scale) {
  const auto sign = [](double x) { return x < 0 ? -1.0 : 1.0; };
  const Double3 signs = {sign(scale.x), sign(scale.y), sign(scale.z)};
  return {Times(q.xyz, signs) * (signs.x * signs.y * signs.z), q.w};
}

// A child's transform in its parent's parent's space. It is exact if the parent's scale is even.
static inline DoubleTransform Compose(const DoubleTransform& parent, const DoubleTransform& child) {
  return {parent.translation + Rotate(parent.rotation, Times(parent.scale, child.translation)),
          parent.rotation * AfterMirroring(child.rotation, parent.scale),
          Times(parent.scale, child.scale)};
}

// The scale must be even: of one size along each axis, and not zero.
static inline DoubleTransform Inverse(const DoubleTransform& t) {
  const Double3 scale = {1 / t.scale.x, 1 / t.scale.y, 1 / t.scale.z};
  const DoubleQuaternion back = Conjugate(t.rotation);
  return {Times(scale, Rotate(back, t.translation * -1)), AfterMirroring(back, scale), scale};
}

static inline Matrix Narrow(const DoubleMatrix& m) {
  return FromColumns(Narrow(m.axes[0]), Narrow(m.axes[1]), Narrow(m.axes[2]), Narrow(m.origin));
}

static inline Transform Narrow(const DoubleTransform& t) {
  const Float3 axis = Narrow(t.rotation.xyz);
  return {Narrow(t.translation),
          {axis.x, axis.y, axis.z, static_cast<float>(t.rotation.w)},
          Narrow(t.scale)};
}

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_SUPPORT_DOUBLE_MATH_H_
