#include "sinew/base/math/trigonometry.h"

#include <stdint.h>

#include "sinew/base/math/scalar.h"
#include "sinew/base/simd/float_mode.h"

// Each function brings its argument into a small range and sums a Taylor series there, in doubles.
// A float result needs fewer terms, and its error is little more than its final rounding.
// The shared steps are not inlined, which would make the code three times as large.

namespace sinew {
namespace {

constexpr double kHalfPi = kPi / 2;
constexpr double kHalfPiRest = 0x1.1a62633145c07p-54;  // What kHalfPi lacks.

// The series, without their first terms, in powers of the square of the argument.
constexpr double kSineSeries[] = {
    -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
    -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
constexpr double kCosineSeries[] = {
    -1.0 / 2,       1.0 / 24,        -1.0 / 720,         1.0 / 40320,
    -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};
constexpr double kArctangentSeries[] = {-1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,
                                        -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};

constexpr double kArctangentOfEighths[] = {0.0,
                                           0.12435499454676144,
                                           0.24497866312686414,
                                           0.35877067027057225,
                                           0.4636476090008061,
                                           0.5585993153435624,
                                           0.6435011087932844,
                                           0.7188299996216245,
                                           0.7853981633974483};

template <typename Result>
double Sum(const double (&series)[8], double square) {
  constexpr int kTerms = sizeof(Result) == sizeof(float) ? 5 : 8;
  double sum = 0;
  for (int i = kTerms - 1; i >= 0; --i) sum = (sum + series[i]) * square;
  return sum;
}

// The angle `quarters` * pi/2 + `rest`, with `rest` within about pi/4 of zero.
struct ReducedAngle {
  uint32_t quarters;
  double rest;
};

// The remainder by 2 * kPi, by long division, in which every step is exact.
double RemoveWholeTurns(double angle) {
  double rest = Abs(angle);
  double turns = 2 * kPi;
  while (turns <= rest / 2) turns *= 2;
  while (turns >= 2 * kPi) {
    if (rest >= turns) rest -= turns;
    turns /= 2;
  }
  return __builtin_copysign(rest, angle);
}

[[gnu::noinline]] ReducedAngle Reduce(double angle) {
  if (Abs(angle) <= kPi / 4) return {0, angle};
  if (!IsFinite(angle)) return {0, __builtin_nan("")};
  if (Abs(angle) > 0x1p20) angle = RemoveWholeTurns(angle);

  // Pi/2 in pieces of 33 bits, so that their products with a count of 20 bits are exact.
  constexpr double kPieces[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69,
                                0x1.b839a252p-104};
  const auto quarters = static_cast<int32_t>(angle * (2 / kPi) + (angle < 0 ? -0.5 : 0.5));
  double lost = 0;
  for (const double piece : kPieces) {
    const double rest = angle - quarters * piece;
    lost += (angle - rest) - quarters * piece;
    angle = rest;
  }
  return {static_cast<uint32_t>(quarters), angle + lost};
}

template <typename Result>
[[gnu::noinline]] double Sine(ReducedAngle angle) {
  const double x = angle.rest;
  // The sum alone would lose the sign of a zero.
  const double value = angle.quarters % 2 == 0
                           ? __builtin_copysign(x + x * Sum<Result>(kSineSeries, x * x), x)
                           : 1 + Sum<Result>(kCosineSeries, x * x);
  return angle.quarters % 4 < 2 ? value : -value;
}

template <typename Result>
double Cosine(ReducedAngle angle) {
  return Sine<Result>({angle.quarters + 1, angle.rest});
}

template <typename Result>
double Tangent(ReducedAngle angle) {
  return Sine<Result>(angle) / Cosine<Result>(angle);
}

// For a tangent from 0 to 1, by atan(t) = atan(c) + atan((t - c) / (1 + t c)).
template <typename Result>
double FirstOctantAngle(double tangent) {
  const int eighths = static_cast<int>(tangent * 8);
  const double below = eighths * 0.125;
  const double x = (tangent - below) / (1 + tangent * below);
  return kArctangentOfEighths[eighths] + (x + x * Sum<Result>(kArctangentSeries, x * x));
}

template <typename Result>
[[gnu::noinline]] double AngleOf(double y, double x) {
  if (__builtin_isnan(x) || __builtin_isnan(y)) return __builtin_nan("");
  const bool steep = Abs(y) > Abs(x);
  const bool left = __builtin_copysign(1.0, x) < 0;
  const double rise = Abs(steep ? x : y);
  const double run = Abs(steep ? y : x);
  // Two zeros, or two infinities, have no quotient.
  double angle = FirstOctantAngle<Result>(rise == 0 ? 0 : rise == run ? 1 : rise / run);
  if (steep) {
    angle = kHalfPi + (kHalfPiRest + (left ? angle : -angle));
  } else if (left) {
    angle = kPi + (2 * kHalfPiRest - angle);
  }
  return __builtin_copysign(angle, y);
}

// The other side of a right triangle whose hypotenuse is 1.
double OtherSide(double side) {
  if (Abs(side) >= 1) return 0;
  return Sqrt(Abs(side) < 0.5 ? 1 - side * side : (1 - side) * (1 + side));
}

double Widen(double x) { return x; }
double Widen(float x) { return static_cast<double>(x); }

template <typename T>
T SinOf(T angle) {
  return static_cast<T>(Sine<T>(Reduce(Widen(angle))));
}

template <typename T>
T CosOf(T angle) {
  return static_cast<T>(Cosine<T>(Reduce(Widen(angle))));
}

template <typename T>
T TanOf(T angle) {
  return static_cast<T>(Tangent<T>(Reduce(Widen(angle))));
}

template <typename T>
T AsinOf(T sine) {
  return static_cast<T>(AngleOf<T>(Widen(sine), OtherSide(Widen(sine))));
}

template <typename T>
T AcosOf(T cosine) {
  return static_cast<T>(AngleOf<T>(OtherSide(Widen(cosine)), Widen(cosine)));
}

template <typename T>
T Atan2Of(T y, T x) {
  return static_cast<T>(AngleOf<T>(Widen(y), Widen(x)));
}

}  // namespace

using internal::WithIeeeFloats;

double Sin(double angle) { return WithIeeeFloats(SinOf<double>, angle); }
double Cos(double angle) { return WithIeeeFloats(CosOf<double>, angle); }
double Tan(double angle) { return WithIeeeFloats(TanOf<double>, angle); }
double Asin(double sine) { return WithIeeeFloats(AsinOf<double>, sine); }
double Acos(double cosine) { return WithIeeeFloats(AcosOf<double>, cosine); }
double Atan(double tangent) { return Atan2(tangent, 1.0); }
double Atan2(double y, double x) { return WithIeeeFloats(Atan2Of<double>, y, x); }

float Sin(float angle) { return WithIeeeFloats(SinOf<float>, angle); }
float Cos(float angle) { return WithIeeeFloats(CosOf<float>, angle); }
float Tan(float angle) { return WithIeeeFloats(TanOf<float>, angle); }
float Asin(float sine) { return WithIeeeFloats(AsinOf<float>, sine); }
float Acos(float cosine) { return WithIeeeFloats(AcosOf<float>, cosine); }
float Atan(float tangent) { return Atan2(tangent, 1.0f); }
float Atan2(float y, float x) { return WithIeeeFloats(Atan2Of<float>, y, x); }

}  // namespace sinew
