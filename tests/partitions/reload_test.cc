// Loading a little at a time, replacing what is loaded, and doing so for a long time.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/tests/base/memory/fail_each_call.h"
#include "sinew/tests/partitions/test_assets.h"
#include "sinew/tests/partitions/test_partitions.h"

namespace sinew::testing {
namespace {

using packer::PackedPartition;

// A packed folder in memory.
class Build final : public PartitionFiles {
 public:
  explicit Build(std::vector<PackedPartition> all) : partitions(std::move(all)) {
    std::vector<packer::IndexedPartition> entries;
    entries.reserve(partitions.size());
    for (const PackedPartition& partition : partitions)
      entries.push_back(IndexEntryOf(partition, 0));
    EXPECT_TRUE(index.Load(WriteIndex(entries, kNativeByteOrder).bytes).ok());
  }

  Stream* Open(const PartitionInfo& info) override {
    const PackedPartition& partition = partitions[&info - index.partitions().data()];
    opened.push_back(partition.name);
    return &stream_.emplace(partition.file.bytes, 100, failing_read);
  }

  Status Load(size_t i, Loader& loader) {
    return loader.Load(index.partitions()[i], *Open(index.partitions()[i]));
  }

  std::vector<PackedPartition> partitions;
  Index index{DefaultAllocator()};
  std::vector<std::string> opened;
  int failing_read = 0;

 private:
  std::optional<ScriptedStream> stream_;
};

// base < town < inn, and base < cave. The inn refers to an asset of each of its ancestors.
std::vector<PackedPartition> World(uint32_t walk, uint32_t wave) {
  return {
      MakePartition("base", "",
                    {MakeNumbers("walk", {walk}), MakeNumbers("only" + std::to_string(walk), {})}),
      MakePartition("town", "base", {MakeNumbers("wave", {wave})}),
      MakePartition("inn", "town", {MakeBundle("host", {"walk", "wave"})}),
      MakePartition("cave", "base", {MakeBundle("bat", {"walk"})})};
}

class Reloading : public ::testing::Test {
 protected:
  void LoadFirst(size_t count) {
    for (size_t i = 0; i < count; ++i) ASSERT_TRUE(old_.Load(i, loader_).ok());
  }
  uint32_t HostSees(size_t member) {
    return loader_.Find<Bundle>(HashName("host"))->all[member]->values[0];
  }

  const TypeRegistry types_ = TestTypes();
  TrackingAllocator allocator_{DefaultAllocator()};
  Loader loader_{allocator_, types_};
  Build old_{World(1, 2)};
};

TEST_F(Reloading, ReadsNoMoreThanIsAskedAndSurvivesAFailedRead) {
  const PartitionInfo& town = old_.index.partitions()[1];
  ScriptedStream stream(old_.partitions[1].file.bytes, SIZE_MAX, /*failing_read=*/3);
  PreparedPartition prepared;
  ASSERT_TRUE(loader_.Begin(town, &prepared).ok());
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kInvalidArgument);
  for (size_t left = town.size; left > 0;) {
    EXPECT_EQ(loader_.Finish(prepared).code(), StatusCode::kFailedPrecondition);
    if (prepared.Read(stream, 7).ok()) left -= std::min<size_t>(left, 7);
    ASSERT_EQ(prepared.bytes_left(), left);
  }
  EXPECT_EQ(static_cast<uint64_t>(stream.reads()), (town.size + 6) / 7 + 1);

  LoadFirst(1);
  ASSERT_TRUE(loader_.Finish(prepared).ok());
  EXPECT_EQ(loader_.Finish(prepared).code(), StatusCode::kFailedPrecondition);
  ASSERT_TRUE(loader_.Reserve(loader_.asset_count() + town.asset_count()).ok());
  ASSERT_TRUE(loader_.Commit(prepared).ok());
  EXPECT_EQ(loader_.Find<Numbers>(HashName("wave"))->values[0], 2u);
}

TEST_F(Reloading, SaysWhenAStreamEndsEarly) {
  ScriptedStream stream(Span(old_.partitions[0].file.bytes).first(10));
  PreparedPartition prepared;
  ASSERT_TRUE(loader_.Begin(old_.index.partitions()[0], &prepared).ok());
  EXPECT_TRUE(prepared.Read(stream, 64).ok());
  EXPECT_EQ(prepared.Read(stream, 64).code(), StatusCode::kCorrupt);
}

TEST_F(Reloading, ReplacesAChangedPartitionAndItsLoadedDescendantsOnly) {
  LoadFirst(4);
  const auto wave = loader_.FindHandle<Numbers>(HashName("wave"));
  const auto host = loader_.FindHandle<Bundle>(HashName("host"));
  const Numbers* walk = loader_.Find<Numbers>(HashName("walk"));
  Build repacked(World(1, 20));
  ASSERT_TRUE(loader_.Reload(repacked.index, repacked).ok());
  EXPECT_EQ(repacked.opened, (std::vector<std::string>{"town", "inn"}));
  EXPECT_EQ(loader_.Get(wave)->values[0], 20u);
  EXPECT_EQ(loader_.Get(host)->all[1], loader_.Get(wave));
  EXPECT_EQ(loader_.Find<Numbers>(HashName("walk")), walk);

  ASSERT_TRUE(loader_.Reload(repacked.index, repacked).ok());
  EXPECT_EQ(repacked.opened.size(), 2u);
  EXPECT_EQ(loader_.Unload(HashName("town")).code(), StatusCode::kFailedPrecondition);
  for (const char* name : {"inn", "town", "cave", "base"})
    EXPECT_TRUE(loader_.Unload(HashName(name)).ok());
}

TEST_F(Reloading, ShowsNothingUntilACommitThatAllocatesNothing) {
  LoadFirst(3);
  const auto gone = loader_.FindHandle<Numbers>(HashName("only1"));
  Build repacked(World(10, 2));
  PreparedReload prepared;
  ASSERT_TRUE(loader_.PrepareReload(repacked.index, repacked, &prepared).ok());
  EXPECT_EQ(HostSees(0), 1u);
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kFailedPrecondition);
  ASSERT_TRUE(loader_.Reserve(loader_.asset_count() + prepared.asset_count()).ok());
  const uint64_t calls = allocator_.calls();
  ASSERT_TRUE(loader_.Commit(prepared).ok());
  EXPECT_EQ(allocator_.calls(), calls);
  EXPECT_EQ(HostSees(0), 10u);
  EXPECT_EQ(loader_.Get(gone), nullptr);
  EXPECT_FALSE(loader_.IsLoaded(HashName("cave")));
}

TEST_F(Reloading, RefusesToCommitAfterALoadOrAnUnload) {
  LoadFirst(3);
  ASSERT_TRUE(loader_.Reserve(100).ok());
  Build repacked(World(10, 2));
  PreparedReload prepared;
  ASSERT_TRUE(loader_.PrepareReload(repacked.index, repacked, &prepared).ok());
  ASSERT_TRUE(old_.Load(3, loader_).ok());
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kFailedPrecondition);
  ASSERT_TRUE(loader_.PrepareReload(repacked.index, repacked, &prepared).ok());
  ASSERT_TRUE(loader_.Unload(HashName("cave")).ok());
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kFailedPrecondition);
}

TEST_F(Reloading, RefusesToStrandAChildThatTheNewBuildLacks) {
  LoadFirst(4);
  std::vector<PackedPartition> without_cave = World(10, 2);
  without_cave.pop_back();
  Build repacked(without_cave);
  EXPECT_EQ(loader_.Reload(repacked.index, repacked).code(), StatusCode::kFailedPrecondition);
  EXPECT_EQ(HostSees(0), 1u);
  ASSERT_TRUE(loader_.Unload(HashName("cave")).ok());
  EXPECT_TRUE(loader_.Reload(repacked.index, repacked).ok());
}

TEST_F(Reloading, RefusesAChildOfAnotherBuildWhoseReferenceWouldDangle) {
  LoadFirst(1);
  const PackedPartition child = MakePartition("town", "base", {MakeBundle("guard", {"only10"})});
  LoadFailure failure;
  EXPECT_EQ(loader_.Load(child.file.bytes, &failure).code(), StatusCode::kNotFound);
  EXPECT_EQ(failure.asset, HashName("guard"));
}

TEST_F(Reloading, LeaksNothingInTenThousandStepsWithAllocationsAndReadsFailingAnywhere) {
  Build builds[] = {Build(World(1, 2)), Build(World(1, 20)), Build(World(10, 2))};
  const uint32_t waves[] = {2, 20, 2};
  size_t current = 0;
  std::mt19937 random(5);
  int loads = 0, unloads = 0, reloads = 0, failed_reads = 0;
  {
    Loader loader(allocator_, types_);
    while (loads < 10'000 || unloads < 10'000) {
      const size_t i = random() % 4, next = random() % 8 == 0 ? random() % 3 : current;
      allocator_.FailNthCall(random() % 3 == 0 ? 1 + random() % 5 : 0);
      builds[next].failing_read = random() % 3 == 0 ? 1 + static_cast<int>(random() % 3) : 0;
      builds[next].opened.clear();
      const size_t assets = loader.asset_count();
      const PartitionId id = builds[current].index.partitions()[i].id;
      Status status;
      if (next != current) {
        status = loader.Reload(builds[next].index, builds[next]);
        if (status.ok()) current = next, ++reloads;
      } else if (loader.IsLoaded(id)) {
        unloads += (status = loader.Unload(id)).ok();
      } else {
        loads += (status = builds[current].Load(i, loader)).ok();
      }
      failed_reads += status.code() == StatusCode::kIoError;
      ASSERT_TRUE(status.ok() || loader.asset_count() == assets);
      const auto* host = loader.Find<Bundle>(HashName("host"));
      ASSERT_TRUE(host == nullptr || host->all[1]->values[0] == waves[current]);
    }
  }
  EXPECT_FALSE(allocator_.has_leaks());
  EXPECT_GT(std::min({reloads, failed_reads, static_cast<int>(allocator_.failures())}), 500);
}

TEST_F(Reloading, LeavesTheOldBuildWhicheverAllocationFails) {
  Build repacked(World(10, 20));
  EXPECT_GE(FailEachCall([&](TrackingAllocator& allocator) {
              Loader loader(allocator, types_);
              for (size_t i = 0; i < 4; ++i) {
                if (!old_.Load(i, loader).ok()) return;
              }
              const bool reloaded = loader.Reload(repacked.index, repacked).ok();
              EXPECT_EQ(loader.Find<Bundle>(HashName("bat"))->first->values[0],
                        reloaded ? 10u : 1u);
            }),
            8);
}

}  // namespace
}  // namespace sinew::testing
