#ifndef SINEW_BASE_SIMD_FLOATS_H_
#define SINEW_BASE_SIMD_FLOATS_H_

// The vectors that kernels are written on, for the sources of a sinew_simd_library. Everything
// here gives the same bits on every target. So do Highway's + - * /, comparisons, conversions and
// shuffles; its Sqrt, MulAdd, Min, Max, approximations and reductions do not.

#include <stddef.h>
#include <stdint.h>

#include "hwy/highway.h"

// Internal linkage keeps the linker from swapping in a copy that was built with other flags.
#define SINEW_SIMD_INLINE [[gnu::always_inline, maybe_unused]] static inline

namespace sinew::internal::SINEW_SIMD_TARGET {

namespace hn = hwy::HWY_NAMESPACE;

// As many floats as the target holds: 4, 8 or 16.
using FloatTag = hn::CappedTag<float, 16>;
using Floats = hn::Vec<FloatTag>;
using Mask = hn::Mask<FloatTag>;
inline constexpr FloatTag kFloats;
inline constexpr size_t kLanes = hn::MaxLanes(kFloats);
static_assert(kLanes >= 4, "Highway must emulate 128-bit vectors, not scalars");

// Four floats on every target: one point, or one column of a matrix.
using QuadTag = hn::FixedTag<float, 4>;
using Quad = hn::Vec<QuadTag>;
inline constexpr QuadTag kQuad;

SINEW_SIMD_INLINE Floats Splat(float value) { return hn::Set(kFloats, value); }

// The address must be a multiple of 16, which lets SSE4 fold the load into arithmetic.
SINEW_SIMD_INLINE Floats LoadFloats(const float* from) {
  return hn::LoadU(kFloats, static_cast<const float*>(__builtin_assume_aligned(from, 16)));
}
SINEW_SIMD_INLINE void StoreFloats(Floats value, float* to) {
  hn::StoreU(value, kFloats, static_cast<float*>(__builtin_assume_aligned(to, 16)));
}

// Reads only `count` floats if that is fewer than kLanes, and gives zeros after them. Any address.
SINEW_SIMD_INLINE Floats LoadUpTo(const float* from, size_t count) {
  if (count >= kLanes) return hn::LoadU(kFloats, from);
  return hn::LoadN(kFloats, from, count);
}

// Picks for each lane, without a branch.
SINEW_SIMD_INLINE Floats Select(Mask mask, Floats yes, Floats no) {
  return hn::IfThenElse(mask, yes, no);
}

// These give `b` if the two are equal, as 0 and -0 are, or if either is NaN.
SINEW_SIMD_INLINE Floats Lesser(Floats a, Floats b) { return Select(hn::Lt(a, b), a, b); }
SINEW_SIMD_INLINE Floats Greater(Floats a, Floats b) { return Select(hn::Gt(a, b), a, b); }

// NaN gives `low`.
SINEW_SIMD_INLINE Floats Confine(Floats value, Floats low, Floats high) {
  return Lesser(Greater(value, low), high);
}

// Negates `value` in the lanes where the sign bit of `sign` is set.
SINEW_SIMD_INLINE Floats FlipSign(Floats value, Floats sign) {
  return hn::Xor(value, hn::And(sign, hn::SignBit(kFloats)));
}

// Correctly rounded. Without a C library, Highway only guesses at the root of an emulated vector.
template <typename V>
SINEW_SIMD_INLINE V ExactSqrt(V value) {
#if HWY_TARGET == HWY_EMU128
  const hn::DFromV<V> tag;
  float lanes[hn::MaxLanes(tag)];
  hn::StoreU(value, tag, lanes);
  for (float& lane : lanes) lane = __builtin_sqrtf(lane);
  return hn::LoadU(tag, lanes);
#else
  return hn::Sqrt(value);
#endif
}

SINEW_SIMD_INLINE Floats Lerp(Floats a, Floats b, Floats t) { return a + (b - a) * t; }

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_BASE_SIMD_FLOATS_H_
