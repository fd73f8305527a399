// A rotation as a twist about X, and then a swing about an axis in the YZ plane. Each of the three
// is measured as 4 tan(angle / 4). That is near the angle, and needs no trigonometry.

#ifndef SINEW_ANIMATION_JOBS_INTERNAL_JOINT_ANGLES_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_JOINT_ANGLES_H_

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// The vector lies along the axis, and its length is the angle in radians.
static inline Quaternion FromTurnVector(Float3 turn) {
  return FromAxisAngle(Normalize(turn, {1, 0, 0}), Length(turn));
}

static inline float MeasureOfAngle(float angle) { return 4 * Tan(angle / 4); }

// `measure` lies along the axis.
static inline Quaternion TurnOfMeasure(Float3 measure) {
  const float square = Dot(measure, measure) / 16;
  return ToQuaternion(ToFloat4(measure / 2, 1 - square) / (1 + square));
}

static inline Float3 MeasureOfTurn(Quaternion turn) {
  return Xyz(turn) * ((turn.w < 0 ? -4.0f : 4.0f) / (1 + Abs(turn.w)));
}

static inline Quaternion FromTwistAndSwing(Float3 measures) {
  return TurnOfMeasure({0, measures.y, measures.z}) * TurnOfMeasure({measures.x, 0, 0});
}

static inline Float3 ToTwistAndSwing(Quaternion rotation) {
  const Quaternion twist = Normalize(Quaternion{rotation.x, 0, 0, rotation.w});
  const Float3 swing = MeasureOfTurn(rotation * Conjugate(twist));
  return {MeasureOfTurn(twist).x, swing.y, swing.z};
}

// The angular velocity of FromTwistAndSwing() as one of the measures grows.
static inline Float3 SpinOf(Float3 measures, int which) {
  const Float3 swing = {0, measures.y, measures.z};
  if (which == 0)
    return Rotate(TurnOfMeasure(swing), {1, 0, 0}) / (1 + measures.x * measures.x / 16);
  const Float3 s = swing / 4, axis = which == 1 ? Float3{0, 1, 0} : Float3{0, 0, 1};
  const float square = Dot(s, s);
  return (axis * (1 - square) + (Cross(s, axis) + s * Dot(s, axis)) * 2) /
         ((1 + square) * (1 + square));
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_JOINT_ANGLES_H_
