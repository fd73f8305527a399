#ifndef SINEW_TESTS_BASE_MEMORY_FAIL_EACH_CALL_H_
#define SINEW_TESTS_BASE_MEMORY_FAIL_EACH_CALL_H_

#include <gtest/gtest.h>

#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::testing {

// Runs `scenario(TrackingAllocator&)` with its first allocation failing, then its second, and so on
// until a run has no failure. Expects no run to leak, and returns how many had a failure.
template <typename Scenario>
int FailEachCall(Scenario scenario) {
  for (int call = 1;; ++call) {
    SCOPED_TRACE(::testing::Message() << "failing call " << call);
    TrackingAllocator allocator(DefaultAllocator());
    allocator.FailNthCall(call);
    scenario(allocator);
    EXPECT_FALSE(allocator.has_leaks())
        << allocator.live_bytes() << " bytes in " << allocator.live_blocks() << " blocks";
    if (allocator.calls() < static_cast<unsigned>(call) || ::testing::Test::HasFailure()) {
      return call - 1;
    }
  }
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_BASE_MEMORY_FAIL_EACH_CALL_H_
