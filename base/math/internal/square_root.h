#ifndef SINEW_BASE_MATH_INTERNAL_SQUARE_ROOT_H_
#define SINEW_BASE_MATH_INTERNAL_SQUARE_ROOT_H_

#include <float.h>
#include <stdint.h>

// IEEE 754 fixes every bit of a square root, so all of these ways agree. __builtin_sqrt is not
// among them: it calls libm to set errno, when not optimising, and where there is no instruction.

#if defined(__SSE2__) || defined(__aarch64__) || defined(__wasm__) || defined(_ARCH_PPCSQ)
#define SINEW_SQRT_INSTRUCTION_SIZES (4 | 8)
#elif defined(__ARM_FP)
#define SINEW_SQRT_INSTRUCTION_SIZES __ARM_FP
#else
#define SINEW_SQRT_INSTRUCTION_SIZES 0
#endif

namespace sinew::internal {

// Finds one bit of the root at a time, as in long division.
static inline double SoftwareSquareRoot(double x) {
  // A NaN, in a form that draws no warning in a game built with -ffast-math.
  if (x < 0) return __builtin_bit_cast(double, uint64_t{0x7ff8} << 48);
  if (!(x > 0 && x <= DBL_MAX)) return x;
  const bool subnormal = x < DBL_MIN;
  const auto bits = __builtin_bit_cast(uint64_t, subnormal ? x * 0x1p54 : x);

  constexpr uint64_t kOne = uint64_t{1} << 52;
  const uint64_t twice_exponent = (bits >> 52) + (subnormal ? 1023 - 54 : 1023);
  uint64_t remainder = (bits % kOne + kOne) << (1 + twice_exponent % 2);
  uint64_t root = 0;
  for (uint64_t bit = 2 * kOne; bit != 0; bit /= 2, remainder *= 2) {
    if (remainder < 2 * root + bit) continue;
    remainder -= 2 * root + bit;
    root += bit;
  }
  // The last bit is for rounding. A root is never exactly halfway between two doubles.
  return __builtin_bit_cast(double, (twice_exponent / 2 - 1) * kOne + (root + 1) / 2);
}

template <typename T>
static inline T SquareRoot(T x) {
  constexpr bool kSingle = sizeof(T) == 4;
  if constexpr ((SINEW_SQRT_INSTRUCTION_SIZES & sizeof(T)) != 0) {
#if __has_builtin(__builtin_elementwise_sqrt)
    x = __builtin_elementwise_sqrt(x);
#elif defined(__AVX__)
    if constexpr (kSingle) __asm__("vsqrtss %0, %0, %0" : "+x"(x));
    if constexpr (!kSingle) __asm__("vsqrtsd %0, %0, %0" : "+x"(x));
#elif defined(__SSE2__)
    if constexpr (kSingle) __asm__("sqrtss %0, %0" : "+x"(x));
    if constexpr (!kSingle) __asm__("sqrtsd %0, %0" : "+x"(x));
#elif defined(__aarch64__)
    if constexpr (kSingle) __asm__("fsqrt %s0, %s0" : "+w"(x));
    if constexpr (!kSingle) __asm__("fsqrt %d0, %d0" : "+w"(x));
#elif defined(__ARM_FP)
    if constexpr (kSingle) __asm__("vsqrt.f32 %0, %0" : "+t"(x));
    if constexpr (!kSingle) __asm__("vsqrt.f64 %P0, %P0" : "+w"(x));
#elif defined(_ARCH_PPCSQ)
    if constexpr (kSingle) __asm__("fsqrts %0, %0" : "+f"(x));
    if constexpr (!kSingle) __asm__("fsqrt %0, %0" : "+d"(x));
#else
    x = static_cast<T>(SoftwareSquareRoot(static_cast<double>(x)));
#endif
    return x;
  } else if constexpr (kSingle) {
    // A double has enough spare bits that rounding twice changes nothing.
    return static_cast<float>(SoftwareSquareRoot(static_cast<double>(x)));
  } else {
    return SoftwareSquareRoot(x);
  }
}

}  // namespace sinew::internal

#undef SINEW_SQRT_INSTRUCTION_SIZES

#endif  // SINEW_BASE_MATH_INTERNAL_SQUARE_ROOT_H_
