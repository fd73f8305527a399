#ifndef SINEW_BASE_MATH_TRIGONOMETRY_H_
#define SINEW_BASE_MATH_TRIGONOMETRY_H_

// Trigonometry that gives the same bits on every machine, which libm does not. Angles are in
// radians. The largest errors, in units in the last place:
//
//                              float   double
//   Sin, Cos                    0.6      2
//   Tan                         0.6      4
//   Asin, Acos, Atan, Atan2     0.6      4
//
// For Sin, Cos and Tan these hold up to 1,000,000 radians either way. Beyond that, the result is
// that of an angle within one ulp of the argument. An infinite angle gives NaN.

namespace sinew {

float Sin(float angle);
float Cos(float angle);
float Tan(float angle);
double Sin(double angle);
double Cos(double angle);
double Tan(double angle);

// The argument is clamped to [-1, 1], as rounding often carries a dot product just outside.
float Asin(float sine);
float Acos(float cosine);
double Asin(double sine);
double Acos(double cosine);

// Zeros and infinities give what they do in C.
float Atan(float tangent);
float Atan2(float y, float x);
double Atan(double tangent);
double Atan2(double y, double x);

}  // namespace sinew

#endif  // SINEW_BASE_MATH_TRIGONOMETRY_H_
