#include "sinew/base/math/scalar.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <random>
#include <vector>

#include "sinew/base/math/trigonometry.h"

namespace sinew {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

template <typename T>
bool SameNumber(T a, T b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

TEST(Scalar, SqrtMatchesTheStandardLibraryWithOrWithoutAnInstruction) {
  std::vector<double> values = {0, -0.0, 1, 2, 4, -1, DBL_MAX, DBL_MIN, 5e-324, kInfinity, kNan};
  std::mt19937_64 random(1);
  for (int i = 0; i < 20'000; ++i) {
    values.push_back(std::bit_cast<double>(random() >> (i % 10 == 0 ? 13 : 1)));
    const auto single = std::bit_cast<float>(static_cast<uint32_t>(random()));
    ASSERT_TRUE(SameNumber(Sqrt(single), std::sqrt(single))) << single;
  }
  values.push_back(std::nextafter(4.0, 0.0));
  for (const double x : values) {
    ASSERT_TRUE(SameNumber(Sqrt(x), std::sqrt(x))) << x;
    ASSERT_TRUE(SameNumber(internal::SoftwareSquareRoot(x), std::sqrt(x))) << x;
  }
}

TEST(Scalar, SmallFunctionsMatchTheStandardLibrary) {
  EXPECT_EQ(kPi, std::numbers::pi);
  for (const float x : {-INFINITY, -3.0f, -0.0f, 0.25f, 7.0f, FLT_MAX}) {
    EXPECT_TRUE(SameNumber(Abs(x), std::fabs(x)));
    EXPECT_EQ(IsFinite(x), std::isfinite(x));
    EXPECT_EQ(Clamp(x, -1, 1), std::clamp(x, -1.0f, 1.0f));
  }
  EXPECT_FALSE(IsFinite(kNan));
  EXPECT_EQ(Clamp(NAN, -1, 1), -1);
  EXPECT_EQ(Lerp(2, 6, 0.25f), std::lerp(2.0f, 6.0f, 0.25f));
}

// Every size from `limit` down by 2^-40, and an even spread. The same on every machine.
template <typename T>
std::vector<T> Arguments(double limit) {
  std::mt19937_64 random(2);
  std::vector<T> values;
  for (int i = 0; i < 30'000; ++i) {
    const double unit = static_cast<double>(random() >> 11) * 0x1p-52 - 1;
    values.push_back(static_cast<T>(std::ldexp(unit * limit, i % 3 == 0 ? 0 : -(i % 41))));
  }
  return values;
}

// Keeps the largest error seen, in units in the last place of T.
template <typename T>
struct WorstError {
  void Add(T value, long double exact) {
    const int exponent = std::max(std::ilogb(exact), std::numeric_limits<T>::min_exponent - 1);
    const long double error =
        std::ldexp(std::fabs(value - exact), std::numeric_limits<T>::digits - 1 - exponent);
    ulps = std::max(ulps, std::isnan(error) ? kInfinity : static_cast<double>(error));
  }
  double ulps = 0;
};

template <typename T>
void ExpectErrorsWithin(double sine_ulps, double other_ulps) {
#if !defined(__GLIBC__) || LDBL_MANT_DIG < 64
  GTEST_SKIP() << "The C library is no reference here. GivesTheSameBitsEverywhere stands in.";
#endif
  std::vector<T> angles = Arguments<T>(1e6);
  for (const T angle : Arguments<T>(7)) angles.push_back(angle);
  // Nearly all the bits of these cancel.
  for (int quarters = 1; quarters < 636'000; quarters += 1 + quarters / 1000) {
    angles.push_back(static_cast<T>(quarters * std::numbers::pi_v<long double> / 2));
  }
  WorstError<T> sin, cos, tan, asin, acos, atan, atan2;
  for (const T angle : angles) {
    const long double x = angle;
    sin.Add(Sin(angle), std::sin(x));
    cos.Add(Cos(angle), std::cos(x));
    tan.Add(Tan(angle), std::tan(x));
    atan.Add(Atan(angle), std::atan(x));
  }
  T previous = 1;
  for (const T small : Arguments<T>(1)) {
    for (const T side : {small, std::copysign(1 - std::fabs(small), small)}) {
      const long double x = side;
      asin.Add(Asin(side), std::asin(x));
      acos.Add(Acos(side), std::acos(x));
      atan2.Add(Atan2(side, previous), std::atan2(x, static_cast<long double>(previous)));
    }
    previous = small;
  }
  EXPECT_LE(sin.ulps, sine_ulps);
  EXPECT_LE(cos.ulps, sine_ulps);
  EXPECT_LE(tan.ulps, other_ulps);
  EXPECT_LE(asin.ulps, other_ulps);
  EXPECT_LE(acos.ulps, other_ulps);
  EXPECT_LE(atan.ulps, other_ulps);
  EXPECT_LE(atan2.ulps, other_ulps);
}

TEST(Trigonometry, HoldsItsStatedErrorForFloats) { ExpectErrorsWithin<float>(0.6, 0.6); }
TEST(Trigonometry, HoldsItsStatedErrorForDoubles) { ExpectErrorsWithin<double>(2, 4); }

// The value was recorded on x86-64. If it changes, so may every packed file and replay.
TEST(Trigonometry, GivesTheSameBitsEverywhere) {
  uint64_t hash = 0;
  const auto add = [&hash](auto x) {
    for (const double y : {Sin(x), Cos(x), Tan(x), Asin(x), Acos(x), Atan(x), Atan2(x, 1 - x)}) {
      hash = std::rotl(hash, 7) * 31 + std::bit_cast<uint64_t>(y);
    }
  };
  for (const double x : Arguments<double>(1e8)) {
    add(x);
    add(static_cast<float>(x));
  }
  EXPECT_EQ(hash, 13581490764981262852u);
}

TEST(Trigonometry, TakesAHugeAngleAsOneWithinAnUlp) {
  for (const double angle : {1.1e6, -3e7, 5e9, 1e12}) {
    EXPECT_NEAR(Sin(angle), std::sin(angle), std::fabs(angle) * DBL_EPSILON / 2);
    EXPECT_NEAR(Cos(angle), std::cos(angle), std::fabs(angle) * DBL_EPSILON / 2);
  }
  for (const double angle : {1e30, -DBL_MAX}) {
    EXPECT_NEAR(std::hypot(Sin(angle), Cos(angle)), 1, 1e-15);
  }
}

TEST(Trigonometry, TreatsZerosInfinitiesAndNanAsTheStandardLibraryDoes) {
  for (const double y : {0.0, -0.0, kInfinity, -kInfinity, kNan}) {
    EXPECT_TRUE(SameNumber(Sin(y), std::sin(y))) << y;
    EXPECT_TRUE(SameNumber(Cos(y), std::cos(y))) << y;
    EXPECT_TRUE(SameNumber(Tan(y), std::tan(y))) << y;
    EXPECT_TRUE(SameNumber(Atan(y), std::atan(y))) << y;
    for (const double x : {0.0, -0.0, 1.0, -1.0, kInfinity, -kInfinity, kNan}) {
      EXPECT_TRUE(SameNumber(Atan2(y, x), std::atan2(y, x))) << y << " " << x;
      EXPECT_TRUE(SameNumber(Atan2(x, y), std::atan2(x, y))) << x << " " << y;
    }
  }
}

TEST(Trigonometry, ClampsTheArgumentsOfAsinAndAcos) {
  EXPECT_EQ(Acos(1.0000001f), 0);
  EXPECT_EQ(Acos(-2.0), kPi);
  EXPECT_EQ(Asin(-kInfinity), -kPi / 2);
  EXPECT_TRUE(std::isnan(Asin(kNan)) && std::isnan(Acos(kNan)));
}

}  // namespace
}  // namespace sinew
