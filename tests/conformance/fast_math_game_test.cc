// A game that is compiled and linked with -ffast-math, and calls Sinew's inline maths itself. It is
// not optimised, so it offers the linker its own copy of each inline function, ahead of Sinew's.

#include <gtest/gtest.h>

#include "sinew/base/math/box.h"
#include "sinew/base/ticks.h"
#include "sinew/tests/conformance/float_modes.h"
#include "sinew/tests/conformance/play.h"

#ifndef __FAST_MATH__
#error "This test means nothing without -ffast-math."
#endif

namespace sinew::conformance {
namespace {

TEST(FastMathGame, UsesOurMathsAndStillGetsOurBits) {
  const Quaternion turn = FromAxisAngle({0, 0, 1}, static_cast<float>(kPi));
  const Transform a = {{1, 0, 0}, Slerp({}, Nlerp(turn, turn, 0.5f), 1)};
  const Transform half = {{}, RotationBetween({1, 0, 0}, Normalize(Float3{0, 2, 0}))};
  const Matrix m = ToMatrix(Lerp(a, a * Inverse(a) * a, 0.5f)) * ToMatrix(half);
  EXPECT_LT(Distance(TransformPoint(m, {1, 0, 0}), {1, -1, 0}), 1e-5f);
  EXPECT_NEAR(Determinant(m), 1, 1e-5f);
  EXPECT_NEAR(TransformBox(m, Merge(Box(), Float3{})).max.x, 1, 1e-5f);
  EXPECT_NEAR(TicksToSeconds(SecondsToTicks(0.25)), 0.25, 1e-9);

#if defined(__x86_64__) && defined(__linux__)
  EXPECT_TRUE(FlushesToZero()) << "Linking with -ffast-math should have turned it on.";
#endif
  for (const SimdTarget target : kSimdTargets) {
    if (!SetSimdTarget(target).ok()) continue;
    const Report report = Play(kLittleEndianCharacter);
    EXPECT_EQ(report.hash, kExpectedHash) << TextOf(report);
  }
}

}  // namespace
}  // namespace sinew::conformance
