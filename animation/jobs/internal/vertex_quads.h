#ifndef SINEW_ANIMATION_JOBS_INTERNAL_VERTEX_QUADS_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_VERTEX_QUADS_H_

// Three floats in a vector of four. The game's buffers are not padded, and their other bytes are
// not ours, so these touch exactly twelve. Highway's LoadN and StoreN would too, but with masked
// moves, which are slow on many CPUs.

#include "sinew/base/simd/floats.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

inline constexpr hn::Half<QuadTag> kPair;

// The last lane is 0.
SINEW_SIMD_INLINE Quad LoadXyz(const float* from) {
  return hn::InsertLane(hn::ZeroExtendVector(kQuad, hn::LoadU(kPair, from)), 2, from[2]);
}

SINEW_SIMD_INLINE void StoreXyz(Quad value, float* to) {
  hn::StoreU(hn::LowerHalf(kPair, value), kPair, to);
  to[2] = hn::ExtractLane(value, 2);
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_VERTEX_QUADS_H_
