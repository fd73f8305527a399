float Scalar(float a, float b) { return a * b; }
