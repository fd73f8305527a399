#include "sinew/partitions/index.h"

#include <gtest/gtest.h>

#include <cinttypes>
#include <cstdio>
#include <vector>

#include "sinew/tests/base/memory/fail_each_call.h"
#include "sinew/tests/partitions/test_assets.h"
#include "sinew/tests/partitions/test_partitions.h"

namespace sinew::testing {
namespace {

std::vector<packer::IndexedPartition> TwoPartitions(ByteOrder order = kNativeByteOrder) {
  const std::vector base = {MakeNumbers("a", {1}, order), MakeNumbers("b", {}, order)};
  return {IndexEntryOf(MakePartition("base", "", base, order), 77),
          IndexEntryOf(MakePartition("level", "base", {MakeBundle("c", {"a"}, order)}, order), 78)};
}

TEST(Index, DescribesEachPartitionInEitherOrder) {
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    const auto partitions = TwoPartitions(order);
    const packer::PackedFile file = packer::WriteIndex(partitions, order);
    ScriptedStream stream(file.bytes, 5);
    Index index(DefaultAllocator());
    ASSERT_TRUE(index.Load(stream).ok());
    ASSERT_EQ(index.partitions().size(), 2u);
    EXPECT_EQ(index.partitions()[1].names_checksum, 78u);
    EXPECT_EQ(index.Find(HashName("other")), nullptr);
    EXPECT_EQ(index.Find(HashName("level"))->parent, HashName("base"));

    const PartitionInfo& base = *index.Find(HashName("base"));
    char name[40];
    std::snprintf(name, sizeof(name), "%016" PRIx64 ".partition", base.checksum);
    EXPECT_STREQ(base.file, name);
    EXPECT_EQ(base.parent, kNoPartition);
    EXPECT_EQ(base.size, partitions[0].size);
    EXPECT_EQ(base.asset_count(), 2u);
    EXPECT_EQ(base.alignment, 16u);
    ASSERT_EQ(base.types.size(), 1u);
    EXPECT_STREQ(base.types[0].name, "numbers");
    EXPECT_EQ(base.types[0].version, 3u);
    EXPECT_EQ(base.types[0].count, 2u);
  }
}

TEST(Index, RefusesEveryTruncationAndChangedByteAndKeepsWhatItHad) {
  const std::vector<uint8_t> good = packer::WriteIndex(TwoPartitions(), kNativeByteOrder).bytes;
  TrackingAllocator allocator(DefaultAllocator());
  Index index(allocator);
  ASSERT_TRUE(index.Load(good).ok());
  const size_t bytes = allocator.live_bytes();
  for (size_t i = 0; i < good.size(); ++i) {
    std::vector<uint8_t> changed = good;
    changed[i] ^= 1;
    ScriptedStream cut(Span<const uint8_t>(good).first(i));
    EXPECT_FALSE(index.Load(changed).ok()) << i;
    EXPECT_EQ(index.Load(cut).code(), StatusCode::kCorrupt) << i;
  }
  EXPECT_EQ(index.partitions().size(), 2u);
  EXPECT_EQ(allocator.live_bytes(), bytes);
}

TEST(Index, KeepsParentsFirstWhateverASealedFileSays) {
  const std::vector<uint8_t> good = packer::WriteIndex(TwoPartitions(), kNativeByteOrder).bytes;
  int refused = 0;
  for (size_t i = 16; i < good.size(); ++i) {
    for (const uint8_t value : {0, 1, 2, 255}) {
      std::vector<uint8_t> changed = good;
      changed[i] = value;
      Reseal(changed);
      Index index(DefaultAllocator());
      refused += !index.Load(changed).ok();
      for (const PartitionInfo& info : index.partitions()) {
        if (info.parent == kNoPartition) continue;
        ASSERT_NE(index.Find(info.parent), nullptr);
        EXPECT_LT(index.Find(info.parent), &info);
      }
    }
  }
  EXPECT_GT(refused, 50);
}

TEST(Index, LeaksNothingWhenMemoryRunsOut) {
  const std::vector<uint8_t> file = packer::WriteIndex(TwoPartitions(), kNativeByteOrder).bytes;
  const int failures = FailEachCall([&](TrackingAllocator& allocator) {
    ScriptedStream stream(file);
    Index index(allocator);
    const StatusCode code = index.Load(stream).code();
    EXPECT_EQ(code, allocator.failures() == 0 ? StatusCode::kOk : StatusCode::kOutOfMemory);
  });
  EXPECT_GT(failures, 0);
}

}  // namespace

}  // namespace sinew::testing
