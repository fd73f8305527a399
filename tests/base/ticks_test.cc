#include "sinew/base/ticks.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <random>

namespace sinew {
namespace {

TEST(Ticks, DivideEveryCommonFrameRate) {
  for (const int rate : {24, 25, 30, 48, 50, 60, 90, 100, 120, 144, 240, 44'100, 48'000}) {
    EXPECT_EQ(SecondsToTicks(1.0 / rate) * rate, kTicksPerSecond) << rate;
  }
  for (const int rate : {24'000, 30'000, 60'000}) {
    EXPECT_EQ(SecondsToTicks(1001.0 / rate) * rate, kTicksPerSecond * 1001) << rate;
  }
}

TEST(Ticks, RoundAsLlroundDoes) {
  static_assert(SecondsToTicks(-1.5) == -1'058'400'000);
  std::mt19937 random(1);
  std::uniform_real_distribution<double> unit(-1, 1);
  for (int i = 0; i < 10'000; ++i) {
    const double seconds = std::ldexp(unit(random), i % 64 - 32);
    ASSERT_EQ(SecondsToTicks(seconds), std::llround(seconds * 705'600'000)) << seconds;
  }
}

TEST(Ticks, SurviveATripThroughSecondsForAFortnight) {
  constexpr Ticks kFortnight = kTicksPerSecond * 14 * 24 * 3600;
  std::mt19937 random(2);
  std::uniform_int_distribution<Ticks> any(-kFortnight, kFortnight);
  for (int i = 0; i < 10'000; ++i) {
    const Ticks ticks = any(random);
    ASSERT_EQ(SecondsToTicks(TicksToSeconds(ticks)), ticks);
  }
}

TEST(Ticks, SaturateAndTakeNanAsZero) {
  using Limits = std::numeric_limits<double>;
  for (const double seconds : {1e10, Limits::max(), Limits::infinity()}) {
    EXPECT_EQ(SecondsToTicks(seconds), Ticks{1} << 62);
    EXPECT_EQ(SecondsToTicks(-seconds), -(Ticks{1} << 62));
  }
  EXPECT_EQ(SecondsToTicks(Limits::quiet_NaN()), 0);
  EXPECT_EQ(SecondsToTicks(-0.0), 0);
}

}  // namespace
}  // namespace sinew
