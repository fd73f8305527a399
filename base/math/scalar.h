#ifndef SINEW_BASE_MATH_SCALAR_H_
#define SINEW_BASE_MATH_SCALAR_H_

#include <float.h>

#include "sinew/base/math/internal/square_root.h"

// Every function in these headers is static. Each file then compiles its own copy, and the linker
// cannot replace ours with one that the game built with -ffast-math.

namespace sinew {

inline constexpr double kPi = 3.14159265358979323846;

static inline float Abs(float x) { return __builtin_fabsf(x); }
static inline double Abs(double x) { return __builtin_fabs(x); }

static inline bool IsFinite(float x) { return Abs(x) <= FLT_MAX; }
static inline bool IsFinite(double x) { return Abs(x) <= DBL_MAX; }

// Correctly rounded, without libm.
static inline float Sqrt(float x) { return internal::SquareRoot(x); }
static inline double Sqrt(double x) { return internal::SquareRoot(x); }

// NaN gives `low`.
static constexpr float Clamp(float x, float low, float high) {
  return x > low ? (x < high ? x : high) : low;
}

static constexpr float Lerp(float a, float b, float t) { return a + (b - a) * t; }

}  // namespace sinew

#endif  // SINEW_BASE_MATH_SCALAR_H_
