#ifndef SINEW_TESTS_SUPPORT_SIMD_TARGETS_H_
#define SINEW_TESTS_SUPPORT_SIMD_TARGETS_H_

#include <gtest/gtest.h>

#include "sinew/base/simd/target.h"

namespace sinew::testing {

// Runs a part of a test on each target that this build and this CPU have.
template <typename Function>
void ForEachSimdTarget(Function function) {
  const SimdTarget before = ActiveSimdTarget();
  for (const SimdTarget target : kSimdTargets) {
    if (!SetSimdTarget(target).ok()) continue;
    SCOPED_TRACE(SimdTargetName(target));
    function();
  }
  EXPECT_TRUE(SetSimdTarget(before).ok());
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_SIMD_TARGETS_H_
