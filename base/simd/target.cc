#include "sinew/base/simd/target.h"

#include <stdint.h>

#include "sinew/base/simd/dispatch.h"
#include "sinew/base/status.h"

namespace sinew {
namespace {

#if defined(__x86_64__) || defined(__i386__)

struct CpuId {
  uint32_t eax, ebx, ecx, edx;
};

CpuId ReadCpuId(uint32_t leaf) {
  CpuId id;
  asm volatile("cpuid"
               : "=a"(id.eax), "=b"(id.ebx), "=c"(id.ecx), "=d"(id.edx)
               : "a"(leaf), "c"(0));
  return id;
}

// The register files that the OS saves when it switches threads.
uint32_t ReadSavedState() {
  uint32_t low, high;
  asm volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return low;
}

template <typename... Positions>
constexpr bool HasBits(uint32_t word, Positions... positions) {
  return (... && ((word >> positions) & 1));
}

// Asks for every extension that the build lets the compiler use on each target.
SimdTarget WidestOnThisCpu() {
  const uint32_t basic = ReadCpuId(1).ecx;
  // SSE3, SSSE3, SSE4.1, SSE4.2, POPCNT.
  if (!HasBits(basic, 0, 9, 19, 20, 23)) return SimdTarget::kEmulated;

  // FMA, OSXSAVE, AVX, F16C.
  if (!HasBits(basic, 12, 27, 28, 29) || ReadCpuId(0).eax < 7) return SimdTarget::kSse4;
  const uint32_t extended = ReadCpuId(7).ebx;
  const uint32_t state = ReadSavedState();
  // BMI1, AVX2, BMI2; the XMM and YMM registers.
  if (!HasBits(extended, 3, 5, 8) || !HasBits(state, 1, 2)) return SimdTarget::kSse4;

  // AVX-512 F, DQ, CD, BW, VL; the mask and ZMM registers.
  if (!HasBits(extended, 16, 17, 28, 30, 31) || !HasBits(state, 5, 6, 7)) return SimdTarget::kAvx2;
  return SimdTarget::kAvx512;
}

bool CpuRuns(SimdTarget target) { return target <= WidestOnThisCpu(); }

#else

bool CpuRuns(SimdTarget) { return true; }

#endif

}  // namespace

const char* SimdTargetName(SimdTarget target) {
  switch (target) {
    case SimdTarget::kEmulated:
      return "emulated";
    case SimdTarget::kSse4:
      return "sse4";
    case SimdTarget::kAvx2:
      return "avx2";
    case SimdTarget::kAvx512:
      return "avx512";
    case SimdTarget::kNeon:
      return "neon";
    case SimdTarget::kWasm:
      return "wasm";
  }
  return "unknown";
}

#if defined(SINEW_SIMD_DISPATCH) && SINEW_SIMD_DISPATCH

uint8_t internal::chosen_simd_target = 0;

bool IsSimdTargetSupported(SimdTarget target) {
  return target >= SimdTarget::kSse4 && CpuRuns(target);
}

SimdTarget ActiveSimdTarget() {
  uint8_t chosen = __atomic_load_n(&internal::chosen_simd_target, __ATOMIC_RELAXED);
  if (chosen != 0) return static_cast<SimdTarget>(chosen);

  SimdTarget widest = WidestOnThisCpu();
  if (widest < SimdTarget::kSse4) widest = SimdTarget::kSse4;
  // Another thread may have pinned a target meanwhile, and then that one stands.
  const bool first = __atomic_compare_exchange_n(&internal::chosen_simd_target, &chosen,
                                                 static_cast<uint8_t>(widest), false,
                                                 __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return first ? widest : static_cast<SimdTarget>(chosen);
}

#else

bool IsSimdTargetSupported(SimdTarget target) {
  return target == ActiveSimdTarget() && CpuRuns(target);
}

SimdTarget ActiveSimdTarget() {
  // The namespace names of the targets, in SimdTarget's order.
  enum class Namespace : uint8_t { emulated, sse4, avx2, avx512, neon, wasm };
  return static_cast<SimdTarget>(Namespace::SINEW_SIMD_ONLY);
}

#endif

Status SetSimdTarget(SimdTarget target) {
  if (!IsSimdTargetSupported(target)) {
    return {StatusCode::kUnsupported, "this build or this CPU lacks the SIMD target"};
  }
#if defined(SINEW_SIMD_DISPATCH) && SINEW_SIMD_DISPATCH
  __atomic_store_n(&internal::chosen_simd_target, static_cast<uint8_t>(target), __ATOMIC_RELAXED);
#endif
  return {};
}

}  // namespace sinew
