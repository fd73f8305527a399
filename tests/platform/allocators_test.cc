// The default allocator's blocks are tested with the other allocators', in tests/base/memory.

#include <gtest/gtest.h>

#include <algorithm>
#include <list>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "sinew/base/memory/arena.h"
#include "sinew/base/memory/heap.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/std_allocator.h"
#include "sinew/tests/base/memory/fail_each_call.h"

namespace sinew {
namespace {

using Ints = std::vector<int, StdAllocator<int>>;

TEST(DefaultAllocator, CanBeReplacedAndRestored) {
  Allocator& original = DefaultAllocator();
  TrackingAllocator replacement(original);
  EXPECT_EQ(&SetDefaultAllocator(&replacement), &original);
  {
    const Ints numbers(10);
    EXPECT_EQ(replacement.live_bytes(), 10 * sizeof(int));
    EXPECT_EQ(&SetDefaultAllocator(nullptr), &replacement);
  }
  EXPECT_EQ(&DefaultAllocator(), &original);
  EXPECT_FALSE(replacement.has_leaks());
}

void CompareWithPlainContainers(Allocator& allocator) {
  Ints vector(allocator);
  std::list<int, StdAllocator<int>> list(allocator);
  std::map<int, int, std::less<>, StdAllocator<std::pair<const int, int>>> map(allocator);
  std::basic_string<char, std::char_traits<char>, StdAllocator<char>> string(allocator);
  std::vector<int> plain;
  std::map<int, int> plain_map;

  std::mt19937 random(1);
  for (int step = 0; step < 100; ++step) {
    const int value = random() % 50;
    vector.push_back(value);
    list.push_back(value);
    string.push_back(static_cast<char>(value));
    plain.push_back(value);
    if (map.erase(value) == 0) map[value] = step;
    if (plain_map.erase(value) == 0) plain_map[value] = step;
  }
  EXPECT_TRUE(std::ranges::equal(vector, plain));
  EXPECT_TRUE(std::ranges::equal(list, plain));
  EXPECT_TRUE(std::ranges::equal(string, plain));
  EXPECT_TRUE(std::ranges::equal(map, plain_map));
}

TEST(StdAllocator, PutsStandardContainersOnAnyAllocator) {
  std::vector<char> buffer(40'000);
  Arena arena(buffer.data(), 20'000);
  Heap heap(buffer.data() + 20'000, 20'000);
  for (Allocator* source : std::initializer_list<Allocator*>{&arena, &heap, &DefaultAllocator()}) {
    TrackingAllocator allocator(*source);
    CompareWithPlainContainers(allocator);
    EXPECT_GT(allocator.calls(), 150u);
    EXPECT_FALSE(allocator.has_leaks());
  }
}

TEST(StdAllocator, MovesWithTheElementsButIsNotCopiedOver) {
  TrackingAllocator first(DefaultAllocator());
  TrackingAllocator second(DefaultAllocator());
  {
    Ints a({1, 2, 3}, first);
    Ints b(second);
    b = a;
    EXPECT_EQ(second.live_blocks(), 1u);
    EXPECT_NE(a.get_allocator(), b.get_allocator());
    a.swap(b);
    EXPECT_EQ(a.get_allocator(), StdAllocator<char>(second));
    b = std::move(a);
    EXPECT_FALSE(first.has_leaks());
  }
  EXPECT_FALSE(second.has_leaks());
}

#ifdef __cpp_exceptions
TEST(StdAllocator, ThrowsBadAllocAtEveryFailingCallAndLeaksNothing) {
#if defined(__EMSCRIPTEN__) || !GTEST_HAS_EXCEPTIONS
  GTEST_SKIP() << "this target does not catch exceptions";
#endif
  const int failures = testing::FailEachCall([](TrackingAllocator& allocator) {
    bool threw = false;
    try {
      CompareWithPlainContainers(allocator);
    } catch (const std::bad_alloc&) {
      threw = true;
    }
    EXPECT_EQ(threw, allocator.failures() == 1);
  });
  EXPECT_GT(failures, 150);
}
#endif

}  // namespace
}  // namespace sinew
