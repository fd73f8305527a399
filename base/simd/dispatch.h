#ifndef SINEW_BASE_SIMD_DISPATCH_H_
#define SINEW_BASE_SIMD_DISPATCH_H_

#include <stdint.h>

#include "sinew/base/simd/float_mode.h"
#include "sinew/base/simd/target.h"

// A build may name its one SIMD target. Otherwise the CPU decides.
#if !defined(SINEW_SIMD_DISPATCH) && !defined(SINEW_SIMD_ONLY)
#if defined(__x86_64__)
#define SINEW_SIMD_DISPATCH 1
#elif defined(__aarch64__)
#define SINEW_SIMD_ONLY neon
#elif defined(__wasm_simd128__)
#define SINEW_SIMD_ONLY wasm
#else
#define SINEW_SIMD_ONLY emulated
#endif
#endif

// Declares a kernel: a function that is compiled once for each SIMD target. In namespace
// sinew::internal, in a header that both sides include:
//
//   SINEW_KERNEL(Blend, void(const BlendJob& job));
//
// A sinew_simd_library defines Blend in namespace sinew::internal::SINEW_SIMD_TARGET. Other code
// calls internal::Blend(job), which runs the active target's copy with IEEE arithmetic. Each kernel
// has its own table, so a program links only the kernels that it calls.
#if defined(SINEW_SIMD_DISPATCH) && SINEW_SIMD_DISPATCH
#define SINEW_KERNEL(name, ...)                  \
  SINEW_INTERNAL_COPY(sse4, name, __VA_ARGS__)   \
  SINEW_INTERNAL_COPY(avx2, name, __VA_ARGS__)   \
  SINEW_INTERNAL_COPY(avx512, name, __VA_ARGS__) \
  inline constexpr ::sinew::internal::Kernel<__VA_ARGS__, sse4::name, avx2::name, avx512::name> name
#else
#define SINEW_KERNEL(name, ...)                           \
  SINEW_INTERNAL_COPY(SINEW_SIMD_ONLY, name, __VA_ARGS__) \
  inline constexpr ::sinew::internal::Kernel<__VA_ARGS__, SINEW_SIMD_ONLY::name> name
#endif

#define SINEW_INTERNAL_COPY(target, name, ...)       \
  namespace target {                                 \
  ::sinew::internal::FunctionType<__VA_ARGS__> name; \
  }

namespace sinew::internal {

template <typename Signature>
using FunctionType = Signature;

// On x86, the active SimdTarget, or 0 before the first use.
extern uint8_t chosen_simd_target;

template <typename Signature, Signature* kFirst, Signature*... kOthers>
struct Kernel;

template <typename Result, typename... Arguments, Result (*kFirst)(Arguments...),
          Result (*... kOthers)(Arguments...)>
struct Kernel<Result(Arguments...), kFirst, kOthers...> {
  [[gnu::always_inline]] Result operator()(Arguments... arguments) const {
    const ScopedIeeeFloats ieee;
    if constexpr (sizeof...(kOthers) == 0) {
      return kFirst(arguments...);
    } else {
      static constexpr Result (*kCopies[])(Arguments...) = {kFirst, kOthers...};
      unsigned target = __atomic_load_n(&chosen_simd_target, __ATOMIC_RELAXED);
      if (__builtin_expect(target == 0, 0)) target = static_cast<unsigned>(ActiveSimdTarget());
      return kCopies[target - static_cast<unsigned>(SimdTarget::kSse4)](arguments...);
    }
  }
};

}  // namespace sinew::internal

#endif  // SINEW_BASE_SIMD_DISPATCH_H_
