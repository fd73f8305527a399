// Turns that line one direction up with another. To save square roots, none has unit length.

#ifndef SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_

#include "sinew/base/simd/quad_vector.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

// The part of a vector that is at right angles to a unit axis.
SINEW_SIMD_INLINE QuadVector Across(QuadVector vector, QuadVector axis) {
  return vector - axis * Dot(vector, axis);
}

inline constexpr float kNearlyInLine = 0.09f;  // The sine of about 5 degrees.

// `across` is the sideways part of a unit vector.
SINEW_SIMD_INLINE bool ShowsADirection(QuadVector across) {
  return Dot(across, across) >= kNearlyInLine * kNearlyInLine;
}

// For one that does not: the less there is of it, the more of `other` is added.
SINEW_SIMD_INLINE QuadVector Helped(QuadVector across, QuadVector other) {
  return across + other * (4 * (kNearlyInLine - Length(across)));
}

// As Rotate(), for a turn of any length. The result is longer by the square of that.
SINEW_SIMD_INLINE QuadVector RotateAndScale(QuadRotation turn, QuadVector v) {
  const QuadVector axis = Xyz(turn), twice = v + v;
  const float w = LaneOf<3>(turn.lanes);
  return v * (w * w - Dot(axis, axis)) + (axis * Dot(axis, twice) + Cross(axis, twice) * w);
}

// The shortest turn from one unit vector to another. Near half a turn it goes in two steps, to stay
// exact.
SINEW_SIMD_INLINE QuadRotation Swing(QuadVector from, QuadVector to) {
  const QuadVector normal = Cross(from, to);
  const float cosine = Dot(from, to);
  if (cosine > -0.9f) [[likely]]
    return MakeRotation(normal, 1 + cosine);
  return MakeRotation(-normal, 1 - cosine) *
         MakeRotation(Normalize(Across(normal, from), Perpendicular(from)), 0);
}

// Follows a swing with a turn about the unit `line`, which takes `side` to the pole's side of the
// line and then `twist` further. The swing leaves `side` at right angles to the line.
SINEW_SIMD_INLINE QuadRotation Roll(QuadRotation swing, QuadVector line, QuadVector side,
                                    QuadVector pole, float twist) {
  if (Dot(pole, pole) > 0) {
    const QuadVector from = RotateAndScale(swing, side);
    QuadVector to = Across(Normalize(pole), line);
    if (!ShowsADirection(to)) [[unlikely]]
      to = Helped(to, Normalize(from));
    const float cosine = Dot(from, to), sine = Dot(from, Cross(to, line));
    const float length = Sqrt(cosine * cosine + sine * sine);
    // Of the two ways to halve the angle, this picks the one that loses no digits.
    const QuadRotation roll = cosine >= 0 ? MakeRotation(line * sine, length + cosine)
                                          : MakeRotation(line * (length - cosine), sine);
    if (length > 1e-9f) swing = roll * swing;
  }
  return twist == 0 ? swing : ToQuad(FromAxisAngle(FromQuad(line), twist)) * swing;
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_ROLL_H_
