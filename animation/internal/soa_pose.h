#ifndef SINEW_ANIMATION_INTERNAL_SOA_POSE_H_
#define SINEW_ANIMATION_INTERNAL_SOA_POSE_H_

// Moves kLanes transforms between a pose and registers. `lanes` is the pose's start plus the
// TransformOffset() of a multiple of kLanes.

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

SINEW_SIMD_INLINE Floats LoadRow(const float* lanes, size_t row) {
  return LoadFloats(lanes + row * kBlockLanes);
}
SINEW_SIMD_INLINE void StoreRow(Floats value, float* lanes, size_t row) {
  StoreFloats(value, lanes + row * kBlockLanes);
}

// `row` is kTranslationRow or kScaleRow.
SINEW_SIMD_INLINE SoaFloat3 LoadFloat3(const float* lanes, size_t row) {
  return {LoadRow(lanes, row), LoadRow(lanes, row + 1), LoadRow(lanes, row + 2)};
}
SINEW_SIMD_INLINE void StoreFloat3(const SoaFloat3& v, float* lanes, size_t row) {
  StoreRow(v.x, lanes, row);
  StoreRow(v.y, lanes, row + 1);
  StoreRow(v.z, lanes, row + 2);
}

SINEW_SIMD_INLINE SoaQuaternion LoadRotation(const float* lanes) {
  return {LoadRow(lanes, kRotationRow), LoadRow(lanes, kRotationRow + 1),
          LoadRow(lanes, kRotationRow + 2), LoadRow(lanes, kRotationRow + 3)};
}
SINEW_SIMD_INLINE void StoreRotation(const SoaQuaternion& q, float* lanes) {
  StoreFloat3({q.x, q.y, q.z}, lanes, kRotationRow);
  StoreRow(q.w, lanes, kRotationRow + 3);
}

SINEW_SIMD_INLINE SoaTransform LoadTransform(const float* lanes) {
  return {LoadFloat3(lanes, kTranslationRow), LoadRotation(lanes), LoadFloat3(lanes, kScaleRow)};
}
SINEW_SIMD_INLINE void StoreTransform(const SoaTransform& t, float* lanes) {
  StoreFloat3(t.translation, lanes, kTranslationRow);
  StoreFloat3(t.scale, lanes, kScaleRow);
  StoreRotation(t.rotation, lanes);
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_ANIMATION_INTERNAL_SOA_POSE_H_
