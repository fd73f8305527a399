#ifndef SINEW_EXAMPLES_GAME_CAST_POSE_H_
#define SINEW_EXAMPLES_GAME_CAST_POSE_H_

#include "sinew/examples/game/cast/expression.h"
#include "sinew/examples/game/cast/geometry.h"

namespace cast {

// Directions of any length, with x outward on either side, y up and z ahead. They do not turn with
// the chest. The elbow must be a little bent.
struct Arm {
  Float3 upper, lower;
  Float3 grip;  // Where a sword in that fist would point.
};

// All but the legs, which follow from the feet. By default it stands ready, left side forward.
// Angles do not add up: each part's are from the way that the whole figure faces.
struct Pose {
  Float3 travel;             // Of the whole figure over the ground. It becomes root motion.
  Float3 hips = {0, -4, 0};  // From their place at rest.
  Angles pelvis = {2, -14};
  Angles chest = {3, -10};
  Angles head;
  Arm left = {{0.55, -1, 0.1}, {-0.25, -0.35, 0.9}, {-0.1, 0.92, 0.35}};
  Arm right = {{0.5, -1, -0.2}, {0.35, -0.5, 0.8}, {0.25, 0.75, 0.65}};
  Expression face;
};

struct Foot {
  Float3 place;  // Of the ground under the ball of the foot.
  float yaw = 0;
  float pitch = 0;  // Above 0 it rolls onto the ball, and below 0 onto the heel.
};

struct Feet {
  Foot& on(Side side) { return side.sign > 0 ? left : right; }
  const Foot& on(Side side) const { return side.sign > 0 ? left : right; }

  Foot left, right;
};

// Every clip that stands starts and ends on these, so no foot slides in a fade between them.
inline constexpr Feet kStance = {{{16, 0, 24}, 6}, {{-20, 0, 2}, -28}};

// Keys Hero's joints, and bends the legs to reach the feet. `heading` turns all but the feet.
void KeyPose(Take& take, const Pose& pose, const Feet& feet, float heading = 0);

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_POSE_H_
