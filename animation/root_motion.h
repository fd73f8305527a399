#ifndef SINEW_ANIMATION_ROOT_MOTION_H_
#define SINEW_ANIMATION_ROOT_MOTION_H_

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// How far a character goes in some time: it moves, and then turns where it stands.
struct RootMotion {
  Float3 translation;  // In metres, in the character's space before the motion.
  float yaw = 0;       // In radians about +Y, so +Z turns towards +X. It may exceed a whole turn.
};

// One motion and then the next.
RootMotion Then(const RootMotion& first, const RootMotion& second);

// Where a character is in the world. The doubles keep a small step exact far from the origin.
struct Location {
  double x = 0, y = 0, z = 0;  // In metres.
  Quaternion rotation;         // Unit length. A character faces +Z.
};

Location Moved(const Location& location, const RootMotion& motion);

// The motion from one to the other, with the shorter turn.
RootMotion MotionBetween(const Location& from, const Location& to);

// From model space to the world's.
Matrix ToMatrix(const Location& location);

}  // namespace sinew

#endif  // SINEW_ANIMATION_ROOT_MOTION_H_
