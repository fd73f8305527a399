[[gnu::noinline]] inline float Twice(float x) { return x + x; }

namespace SINEW_SIMD_TARGET {

float Kernel(float x) { return Twice(x); }

}  // namespace SINEW_SIMD_TARGET
