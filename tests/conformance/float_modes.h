// The modes that a game may leave the CPU in. Written apart from base/simd/float_mode.h, which is
// what they test.

#ifndef SINEW_TESTS_CONFORMANCE_FLOAT_MODES_H_
#define SINEW_TESTS_CONFORMANCE_FLOAT_MODES_H_

#include <cfenv>
#include <cstdint>
#include <vector>

namespace sinew::conformance {

// Whether the CPU now does so, found by arithmetic.
inline bool FlushesToZero() {
  volatile float smallest_normal = 0x1p-126f;
  volatile float half = smallest_normal / 2;
  return __builtin_bit_cast(uint32_t, float{half}) == 0;
}

inline bool RoundsToNearest() {
  volatile float one = 1;
  volatile float up = one + 0x1.8p-24f, down = one + 0x1p-25f;
  return up > 1 && down == 1;
}

struct GameMode {
  const char* name;
  void (*set)();
};

// Those that this CPU has. WebAssembly has none.
inline std::vector<GameMode> GameModes() {
  return {
#if defined(__SSE__)
      {"flush to zero", [] { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); }},
#elif defined(__aarch64__)
      {"flush to zero", [] { asm volatile("msr fpcr, %0"
                                          :
                                          : "r"(uint64_t{1} << 24)); }},
#endif
#if defined(FE_UPWARD) && !defined(__wasm__) && !defined(__arm__)
      {"round up", [] { std::fesetround(FE_UPWARD); }},
      {"round down", [] { std::fesetround(FE_DOWNWARD); }},
      {"round to zero", [] { std::fesetround(FE_TOWARDZERO); }},
#endif
  };
}

class ScopedGameMode {
 public:
  explicit ScopedGameMode(const GameMode& mode) {
    std::fegetenv(&saved_);
    mode.set();
  }
  ~ScopedGameMode() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_;
};

}  // namespace sinew::conformance

#endif  // SINEW_TESTS_CONFORMANCE_FLOAT_MODES_H_
