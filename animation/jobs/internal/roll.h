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

// `across` is the sideways part of a unit vector. As that shrinks to nothing, and so stops showing
// a direction, `other` takes its place.
inline constexpr float kNearlyInLine = 0.09f;  // The sine of about 5 degrees.
static inline Float3 DirectionOr(Float3 across, Float3 other) {
  return Normalize(across + other * (4 * Max(kNearlyInLine - Length(across), 0.f)), other);
}

// The turn about a unit axis that takes `side` to the pole's side of it, and then `twist` further.
static inline Quaternion Roll(Float3 axis, Float3 side, Float3 pole, float twist) {
  Quaternion roll;
  if (pole != Float3()) {
    const Float3 from = Normalize(Across(side, axis)),
                 to = DirectionOr(Across(Normalize(pole), axis), from);
    const float cosine = Dot(from, to), sine = Dot(Cross(from, to), axis);
    // Of the two ways to halve the angle, this picks the one that loses no digits.
    roll = Normalize(ToQuaternion(cosine >= 0 ? ToFloat4(axis * sine, 1 + cosine)
                                              : ToFloat4(axis * (1 - cosine), sine)));
  }
  return twist == 0 ? roll : FromAxisAngle(axis, twist) * roll;
}

// The shortest turn from one unit vector to another. Opposite ones take half a turn about `axis`,
// which is at right angles to the first. That keeps the result exact right up to there.
static inline Quaternion Swing(Float3 from, Float3 to, Float3 axis) {
  const auto between = [](Float3 a, Float3 b) {
    return Normalize(ToQuaternion(ToFloat4(Cross(a, b), 1 + Dot(a, b))));
  };
  if (Dot(from, to) > -0.9f) return between(from, to);
  const Float3 normal = Normalize(Across(Cross(from, to), from));
  return between(-from, to) * ToQuaternion(ToFloat4(normal == Float3() ? axis : normal, 0));
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_
