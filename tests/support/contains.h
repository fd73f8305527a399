#ifndef SINEW_TESTS_SUPPORT_CONTAINS_H_
#define SINEW_TESTS_SUPPORT_CONTAINS_H_

#include <gtest/gtest.h>

#include <string>

namespace sinew::testing {

// For EXPECT_TRUE, which then shows the whole text.
inline ::testing::AssertionResult Contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "\"" << part << "\" is not in:\n" << text;
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_CONTAINS_H_
