// What every allocator promises, and the tracking wrapper.

#include "sinew/base/memory/allocator.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <type_traits>
#include <vector>

#include "sinew/base/memory/arena.h"
#include "sinew/base/memory/heap.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/base/memory/fail_each_call.h"

namespace sinew {
namespace {

// A global allocator must need no destructor at exit.
static_assert(std::is_trivially_destructible_v<Arena>);
static_assert(std::is_trivially_destructible_v<Heap>);
static_assert(std::is_trivially_destructible_v<TrackingAllocator>);

// Keeps a copy of every block in a std::vector, so that overlaps and lost bytes show.
void UseAtRandom(Allocator& allocator, uint32_t seed, int steps) {
  struct Block {
    uint8_t* data;
    size_t alignment;
    std::vector<uint8_t> copy;
  };
  std::mt19937 random(seed);
  std::vector<Block> blocks;
  const auto free_block = [&](size_t index) {
    const Block& block = blocks[index];
    EXPECT_TRUE(std::equal(block.copy.begin(), block.copy.end(), block.data));
    allocator.Free(block.data, block.copy.size(), block.alignment);
    blocks.erase(blocks.begin() + index);
  };

  for (int step = 0; step < steps; ++step) {
    const size_t size = random() % 8 == 0 ? 0 : random() % 600;
    const auto action = random() % 4;
    if (action == 0 && !blocks.empty()) {
      free_block(random() % blocks.size());
      continue;
    }
    if (action == 1 || blocks.empty()) blocks.push_back({nullptr, size_t{1} << random() % 10, {}});
    Block& block = random() % 2 ? blocks.back() : blocks[random() % blocks.size()];
    void* data = block.data == nullptr && random() % 2
                     ? allocator.Allocate(size, block.alignment)
                     : allocator.Reallocate(block.data, block.copy.size(), size, block.alignment);
    if (data == nullptr) continue;
    EXPECT_EQ(reinterpret_cast<uintptr_t>(data) % block.alignment, 0u);
    block.data = static_cast<uint8_t*>(data);
    const size_t kept = block.copy.size();
    block.copy.resize(size);
    for (size_t i = kept; i < size; ++i) {
      block.data[i] = block.copy[i] = static_cast<uint8_t>(random());
    }
  }
  while (!blocks.empty()) free_block(blocks.size() - 1);
}

class EveryAllocator : public ::testing::Test {
 protected:
  std::vector<uint8_t> arena_buffer_ = std::vector<uint8_t>(30'001);
  std::vector<uint8_t> heap_buffer_ = std::vector<uint8_t>(10'001);
  Arena arena_{arena_buffer_.data() + 1, arena_buffer_.size() - 1};
  Heap heap_{heap_buffer_.data() + 1, heap_buffer_.size() - 1};
  TrackingAllocator tracking_{DefaultAllocator()};
  Allocator* const all_[4] = {&arena_, &heap_, &tracking_, &DefaultAllocator()};
};

TEST_F(EveryAllocator, KeepsBlocksAlignedApartAndIntact) {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    for (Allocator* allocator : all_) UseAtRandom(*allocator, seed, 500);
    EXPECT_EQ(heap_.largest_free_block(), heap_.capacity());
    EXPECT_FALSE(tracking_.has_leaks());
    arena_.Reset();
  }
}

TEST_F(EveryAllocator, GivesABlockForZeroBytes) {
  for (Allocator* allocator : all_) {
    void* block = allocator->Allocate(0, 1);
    ASSERT_NE(block, nullptr);
    block = allocator->Reallocate(block, 0, 0, 1);
    ASSERT_NE(block, nullptr);
    allocator->Free(block, 0, 1);
  }
}

TEST_F(EveryAllocator, RefusesImpossibleSizesAndAlignments) {
  for (Allocator* allocator : all_) {
    EXPECT_EQ(allocator->Allocate(8, 0), nullptr);
    EXPECT_EQ(allocator->Allocate(8, 24), nullptr);
    EXPECT_EQ(allocator->Allocate(SIZE_MAX / 2 + 1, SIZE_MAX / 2 + 1), nullptr);
    EXPECT_EQ(allocator->AllocateArray<uint64_t>(SIZE_MAX / 8 + 2), nullptr);
    for (size_t alignment : {1, 256}) {
      auto* block = static_cast<char*>(allocator->Allocate(1, alignment));
      ASSERT_NE(block, nullptr);
      *block = 'x';
      for (size_t size : {SIZE_MAX, SIZE_MAX - 100}) {
        EXPECT_EQ(allocator->Allocate(size, alignment), nullptr);
        EXPECT_EQ(allocator->Reallocate(block, 1, size, alignment), nullptr);
      }
      EXPECT_EQ(*block, 'x');
      allocator->Free(block, 1, alignment);
    }
  }
}

TEST(Allocator, NewAndDeleteConstructAlignAndDestroy) {
  struct alignas(128) Guest {
    explicit Guest(int& count) : guests(count) { ++guests; }
    ~Guest() { --guests; }
    int& guests;
  };
  const int failures = testing::FailEachCall([](TrackingAllocator& allocator) {
    int guests = 0;
    Guest* guest = allocator.New<Guest>(guests);
    EXPECT_EQ(guest == nullptr, allocator.failures() == 1);
    EXPECT_EQ(guests, guest != nullptr ? 1 : 0);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(guest) % 128, 0u);
    allocator.Delete(guest);
    EXPECT_EQ(guests, 0);
  });
  EXPECT_EQ(failures, 1);
}

// A game's own allocator needs only these two functions.
class GameAllocator final : public Allocator {
 public:
  explicit GameAllocator(Allocator& engine) : engine_(engine) {}
  void* Allocate(size_t size, size_t alignment) override {
    return engine_.Allocate(size, alignment);
  }
  void Free(void* block, size_t size, size_t alignment) override {
    engine_.Free(block, size, alignment);
  }

 private:
  Allocator& engine_;
};

TEST(Allocator, TheInheritedReallocateSurvivesFailureAtEveryCall) {
  const int failures = testing::FailEachCall([](TrackingAllocator& engine) {
    GameAllocator allocator(engine);
    UseAtRandom(allocator, 1, 80);
  });
  EXPECT_GT(failures, 40);
}

TEST(TrackingAllocator, ReportsLiveAndPeakUse) {
  TrackingAllocator allocator(DefaultAllocator());
  void* a = allocator.Allocate(100, 8);
  void* b = allocator.Reallocate(nullptr, 0, 30, 8);
  a = allocator.Reallocate(a, 100, 250, 8);
  a = allocator.Reallocate(a, 250, 10, 8);
  EXPECT_EQ(allocator.live_blocks(), 2u);
  EXPECT_EQ(allocator.live_bytes(), 40u);
  EXPECT_EQ(allocator.peak_bytes(), 280u);
  EXPECT_EQ(allocator.calls(), 4u);

  allocator.Free(a, 10, 8);
  allocator.ResetPeak();
  EXPECT_EQ(allocator.peak_bytes(), 30u);
  EXPECT_TRUE(allocator.has_leaks());
  allocator.Free(b, 30, 8);
  allocator.Free(nullptr, 30, 8);
  EXPECT_FALSE(allocator.has_leaks());
}

TEST(TrackingAllocator, NoticesAnEmptyLeakAndAWrongSize) {
  char buffer[64];
  Arena arena(buffer, sizeof(buffer));
  TrackingAllocator leaking(arena);
  EXPECT_NE(leaking.Allocate(0, 1), nullptr);
  EXPECT_TRUE(leaking.has_leaks());

  TrackingAllocator careless(arena);
  careless.Free(careless.Allocate(16, 1), 8, 1);
  EXPECT_TRUE(careless.has_leaks());
}

TEST(TrackingAllocator, FailsTheNthCallFromNowAndNoOther) {
  char buffer[64];
  Arena arena(buffer, sizeof(buffer));
  TrackingAllocator allocator(arena);
  void* block = allocator.Allocate(1, 1);
  allocator.FailNthCall(2);
  EXPECT_NE(allocator.Allocate(1, 1), nullptr);
  EXPECT_EQ(allocator.Reallocate(block, 1, 9, 1), nullptr);
  EXPECT_NE(allocator.Allocate(1, 1), nullptr);
  EXPECT_EQ(arena.used(), 3u);
  EXPECT_EQ(allocator.peak_bytes(), 3u);
  EXPECT_EQ(allocator.failures(), 1u);

  allocator.FailNthCall(1);
  allocator.FailNthCall(0);
  EXPECT_NE(allocator.Allocate(1, 1), nullptr);
  EXPECT_EQ(allocator.Allocate(100, 1), nullptr);  // The arena's own failure counts too.
  EXPECT_EQ(allocator.failures(), 2u);
}

}  // namespace
}  // namespace sinew
