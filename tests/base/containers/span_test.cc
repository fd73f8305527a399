#include "sinew/base/containers/span.h"

#include <gtest/gtest.h>

#include <array>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace sinew {
namespace {

struct Base {};
struct Derived : Base {
  int more;
};

static_assert(std::ranges::contiguous_range<Span<int>>);
static_assert(std::is_trivially_copyable_v<Span<int>>);
static_assert(std::is_convertible_v<Span<int>, Span<const int>>);
static_assert(std::is_convertible_v<std::string_view, Span<const char>>);
static_assert(!std::is_convertible_v<Span<const int>, Span<int>>);
static_assert(!std::is_convertible_v<const std::vector<int>&, Span<int>>);
static_assert(!std::is_convertible_v<std::vector<unsigned>&, Span<int>>);
static_assert(!std::is_convertible_v<std::vector<Derived>&, Span<Base>>);
static_assert(!std::is_convertible_v<Derived (&)[2], Span<Base>>);

constexpr int kPrimes[] = {2, 3, 5};
static_assert(Span(kPrimes).subspan(1).back() == 5);
static_assert(std::is_same_v<decltype(Span(std::declval<std::vector<int>&>())), Span<int>>);

void ExpectSameView(Span<const int> span, std::span<const int> expected) {
  EXPECT_EQ(span.data(), expected.data());
  EXPECT_EQ(span.size(), expected.size());
  EXPECT_EQ(span.size_bytes(), expected.size_bytes());
  EXPECT_EQ(span.empty(), expected.empty());
  EXPECT_EQ(span.begin(), expected.data());
  EXPECT_EQ(span.end(), expected.data() + expected.size());
  if (expected.empty()) return;
  EXPECT_EQ(&span.front(), &expected.front());
  EXPECT_EQ(&span.back(), &expected.back());
  EXPECT_EQ(&span[span.size() / 2], &expected[span.size() / 2]);
}

TEST(Span, ConvertsFromArraysAndContainers) {
  int array[3] = {};
  std::array<int, 4> std_array = {};
  const std::vector<int> vector(5);
  ExpectSameView({}, {});
  ExpectSameView(array, array);
  ExpectSameView(std_array, std_array);
  ExpectSameView(vector, vector);
  ExpectSameView(std::span(array), array);
}

TEST(Span, SlicesAsStdSpanDoes) {
  int array[6] = {};
  const Span<int> span = array;
  const std::span<const int> expected = array;
  for (size_t offset = 0; offset <= 6; ++offset) {
    ExpectSameView(span.first(offset), expected.first(offset));
    ExpectSameView(span.last(offset), expected.last(offset));
    ExpectSameView(span.subspan(offset), expected.subspan(offset));
    for (size_t count = 0; offset + count <= 6; ++count) {
      ExpectSameView(span.subspan(offset, count), expected.subspan(offset, count));
    }
  }
}

}  // namespace
}  // namespace sinew
