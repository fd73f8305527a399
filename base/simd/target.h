#ifndef SINEW_BASE_SIMD_TARGET_H_
#define SINEW_BASE_SIMD_TARGET_H_

#include <stdint.h>

#include "sinew/base/status.h"

namespace sinew {

// An instruction set that the jobs can run on. All of them give the same bits.
enum class SimdTarget : uint8_t { kEmulated, kSse4, kAvx2, kAvx512, kNeon, kWasm };

inline constexpr SimdTarget kSimdTargets[] = {SimdTarget::kEmulated, SimdTarget::kSse4,
                                              SimdTarget::kAvx2,     SimdTarget::kAvx512,
                                              SimdTarget::kNeon,     SimdTarget::kWasm};

// "emulated", "sse4", "avx2", "avx512", "neon" or "wasm".
const char* SimdTargetName(SimdTarget target);

// Whether this build holds the target, and this CPU and OS can run it.
bool IsSimdTargetSupported(SimdTarget target);

// The target that jobs run on: the widest that is supported, unless another was set. An x86 CPU
// too old for any still gets the narrowest, so ask IsSimdTargetSupported() if you may meet one.
SimdTarget ActiveSimdTarget();

// Pins a target for every thread. Jobs may be running meanwhile. Fails if it is not supported.
Status SetSimdTarget(SimdTarget target);

}  // namespace sinew

#endif  // SINEW_BASE_SIMD_TARGET_H_
