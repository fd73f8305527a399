#ifndef SINEW_ANIMATION_GROUND_H_
#define SINEW_ANIMATION_GROUND_H_

#include <stdint.h>

#include "sinew/base/math/vector.h"

namespace sinew {

// An actor's question about the ground at one place, with the game's answer. An answer stands, as a
// plane, until the game writes another. All of it is in the world, in metres.
struct GroundQuery {
  double x = 0, y = 0, z = 0;  // Asked: where a foot is.

  double height = 0;          // Answered: the ground's y, above or below that place.
  Float3 normal = {0, 1, 0};  // Any length, and pointing up.
  uint32_t has_ground = 0;    // With 0, or with a number that is not finite, there is none.
};

// The ground near a foot, in model space.
struct GroundPlane {
  Float3 point;               // Any on the plane, in metres.
  Float3 normal = {0, 1, 0};  // Unit length.
  bool exists = true;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_GROUND_H_
