// Turns that line one direction up with another. To save square roots, none has unit length.

#ifndef SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_

#include "sinew/base/internal/utility.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// The part of a vector that is at right angles to a unit axis.
static constexpr Float3 Across(Float3 vector, Float3 axis) {
  return vector - axis * Dot(vector, axis);
}

inline constexpr float kNearlyInLine = 0.09f;  // The sine of about 5 degrees.

// `across` is the sideways part of a unit vector.
static constexpr bool ShowsADirection(Float3 across) {
  return Dot(across, across) >= kNearlyInLine * kNearlyInLine;
}

// For one that does not: the less there is of it, the more of `other` is added.
static inline Float3 Helped(Float3 across, Float3 other) {
  return across + other * (4 * (kNearlyInLine - Length(across)));
}

// As Rotate(), for a turn of any length. The result is longer by the square of that.
static constexpr Float3 RotateAndScale(Quaternion turn, Float3 v) {
  const Float3 axis = Xyz(turn);
  return v * (turn.w * turn.w - Dot(axis, axis)) +
         (axis * Dot(axis, v) + Cross(axis, v) * turn.w) * 2;
}

// The shortest turn from one unit vector to another. Near half a turn it goes in two steps, to stay
// exact.
static inline Quaternion Swing(Float3 from, Float3 to) {
  const Float3 normal = Cross(from, to);
  const float cosine = Dot(from, to);
  if (cosine > -0.9f) [[likely]]
    return ToQuaternion(ToFloat4(normal, 1 + cosine));
  return ToQuaternion(ToFloat4(-normal, 1 - cosine)) *
         ToQuaternion(ToFloat4(Normalize(Across(normal, from), Perpendicular(from)), 0));
}

// Follows a swing with a turn about the unit `line`, which takes `side` to the pole's side of the
// line and then `twist` further. The swing leaves `side` at right angles to the line.
SINEW_ALWAYS_INLINE static inline Quaternion Roll(Quaternion swing, Float3 line, Float3 side,
                                                  Float3 pole, float twist) {
  if (pole != Float3()) {
    const Float3 from = RotateAndScale(swing, side);
    Float3 to = Across(Normalize(pole), line);
    if (!ShowsADirection(to)) [[unlikely]]
      to = Helped(to, Normalize(from));
    const float cosine = Dot(from, to), sine = Dot(Cross(from, to), line);
    const float length = Sqrt(cosine * cosine + sine * sine);
    // Of the two ways to halve the angle, this picks the one that loses no digits.
    const Float4 roll = cosine >= 0 ? ToFloat4(line * sine, length + cosine)
                                    : ToFloat4(line * (length - cosine), sine);
    if (length > 1e-9f) swing = ToQuaternion(roll) * swing;
  }
  return twist == 0 ? swing : FromAxisAngle(line, twist) * swing;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_
