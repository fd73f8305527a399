#include "sinew/base/simd/target.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <string>

#include "sinew/tests/base/simd/soa_probe.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew {
namespace {

TEST(SimdTarget, StartsAsTheWidestThatIsSupported) {
  EXPECT_TRUE(IsSimdTargetSupported(ActiveSimdTarget()));
  for (const SimdTarget target : kSimdTargets) {
    EXPECT_FALSE(target > ActiveSimdTarget() && IsSimdTargetSupported(target));
  }
}

TEST(SimdTarget, KernelsRunOnTheOneThatIsSet) {
  testing::ForEachSimdTarget([] {
    const SimdTarget target = ActiveSimdTarget();
    const size_t lanes = target == SimdTarget::kAvx512 ? 16 : target == SimdTarget::kAvx2 ? 8 : 4;
    alignas(16) float floats[16] = {};
    EXPECT_EQ(internal::ProbeLoadUpTo(floats, 16, floats), lanes);
  });
}

TEST(SimdTarget, OneThatIsNotSupportedCannotBeSet) {
  const SimdTarget before = ActiveSimdTarget();
  for (int number = 0; number < 8; ++number) {
    const auto target = static_cast<SimdTarget>(number);
    if (IsSimdTargetSupported(target)) {
      EXPECT_TRUE(SetSimdTarget(target).ok());
      EXPECT_EQ(ActiveSimdTarget(), target);
      EXPECT_TRUE(SetSimdTarget(before).ok());
    } else {
      EXPECT_EQ(SetSimdTarget(target).code(), StatusCode::kUnsupported);
      EXPECT_EQ(ActiveSimdTarget(), before);
    }
  }
}

TEST(SimdTarget, EachHasItsName) {
  std::string names;
  for (const SimdTarget target : kSimdTargets) names.append(SimdTargetName(target)).append(" ");
  EXPECT_EQ(names, "emulated sse4 avx2 avx512 neon wasm ");
}

#if defined(SINEW_SIMD_DISPATCH) && defined(__linux__)
TEST(SimdTarget, AgreesWithTheCompilersOwnDetection) {
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  EXPECT_EQ(IsSimdTargetSupported(SimdTarget::kSse4), __builtin_cpu_supports("sse4.2") != 0);
  EXPECT_EQ(IsSimdTargetSupported(SimdTarget::kAvx2), avx2);
  EXPECT_EQ(IsSimdTargetSupported(SimdTarget::kAvx512), avx512);
  EXPECT_FALSE(IsSimdTargetSupported(SimdTarget::kNeon));
  EXPECT_FALSE(IsSimdTargetSupported(SimdTarget::kEmulated));
}
#endif

}  // namespace
}  // namespace sinew
