#include "sinew/base/internal/utility.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace sinew::internal {
namespace {

enum Color { kRed };

template <typename... T>
constexpr bool kTraitsMatchTheStandards =
    ((std::is_same_v<RemoveReference<T>, std::remove_reference_t<T>> &&
      std::is_same_v<RemoveConst<T>, std::remove_const_t<T>> &&
      kIsArithmetic<T> == std::is_arithmetic_v<T> &&
      kIsTriviallyCopyable<T> == std::is_trivially_copyable_v<T>) &&
     ...);
static_assert(kTraitsMatchTheStandards<bool, char, int8_t, uint16_t, const int64_t, size_t, float,
                                       Color, const int*, int&, int&&, std::unique_ptr<int>>);
static_assert(BitCast<uint32_t>(1.0f) == 0x3f800000);

TEST(Utility, MinAndMaxBreakTiesAsTheStandardsDo) {
  for (float a : {-1.0f, -0.0f, 0.0f, 2.0f, NAN}) {
    for (float b : {-1.0f, -0.0f, 0.0f, 2.0f, NAN}) {
      EXPECT_EQ(BitCast<uint32_t>(Min(a, b)), BitCast<uint32_t>(std::min(a, b)));
      EXPECT_EQ(BitCast<uint32_t>(Max(a, b)), BitCast<uint32_t>(std::max(a, b)));
    }
  }
}

TEST(Utility, RoundUpGivesTheNextMultiple) {
  for (int multiple = 1; multiple < 20; ++multiple) {
    for (int value = 0; value < 50; ++value) {
      int expected = value;
      while (expected % multiple != 0) ++expected;
      ASSERT_EQ(RoundUp(value, multiple), expected);
    }
  }
}

TEST(Utility, ConstructForwardsArgumentsBesideTheStandardPlacementNew) {
  using Pointer = std::unique_ptr<int>;
  alignas(Pointer) char storage[2][sizeof(Pointer)];
  Pointer* theirs = new (storage[0]) Pointer(new int(7));
  Pointer* ours = Construct<Pointer>(storage[1], Move(*theirs));
  EXPECT_EQ(static_cast<void*>(ours), storage[1]);
  EXPECT_EQ(*theirs, nullptr);
  EXPECT_EQ(*Exchange(*ours, nullptr), 7);
  EXPECT_EQ(*ours, nullptr);
}

}  // namespace
}  // namespace sinew::internal
