#include "sinew/base/memory/arena.h"

#include <gtest/gtest.h>

#include <memory>
#include <random>

namespace sinew {
namespace {

TEST(Arena, PlacesBlocksWhereStdAlignDoes) {
  alignas(64) char buffer[2000];
  for (uint32_t seed = 0; seed < 50; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    void* next = buffer + seed;
    size_t room = sizeof(buffer) - seed;
    Arena arena(next, room);
    for (int step = 0; step < 100; ++step) {
      const size_t size = random() % 100;
      const size_t alignment = size_t{1} << random() % 8;
      void* expected = std::align(alignment, size, next, room);
      ASSERT_EQ(arena.Allocate(size, alignment), expected);
      if (expected != nullptr) {
        next = static_cast<char*>(next) + size;
        room -= size;
      }
      ASSERT_EQ(arena.capacity() - arena.used(), room);
    }
  }
}

TEST(Arena, GrowsAndReusesOnlyTheLastBlock) {
  char buffer[100];
  Arena arena(buffer, sizeof(buffer));
  void* first = arena.Allocate(10, 1);
  void* last = arena.Allocate(10, 1);
  EXPECT_EQ(arena.Reallocate(last, 10, 91, 1), nullptr);
  EXPECT_EQ(arena.Reallocate(last, 10, 90, 1), last);
  EXPECT_EQ(arena.Reallocate(first, 10, 11, 1), nullptr);
  EXPECT_EQ(arena.Reallocate(first, 10, 5, 1), first);
  arena.Free(first, 5, 1);
  EXPECT_EQ(arena.used(), 100u);
  arena.Free(last, 90, 1);
  EXPECT_EQ(arena.used(), 10u);
}

TEST(Arena, RewindsToAMarkButNeverForward) {
  char buffer[100];
  Arena arena(buffer, sizeof(buffer));
  ASSERT_NE(arena.Allocate(10, 1), nullptr);
  const size_t mark = arena.used();
  void* scratch = arena.Allocate(50, 1);
  arena.Rewind(mark);
  EXPECT_EQ(arena.Allocate(90, 1), scratch);
  arena.Reset();
  arena.Rewind(mark);
  EXPECT_EQ(arena.used(), 0u);
}

TEST(Arena, WithoutABufferHasNoMemory) {
  Arena arena(nullptr, 100);
  EXPECT_EQ(arena.Allocate(1, 1), nullptr);
  EXPECT_EQ(arena.capacity(), 0u);
}

}  // namespace
}  // namespace sinew
