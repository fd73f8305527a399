#include "base/span.h"
#include "base/status.h"
#include "gtest/gtest.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace {

TEST(Consumer, UsesItsOwnBaseHeadersBesideSinews) {
  int numbers[] = {1, 2, 3};
  const Span<int> theirs = {numbers, numbers + 3};
  const sinew::Span<int> ours(numbers, 3);
  EXPECT_EQ(ours.end(), theirs.last);
  EXPECT_NE(Status::kIdle, Status::kRunning);
  EXPECT_TRUE(sinew::Status().ok());
}

#if __has_include(<base/containers/span.h>) || __has_include(<containers/span.h>) || \
    __has_include(<span.h>)
#error "A header of Sinew's is on the include path without its sinew/ prefix."
#endif

}  // namespace
