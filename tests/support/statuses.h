#ifndef SINEW_TESTS_SUPPORT_STATUSES_H_
#define SINEW_TESTS_SUPPORT_STATUSES_H_

#include <gtest/gtest.h>

#include <stdexcept>

#include "sinew/base/status.h"

// These show the message of a Status that is not ok.
#define ASSERT_OK(call) ASSERT_TRUE(::sinew::testing::IsOk(call))
#define EXPECT_OK(call) EXPECT_TRUE(::sinew::testing::IsOk(call))

namespace sinew::testing {

inline ::testing::AssertionResult IsOk(Status status) {
  return ::testing::AssertionResult(status.ok()) << status.message();
}

// Ends the test by an exception, where an assertion cannot return.
inline void Must(Status status) {
  if (!status.ok()) throw std::runtime_error(status.message());
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_STATUSES_H_
