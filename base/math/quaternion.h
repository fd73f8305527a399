#ifndef SINEW_BASE_MATH_QUATERNION_H_
#define SINEW_BASE_MATH_QUATERNION_H_

#include "sinew/base/math/scalar.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// A rotation; the identity by default. Functions expect unit length unless they say otherwise.
struct Quaternion {
  float x = 0, y = 0, z = 0, w = 1;
};

static constexpr Float3 Xyz(Quaternion q) { return {q.x, q.y, q.z}; }
static constexpr Float4 ToFloat4(Quaternion q) { return {q.x, q.y, q.z, q.w}; }
static constexpr Quaternion ToQuaternion(Float4 v) { return {v.x, v.y, v.z, v.w}; }

// Compares the numbers: `q` and `-q` are the same rotation, but not equal.
static constexpr bool operator==(Quaternion a, Quaternion b) { return ToFloat4(a) == ToFloat4(b); }
static constexpr Quaternion operator-(Quaternion q) { return {-q.x, -q.y, -q.z, -q.w}; }

// Rotates by `b`, then by `a`.
static constexpr Quaternion operator*(Quaternion a, Quaternion b) {
  return {
      a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
      a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

// The inverse rotation.
static constexpr Quaternion Conjugate(Quaternion q) { return {-q.x, -q.y, -q.z, q.w}; }

static constexpr float Dot(Quaternion a, Quaternion b) { return Dot(ToFloat4(a), ToFloat4(b)); }

static inline bool IsFinite(Quaternion q) { return IsFinite(ToFloat4(q)); }

// Takes any length. Zero and NaN give the identity.
static inline Quaternion Normalize(Quaternion q) {
  return ToQuaternion(Normalize(ToFloat4(q), {0, 0, 0, 1}));
}

static constexpr Float3 Rotate(Quaternion q, Float3 v) {
  const Float3 t = Cross(Xyz(q), v) * 2;
  return v + t * q.w + Cross(Xyz(q), t);
}

// Anticlockwise when the axis, of unit length, points at the viewer. In radians.
static inline Quaternion FromAxisAngle(Float3 axis, float angle) {
  return ToQuaternion(ToFloat4(axis * Sin(angle / 2), Cos(angle / 2)));
}

// How far `q` turns, the short way: 0 to pi.
static inline float Angle(Quaternion q) { return 2 * Atan2(Length(Xyz(q)), Abs(q.w)); }

// The axis that goes with Angle(q). X if there is no turn.
static inline Float3 Axis(Quaternion q) { return Normalize(q.w < 0 ? -Xyz(q) : Xyz(q), {1, 0, 0}); }

// The shortest rotation that takes one unit vector to another.
static inline Quaternion RotationBetween(Float3 from, Float3 to) {
  // The halfway vector keeps its precision where 1 + Dot(from, to) would lose it all.
  const Float3 half = from + to;
  const float square = Dot(half, half);
  if (square < 1e-12f) return ToQuaternion(ToFloat4(Perpendicular(from), 0));
  return Normalize(ToQuaternion(ToFloat4(Cross(from, half), square / 2)));
}

// Follows the shorter arc. Cheaper than Slerp, but faster in the middle than at the ends.
static inline Quaternion Nlerp(Quaternion a, Quaternion b, float t) {
  return Normalize(ToQuaternion(Lerp(ToFloat4(a), ToFloat4(Dot(a, b) < 0 ? -b : b), t)));
}

// Follows the shorter arc at a constant speed.
static inline Quaternion Slerp(Quaternion a, Quaternion b, float t) {
  const Quaternion turn = Conjugate(a) * b;
  return a * FromAxisAngle(Axis(turn), Angle(turn) * t);
}

}  // namespace sinew

#endif  // SINEW_BASE_MATH_QUATERNION_H_
