#ifdef __wasm__
using Floats = float __attribute__((vector_size(16)));
Floats Fused(Floats a, Floats b, Floats c) { return __builtin_wasm_relaxed_madd_f32x4(a, b, c); }
#else
float Fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
#endif
