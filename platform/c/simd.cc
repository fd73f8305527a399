#include "sinew/base/simd/target.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

static_assert(SINEW_SIMD_EMULATED == static_cast<int>(SimdTarget::kEmulated) &&
              SINEW_SIMD_SSE4 == static_cast<int>(SimdTarget::kSse4) &&
              SINEW_SIMD_AVX2 == static_cast<int>(SimdTarget::kAvx2) &&
              SINEW_SIMD_AVX512 == static_cast<int>(SimdTarget::kAvx512) &&
              SINEW_SIMD_NEON == static_cast<int>(SimdTarget::kNeon) &&
              SINEW_SIMD_WASM == static_cast<int>(SimdTarget::kWasm) &&
              SINEW_SIMD_WASM + 1 == sizeof(kSimdTargets) / sizeof(SimdTarget));

bool IsTarget(sinew_simd_target target) { return target >= 0 && target <= SINEW_SIMD_WASM; }

}  // namespace

extern "C" {

const char* sinew_simd_name(sinew_simd_target target) {
  return IsTarget(target) ? SimdTargetName(static_cast<SimdTarget>(target)) : nullptr;
}

bool sinew_simd_is_supported(sinew_simd_target target) {
  return IsTarget(target) && IsSimdTargetSupported(static_cast<SimdTarget>(target));
}

sinew_simd_target sinew_simd_active() { return static_cast<sinew_simd_target>(ActiveSimdTarget()); }

sinew_status sinew_simd_set(sinew_simd_target target, sinew_error* error) {
  Call call(error);
  call.Check(IsTarget(target), "there is no such SIMD target");
  return call.Finish([&] { return SetSimdTarget(static_cast<SimdTarget>(target)); });
}

}  // extern "C"
}  // namespace sinew::c
