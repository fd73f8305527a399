float Sine(float angle) { return __builtin_sinf(angle); }
