#include "sinew/base/memory/heap.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

namespace sinew {
namespace {

constexpr size_t kGranule = Heap::kGranule;

// Best fit the slow way, with a flag for each granule. All counts are in granules.
struct ModelHeap {
  // The length of the free run that starts at `begin`.
  size_t RunAt(size_t begin) const {
    return std::find(taken.begin() + begin, taken.end(), true) - (taken.begin() + begin);
  }

  // Returns taken.size() if nothing fits.
  size_t BestFit(size_t count, size_t alignment) const {
    size_t best = taken.size();
    size_t best_run = SIZE_MAX;
    for (size_t begin = 0; begin < taken.size(); begin += RunAt(begin) + 1) {
      const size_t run = RunAt(begin);
      size_t start = begin;
      while (start % alignment != 0) ++start;
      if (start + count <= begin + run && run < best_run) {
        best = start;
        best_run = run;
      }
    }
    return best;
  }

  size_t LargestRun() const {
    size_t largest = 0;
    for (size_t i = 0; i < taken.size(); i += RunAt(i) + 1) largest = std::max(largest, RunAt(i));
    return largest;
  }

  void Mark(size_t begin, size_t count, bool value) {
    std::fill_n(taken.begin() + begin, count, value);
  }

  std::vector<char> taken;
};

TEST(Heap, PlacesEveryBlockWhereANaiveBestFitDoes) {
  constexpr size_t kCount = 256;
  alignas(4 * kGranule) static uint8_t buffer[kCount * kGranule];
  struct Block {
    size_t start, size, alignment;
  };
  const auto granules = [](size_t size) { return (size + kGranule - 1) / kGranule; };

  for (uint32_t seed = 0; seed < 10; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    Heap heap(buffer, sizeof(buffer));
    ModelHeap model{std::vector<char>(kCount)};
    std::vector<Block> blocks;
    int refusals = 0;
    for (int step = 0; step < 2000; ++step) {
      const size_t size = 1 + random() % (8 * kGranule);
      const size_t count = granules(size);
      const auto action = blocks.empty() ? 0 : random() % 7;
      if (action < 3) {
        const size_t alignment = size_t{1} << random() % 3;
        const size_t start = model.BestFit(count, alignment);
        ASSERT_EQ(heap.Allocate(size, alignment * kGranule),
                  start == kCount ? nullptr : buffer + start * kGranule);
        if (start == kCount) {
          ++refusals;
          continue;
        }
        model.Mark(start, count, true);
        blocks.push_back({start, size, alignment});
      } else if (action < 5) {
        Block& block = blocks[random() % blocks.size()];
        const size_t held = granules(block.size);
        const bool stays = count <= held + model.RunAt(block.start + held);
        const size_t start = stays ? block.start : model.BestFit(count, block.alignment);
        ASSERT_EQ(heap.Reallocate(buffer + block.start * kGranule, block.size, size,
                                  block.alignment * kGranule),
                  start == kCount ? nullptr : buffer + start * kGranule);
        if (start == kCount) continue;
        model.Mark(block.start, held, false);
        model.Mark(start, count, true);
        block = {start, size, block.alignment};
      } else {
        const auto block = blocks.begin() + random() % blocks.size();
        heap.Free(buffer + block->start * kGranule, block->size, block->alignment * kGranule);
        model.Mark(block->start, granules(block->size), false);
        blocks.erase(block);
      }
      const size_t free_count = std::count(model.taken.begin(), model.taken.end(), false);
      ASSERT_EQ(heap.free_bytes(), free_count * kGranule);
      ASSERT_EQ(heap.largest_free_block(), model.LargestRun() * kGranule);
    }
    EXPECT_GT(refusals, 0);
  }
}

TEST(Heap, HandsOutItsWholeBuffer) {
  alignas(kGranule) uint8_t buffer[4 * kGranule];
  Heap heap(buffer, sizeof(buffer));
  EXPECT_EQ(heap.Allocate(sizeof(buffer) + 1, 1), nullptr);
  EXPECT_EQ(heap.Allocate(sizeof(buffer), 1), buffer);
  EXPECT_EQ(heap.Allocate(0, 1), nullptr);
  EXPECT_EQ(heap.largest_free_block(), 0u);
  heap.Free(buffer, sizeof(buffer), 1);
  EXPECT_EQ(heap.largest_free_block(), sizeof(buffer));
}

TEST(Heap, UsesOnlyTheWholeGranulesOfAnOddBuffer) {
  alignas(kGranule) uint8_t buffer[4 * kGranule];
  EXPECT_EQ(Heap(buffer + 1, sizeof(buffer) - 2).Allocate(2 * kGranule, 1), buffer + kGranule);
  EXPECT_EQ(Heap(buffer + 1, sizeof(buffer) - 2).capacity(), 2 * kGranule);
  EXPECT_EQ(Heap(buffer + 1, kGranule).Allocate(0, 1), nullptr);
  EXPECT_EQ(Heap(buffer + 1, 3).Allocate(0, 1), nullptr);
  EXPECT_EQ(Heap(nullptr, 1000).Allocate(0, 1), nullptr);
}

}  // namespace
}  // namespace sinew
