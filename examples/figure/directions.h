// The examples' characters face +Z, with their left towards +X.

#ifndef SINEW_EXAMPLES_FIGURE_DIRECTIONS_H_
#define SINEW_EXAMPLES_FIGURE_DIRECTIONS_H_

#include "sinew/base/math/quaternion.h"

namespace figure {

inline constexpr float kTurn = 2 * sinew::kPi;
inline constexpr float kDegree = kTurn / 360;

// A positive pitch swings a hanging limb backward, and a positive roll swings it towards +X.
inline sinew::Quaternion Pitch(float angle) { return sinew::FromAxisAngle({1, 0, 0}, angle); }
inline sinew::Quaternion Yaw(float angle) { return sinew::FromAxisAngle({0, 1, 0}, angle); }
inline sinew::Quaternion Roll(float angle) { return sinew::FromAxisAngle({0, 0, 1}, angle); }

struct Side {
  const char* suffix;
  float sign;  // Of x.

  sinew::Float3 Mirror(sinew::Float3 left) const { return {sign * left.x, left.y, left.z}; }
};
inline constexpr Side kSides[] = {{".l", 1}, {".r", -1}};

}  // namespace figure

#endif  // SINEW_EXAMPLES_FIGURE_DIRECTIONS_H_
