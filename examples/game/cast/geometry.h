// The cast is described in centimetres and degrees.

#ifndef SINEW_EXAMPLES_GAME_CAST_GEOMETRY_H_
#define SINEW_EXAMPLES_GAME_CAST_GEOMETRY_H_

#include "sinew/base/math/transform.h"
#include "sinew/examples/figure/directions.h"
#include "sinew/examples/figure/take.h"

namespace cast {

using namespace sinew;
using namespace figure;

inline constexpr float kCentimetre = 0.01f;
inline constexpr Side kLeft = kSides[0], kRight = kSides[1];

// Of something upright: pitch leans it forward, yaw turns it left, and roll leans it right.
struct Angles {
  float pitch = 0, yaw = 0, roll = 0;
};

inline Quaternion Turned(Angles angles) {
  return Yaw(angles.yaw * kDegree) * Pitch(angles.pitch * kDegree) * Roll(angles.roll * kDegree);
}

// Points -Y along `down`, and +Z as near to `forward` as it can then come.
inline Quaternion Pointing(Float3 down, Float3 forward) {
  const Quaternion swing = RotationBetween({0, -1, 0}, Normalize(down));
  const Float3 seen = Rotate(Conjugate(swing), forward);
  return swing * Yaw(Atan2(seen.x, seen.z));
}

// Eases from 0 to 1 as `x` goes from `start` to `end`.
inline float Ramp(float x, float start, float end) {
  return Ease(Clamp((x - start) / (end - start), 0, 1));
}

// Rises from 0 to 1 and falls again as `t` goes from 0 to 1.
inline float Arch(float t) { return t > 0 && t < 1 ? 4 * t * (1 - t) : 0; }

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_GEOMETRY_H_
