#ifndef SINEW_BASE_SIMD_FLOAT_MODE_H_
#define SINEW_BASE_SIMD_FLOAT_MODE_H_

#include <stdint.h>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Sinew's own files need exact arithmetic. Add -fno-fast-math -ffp-contract=off for them."
#endif

namespace sinew::internal {

// The thread's floating-point control register, and its bits that change a result.
#if defined(__SSE__)
using FloatMode = uint32_t;
inline constexpr FloatMode kInexactFloatModes =
    0xE040;  // Flush to zero, rounding, denormals are 0.

[[gnu::always_inline]] inline FloatMode GetFloatMode() {
  FloatMode mode;
  asm volatile("stmxcsr %0" : "=m"(mode));
  return mode;
}
[[gnu::always_inline]] inline void SetFloatMode(FloatMode mode) {
  asm volatile("ldmxcsr %0" : : "m"(mode) : "memory");
}
#elif defined(__aarch64__)
using FloatMode = uint64_t;
inline constexpr FloatMode kInexactFloatModes = 0x01C00003;  // FZ, RMode, AH and FIZ.

[[gnu::always_inline]] inline FloatMode GetFloatMode() {
  FloatMode mode;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
[[gnu::always_inline]] inline void SetFloatMode(FloatMode mode) {
  asm volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}
#elif defined(__arm__) && defined(__ARM_FP)
using FloatMode = uint32_t;
inline constexpr FloatMode kInexactFloatModes = 0x01C00000;  // FZ and RMode.

[[gnu::always_inline]] inline FloatMode GetFloatMode() {
  FloatMode mode;
  asm volatile("vmrs %0, fpscr" : "=r"(mode));
  return mode;
}
[[gnu::always_inline]] inline void SetFloatMode(FloatMode mode) {
  asm volatile("vmsr fpscr, %0" : : "r"(mode) : "memory");
}
#elif defined(__powerpc__) && !defined(_SOFT_FLOAT)
using FloatMode = uint64_t;
inline constexpr FloatMode kInexactFloatModes = 0x7;  // NI and RN.

[[gnu::always_inline]] inline FloatMode GetFloatMode() {
  double mode;
  asm volatile("mffs %0" : "=d"(mode));
  return __builtin_bit_cast(FloatMode, mode);
}
[[gnu::always_inline]] inline void SetFloatMode(FloatMode mode) {
  asm volatile("mtfsf 1, %0" : : "d"(__builtin_bit_cast(double, mode)) : "memory");
}
#else
using FloatMode = uint32_t;
inline constexpr FloatMode kInexactFloatModes = 0;

[[gnu::always_inline]] inline FloatMode GetFloatMode() { return 0; }
[[gnu::always_inline]] inline void SetFloatMode(FloatMode) {}
#endif

// Turns off a game's flush-to-zero and rounding modes for a scope. The compiler may move
// arithmetic across the scope's ends, so put it round a call into another file.
class ScopedIeeeFloats {
 public:
  [[gnu::always_inline]] ScopedIeeeFloats() : saved_(GetFloatMode()) {
    if (saved_ & kInexactFloatModes) SetFloatMode(saved_ & ~kInexactFloatModes);
  }
  [[gnu::always_inline]] ~ScopedIeeeFloats() {
    if (saved_ & kInexactFloatModes) SetFloatMode(saved_);
  }

  ScopedIeeeFloats(const ScopedIeeeFloats&) = delete;
  ScopedIeeeFloats& operator=(const ScopedIeeeFloats&) = delete;

 private:
  FloatMode saved_;
};

template <typename Function, typename... Arguments>
[[gnu::noinline, gnu::cold]] static auto CallInIeeeScope(Function* function,
                                                         Arguments... arguments) {
  const ScopedIeeeFloats ieee;
  Function* const volatile opaque = function;  // Keeps its arithmetic inside the scope.
  return opaque(arguments...);
}

// The same for a function in this file. It costs one test unless the game has set a mode.
template <typename Function, typename... Arguments>
[[gnu::always_inline]] static inline auto WithIeeeFloats(Function* function,
                                                         const Arguments&... arguments) {
  if ((GetFloatMode() & kInexactFloatModes) == 0) return function(arguments...);
  return CallInIeeeScope(function, arguments...);
}

}  // namespace sinew::internal

#endif  // SINEW_BASE_SIMD_FLOAT_MODE_H_
