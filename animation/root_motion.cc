#include "sinew/animation/root_motion.h"

#include "sinew/animation/internal/motion.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

RootMotion Join(RootMotion first, RootMotion second) {
  return internal::Narrow(internal::Widen(first) * internal::Widen(second));
}

Location Move(Location location, RootMotion motion) {
  const Float3 step = Rotate(location.rotation, motion.translation);
  location.x += step.x;
  location.y += step.y;
  location.z += step.z;
  if (motion.yaw != 0) {
    const auto [sine, cosine] = internal::SineAndCosine(motion.yaw / 2);
    location.rotation = Normalize(
        location.rotation * Quaternion{0, static_cast<float>(sine), 0, static_cast<float>(cosine)});
  }
  return location;
}

Float3 ToFloats(double x, double y, double z) {
  return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

RootMotion Difference(Location from, Location to) {
  const Quaternion back = Conjugate(from.rotation);
  const Float3 facing = Rotate(back * to.rotation, {0, 0, 1});
  return {Rotate(back, ToFloats(to.x - from.x, to.y - from.y, to.z - from.z)),
          Atan2(facing.x, facing.z)};
}

Matrix MatrixOf(Location at) {
  return ToMatrix(Transform{ToFloats(at.x, at.y, at.z), at.rotation});
}

}  // namespace

RootMotion Then(const RootMotion& first, const RootMotion& second) {
  return internal::WithIeeeFloats(Join, first, second);
}

Location Moved(const Location& location, const RootMotion& motion) {
  return internal::WithIeeeFloats(Move, location, motion);
}

RootMotion MotionBetween(const Location& from, const Location& to) {
  return internal::WithIeeeFloats(Difference, from, to);
}

Matrix ToMatrix(const Location& location) { return internal::WithIeeeFloats(MatrixOf, location); }

}  // namespace sinew
