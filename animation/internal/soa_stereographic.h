#ifndef SINEW_ANIMATION_INTERNAL_SOA_STEREOGRAPHIC_H_
#define SINEW_ANIMATION_INTERNAL_SOA_STEREOGRAPHIC_H_

// From a clip's numbers to a rotation. The packer searches through this same code.

#include "sinew/animation/internal/clip_format.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

struct ScaledQuaternion {
  SoaQuaternion quaternion;
  Floats length;
};

// The point `radius * tan(angle / 4)` along an axis stands for a turn about it. Unlike other ways
// to drop a quaternion's fourth number, this one gives the length with no square root.
SINEW_SIMD_INLINE ScaledQuaternion Unproject(const SoaFloat3& point, float radius) {
  const Floats height = Dot(point, point) * Splat(0.5f / radius);
  const Floats half = Splat(0.5f * radius);
  return {{point.x, point.y, point.z, half - height}, half + height};
}

SINEW_SIMD_INLINE SoaQuaternion TurnFromCentre(const SoaFloat3& centre, const SoaFloat3& turn) {
  const ScaledQuaternion a = Unproject(centre, kCentreRadius);
  const ScaledQuaternion b = Unproject(turn, kTurnRadius);
  return a.quaternion * b.quaternion * (Splat(1) / (a.length * b.length));
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_ANIMATION_INTERNAL_SOA_STEREOGRAPHIC_H_
