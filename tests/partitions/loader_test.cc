#include "sinew/partitions/loader.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "sinew/base/memory/arena.h"
#include "sinew/packer/link/aligned_bytes.h"
#include "sinew/tests/base/memory/fail_each_call.h"
#include "sinew/tests/partitions/test_assets.h"
#include "sinew/tests/partitions/test_partitions.h"

namespace sinew::testing {
namespace {

using packer::PackedPartition;
using Values = std::vector<uint32_t>;

Status LoadByStream(Loader& loader, const PackedPartition& partition,
                    LoadFailure* failure = nullptr) {
  ScriptedStream stream(partition.file.bytes);
  return loader.Load(InfoOf(partition), stream, failure);
}

PackedPartition Base(ByteOrder order = kNativeByteOrder) {
  return MakePartition("base", "",
                       {MakeNumbers("walk", {1, 2, 3}, order), MakeNumbers("none", {}, order),
                        MakeBundle("hero", {"walk", "none"}, order)},
                       order);
}

// A child of the base with its own copy of "jump", told apart by the mark.
PackedPartition Scene(const std::string& name, uint32_t mark) {
  return MakePartition(name, "base",
                       {MakeNumbers("jump", {mark}), MakeBundle(name + "/orc", {"jump", "walk"})});
}

class LoaderTest : public ::testing::Test {
 protected:
  StatusCode Load(const PackedPartition& partition) {
    return LoadByStream(loader_, partition, &failure_).code();
  }
  StatusCode Unload(const char* name) { return loader_.Unload(HashName(name)).code(); }
  const Numbers* FindNumbers(const char* path) { return loader_.Find<Numbers>(HashName(path)); }

  void ExpectBase() {
    const auto* hero = loader_.Find<Bundle>(HashName("hero"));
    ASSERT_NE(hero, nullptr);
    EXPECT_EQ(hero->first, FindNumbers("walk"));
    EXPECT_EQ(hero->first->ToVector(), (Values{1, 2, 3}));
    ASSERT_EQ(hero->all.size(), 2u);
    EXPECT_EQ(hero->all[1], FindNumbers("none"));
  }

  TrackingAllocator allocator_{DefaultAllocator()};
  const TypeRegistry types_ = TestTypes();
  Loader loader_{allocator_, types_};
  LoadFailure failure_;
};

TEST_F(LoaderTest, VisitsEachAssetOfOneType) {
  ASSERT_EQ(Load(Base()), StatusCode::kOk);
  ASSERT_EQ(Load(Scene("cave", 7)), StatusCode::kOk);
  std::multimap<AssetId, Values> seen;
  loader_.ForEach<Numbers>([&](AssetId id, const Numbers& n) { seen.emplace(id, n.ToVector()); });
  const std::multimap<AssetId, Values> expected = {
      {HashName("walk"), {1, 2, 3}}, {HashName("none"), {}}, {HashName("jump"), {7}}};
  EXPECT_EQ(seen, expected);
}

TEST_F(LoaderTest, FindsAnAssetOnlyByItsIdAndType) {
  EXPECT_EQ(FindNumbers("walk"), nullptr);
  ASSERT_EQ(Load(Base()), StatusCode::kOk);
  ExpectBase();
  EXPECT_EQ(FindNumbers("hero"), nullptr);
  EXPECT_EQ(FindNumbers("run"), nullptr);
  EXPECT_EQ(loader_.FindHandle<Numbers>(HashName("hero")), Handle<Numbers>());
  EXPECT_EQ(loader_.Get(Handle<Numbers>()), nullptr);
  EXPECT_EQ(loader_.Get(Handle<Numbers>{1000, 1}), nullptr);
}

TEST_F(LoaderTest, LoadsAnEmptyPartition) {
  EXPECT_EQ(Load(MakePartition("base", "", {})), StatusCode::kOk);
  EXPECT_TRUE(loader_.IsLoaded(HashName("base")));
  EXPECT_EQ(FindNumbers("walk"), nullptr);
}

TEST_F(LoaderTest, TakesOneReadAndOneAllocationOfTheSizeForetold) {
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    const PackedPartition base = Base(order);
    uint64_t foretold = 0;
    ASSERT_TRUE(loader_.MemoryNeeded(InfoOf(base), &foretold).ok());
    ASSERT_TRUE(loader_.Reserve(3).ok());
    const uint64_t calls = allocator_.calls();
    const size_t bytes = allocator_.live_bytes();

    ScriptedStream stream(base.file.bytes);
    ASSERT_TRUE(loader_.Load(InfoOf(base), stream).ok());
    EXPECT_EQ(stream.reads(), 1);
    EXPECT_EQ(allocator_.live_bytes() - bytes, foretold);
    ExpectBase();
    EXPECT_EQ(Unload("base"), StatusCode::kOk);
    EXPECT_EQ(allocator_.calls() - calls, 1u);
    EXPECT_EQ(allocator_.live_bytes(), bytes);
  }
}

TEST_F(LoaderTest, UsesMemoryInPlaceUnlessItIsForeignOrMisaligned) {
  for (const ByteOrder order : {kNativeByteOrder, kForeignByteOrder}) {
    for (const size_t offset : {0, 1, 8}) {
      std::vector<uint8_t> shifted = Base(order).file.bytes;
      shifted.insert(shifted.begin(), offset, 0);
      const packer::AlignedBytes memory(shifted);
      ASSERT_TRUE(loader_.Load(Span<const uint8_t>(memory).subspan(offset)).ok());
      ExpectBase();
      const auto at = reinterpret_cast<uintptr_t>(FindNumbers("walk")->values.data());
      const bool in_place = at - reinterpret_cast<uintptr_t>(memory.data()) < memory.size();
      EXPECT_EQ(in_place, order == kNativeByteOrder && offset == 0);
      EXPECT_TRUE(std::equal(shifted.begin(), shifted.end(), memory.data()));
      EXPECT_EQ(Unload("base"), StatusCode::kOk);
    }
  }
}

TEST_F(LoaderTest, KeepsParentsLoadedAroundTheirChildren) {
  const PackedPartition scene = Scene("scene", 1);
  EXPECT_EQ(Load(scene), StatusCode::kFailedPrecondition);
  EXPECT_EQ(loader_.Load(scene.file.bytes).code(), StatusCode::kFailedPrecondition);
  EXPECT_EQ(Load(Base()), StatusCode::kOk);
  EXPECT_EQ(Load(Base()), StatusCode::kFailedPrecondition);
  EXPECT_EQ(Load(scene), StatusCode::kOk);
  EXPECT_EQ(Unload("base"), StatusCode::kFailedPrecondition);
  EXPECT_EQ(Unload("scene"), StatusCode::kOk);
  EXPECT_EQ(Unload("scene"), StatusCode::kNotFound);
  EXPECT_EQ(Unload("base"), StatusCode::kOk);
  EXPECT_EQ(loader_.asset_count(), 0u);
}

TEST_F(LoaderTest, ResolvesAReferenceToItsOwnCopyOrAnAncestorsButNeverASiblings) {
  ASSERT_EQ(Load(Base()), StatusCode::kOk);
  ASSERT_EQ(Load(Scene("one", 1)), StatusCode::kOk);
  ASSERT_EQ(Load(Scene("two", 2)), StatusCode::kOk);
  const Bundle& orc = *loader_.Find<Bundle>(HashName("two/orc"));
  EXPECT_EQ(orc.first->ToVector(), Values{2});
  EXPECT_EQ(orc.all[0], orc.first);
  EXPECT_EQ(orc.all[1], FindNumbers("walk"));

  EXPECT_EQ(Load(MakePartition("three", "base", {MakeBundle("troll", {"jump"})})),
            StatusCode::kNotFound);
  EXPECT_EQ(failure_.asset, HashName("troll"));
  EXPECT_EQ(Load(MakePartition("deep", "two", {MakeBundle("troll", {"jump", "walk"})})),
            StatusCode::kOk);
  EXPECT_EQ(loader_.Find<Bundle>(HashName("troll"))->first, orc.first);
}

TEST_F(LoaderTest, RefusesAChildWhoseParentFromAnotherBuildChangedAType) {
  ASSERT_EQ(Load(MakePartition("base", "", {MakeNumbers("x", {}), MakeBundle("walk", {"x"})})),
            StatusCode::kOk);
  EXPECT_EQ(Load(Scene("scene", 1)), StatusCode::kMismatch);
  EXPECT_STREQ(failure_.type, "bundle");
}

TEST_F(LoaderTest, RefusesAForwardReferenceAndARepeatedId) {
  EXPECT_EQ(Load(MakePartition("base", "", {MakeBundle("b", {"n"}), MakeNumbers("n", {})})),
            StatusCode::kCorrupt);
  EXPECT_EQ(Load(MakePartition("base", "", {MakeNumbers("n", {}), MakeNumbers("n", {})})),
            StatusCode::kCorrupt);
}

TEST_F(LoaderTest, SaysWhichTypeIsUnknownOrOfAnotherVersion) {
  AssetType type = kAssetType<Numbers>;
  packer::CompiledAsset asset = MakeNumbers("n", {});
  asset.type = &type;
  ++type.version;
  EXPECT_EQ(Load(MakePartition("base", "", {asset})), StatusCode::kUnsupported);
  EXPECT_STREQ(failure_.type, "numbers");

  type.name = "a_name_of_thirty_one_characters";
  const PackedPartition partition = MakePartition("base", "", {asset});
  EXPECT_EQ(loader_.Load(partition.file.bytes, &failure_).code(), StatusCode::kUnsupported);
  EXPECT_STREQ(failure_.type, type.name);
}

TEST_F(LoaderTest, RefusesAnOlderVersionOfATypeThatDoesNotSayItReadsIt) {
  AssetType type = kAssetType<Numbers>;
  packer::CompiledAsset asset = MakeNumbers("n", {});
  asset.type = &type;
  --type.version;
  EXPECT_EQ(Load(MakePartition("base", "", {asset})), StatusCode::kUnsupported);
}

// Its third version gained a second number.
struct Growing {
  static constexpr char kTypeName[] = "growing";
  static constexpr uint32_t kVersion = 3;
  static constexpr uint32_t kOldestVersion = 2;

  Status Load(AssetReader& reader) {
    reader >> first;
    if (reader.version() >= 3) reader >> second;
    return reader.status();
  }

  uint8_t first = 0, second = 99;
};

TEST_F(LoaderTest, TellsATypeWhichOfItsVersionsItIsReading) {
  TypeRegistry types = TestTypes();
  ASSERT_TRUE(types.Add(kAssetType<Growing>).ok());
  Loader loader(allocator_, types);
  const auto load = [&](const char* name, uint32_t version, const std::vector<uint8_t>& bytes) {
    AssetType type = kAssetType<Growing>;
    type.version = version;
    const std::vector<packer::CompiledAsset> assets = {MakeNumbers("n", {}), {name, &type, bytes}};
    return LoadByStream(loader, MakePartition(name, "", assets)).code();
  };
  EXPECT_EQ(load("too old", 1, {1}), StatusCode::kUnsupported);
  EXPECT_EQ(load("too new", 4, {1, 2}), StatusCode::kUnsupported);
  ASSERT_EQ(load("old", 2, {1}), StatusCode::kOk);
  ASSERT_EQ(load("new", 3, {1, 2}), StatusCode::kOk);
  EXPECT_EQ(loader.Find<Growing>(HashName("old"))->second, 99);
  EXPECT_EQ(loader.Find<Growing>(HashName("new"))->second, 2);
}

TEST(AssetTable, SpreadsIdsThatWereChosenToCollide) {
  constexpr uint64_t kCount = 2'000, kSlots = internal::TableSlotsFor(kCount);
  for (const uint64_t step : {kSlots, uint64_t{1} << 32, (uint64_t{1} << 32) + 1}) {
    std::vector<internal::AssetRecord> records(kCount);
    std::vector<internal::AssetTable::Slot> slots(kSlots);
    internal::AssetTable table(slots, internal::ByAssetId(slots.data()));
    for (size_t i = 0; i < kCount; ++i) {
      records[i].id = i * step;
      ASSERT_TRUE(table.Insert(records[i]).ok());
    }
    // Of random ids, a third would find their home taken.
    EXPECT_LT(table.collisions(), kCount / 2) << step;
  }
}

TEST_F(LoaderTest, RefusesAFileThatIsNotTheOneInTheIndex) {
  const PackedPartition one = MakePartition("base", "", {MakeNumbers("n", {1})});
  const PackedPartition two = MakePartition("base", "", {MakeNumbers("n", {2})});
  ScriptedStream other(two.file.bytes);
  EXPECT_EQ(loader_.Load(InfoOf(one), other).code(), StatusCode::kMismatch);

  PackedPartition understated = Base();
  --understated.types[0].count;
  EXPECT_EQ(Load(understated), StatusCode::kMismatch);
}

TEST_F(LoaderTest, LeavesUntouchedTheMemoryThatALyingIndexAsksFor) {
  constexpr uint8_t kUntouched = 0xA5;
  std::vector<uint8_t> memory(4 << 20, kUntouched);
  Arena arena(memory.data(), memory.size());
  Loader loader(arena, types_);

  PackedPartition overstated = Base();
  overstated.types[0].count = 10'000;
  PartitionInfo info = InfoOf(overstated);
  info.size = 1 << 20;
  ScriptedStream stream(overstated.file.bytes);
  EXPECT_EQ(loader.Load(info, stream).code(), Stream::kTruncated.code());
  EXPECT_LT(memory.size() - std::ranges::count(memory, kUntouched),
            overstated.file.bytes.size() + 256);
}

TEST_F(LoaderTest, ShowsNothingUntilACommitThatAllocatesNothing) {
  const PackedPartition base = Base();
  PreparedPartition prepared;
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kInvalidArgument);
  ASSERT_TRUE(loader_.Prepare(base.file.bytes, &prepared).ok());
  EXPECT_EQ(FindNumbers("walk"), nullptr);
  EXPECT_EQ(Loader(allocator_, types_).Commit(prepared).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kFailedPrecondition);

  ASSERT_TRUE(loader_.Reserve(prepared.asset_count()).ok());
  const uint64_t calls = allocator_.calls();
  EXPECT_TRUE(loader_.Commit(prepared).ok());
  EXPECT_EQ(allocator_.calls(), calls);
  EXPECT_TRUE(prepared.empty());
  ExpectBase();
  EXPECT_EQ(Unload("base"), StatusCode::kOk);
}

TEST_F(LoaderTest, RefusesToCommitAfterTheParentWasReloaded) {
  const PackedPartition scene = Scene("scene", 1);
  ASSERT_TRUE(loader_.Reserve(10).ok());
  ASSERT_EQ(Load(Base()), StatusCode::kOk);
  PreparedPartition prepared;
  ASSERT_TRUE(loader_.Prepare(scene.file.bytes, &prepared).ok());
  ASSERT_EQ(Unload("base"), StatusCode::kOk);
  ASSERT_EQ(Load(Base()), StatusCode::kOk);
  EXPECT_EQ(loader_.Commit(prepared).code(), StatusCode::kFailedPrecondition);
}

TEST_F(LoaderTest, MovesAHandleToASurvivingCopyAndThenMakesItStaleForGood) {
  ASSERT_EQ(Load(Base()), StatusCode::kOk);
  ASSERT_EQ(Load(Scene("one", 1)), StatusCode::kOk);
  const Handle<Numbers> jump = loader_.FindHandle<Numbers>(HashName("jump"));
  ASSERT_EQ(Load(Scene("two", 2)), StatusCode::kOk);
  EXPECT_EQ(loader_.Get(jump)->ToVector(), Values{1});
  ASSERT_EQ(Unload("one"), StatusCode::kOk);
  EXPECT_EQ(loader_.Get(jump)->ToVector(), Values{2});
  ASSERT_EQ(Unload("two"), StatusCode::kOk);
  EXPECT_EQ(loader_.Get(jump), nullptr);
  ASSERT_EQ(Load(Scene("one", 1)), StatusCode::kOk);
  EXPECT_EQ(loader_.Get(jump), nullptr);
}

TEST_F(LoaderTest, RefusesEveryTruncationAndChangedBit) {
  const PackedPartition base = Base();
  for (size_t i = 0; i < base.file.bytes.size(); ++i) {
    const std::vector<uint8_t> cut(base.file.bytes.begin(), base.file.bytes.begin() + i);
    ScriptedStream stream(cut);
    EXPECT_EQ(loader_.Load(cut).code(), StatusCode::kCorrupt) << i;
    EXPECT_EQ(loader_.Load(InfoOf(base), stream).code(), StatusCode::kCorrupt) << i;
    for (int bit = 0; bit < 8; ++bit) {
      PackedPartition changed = base;
      changed.file.bytes[i] ^= 1 << bit;
      EXPECT_NE(Load(changed), StatusCode::kOk) << i;
    }
  }
  EXPECT_FALSE(allocator_.has_leaks());
}

TEST_F(LoaderTest, StaysInsideAFileWithARightChecksumAndWrongContents) {
  const std::vector<uint8_t> good = Base().file.bytes;
  int refused = 0;
  for (size_t i = 16; i < good.size(); ++i) {
    for (const uint8_t value : {0, 1, 2, 17, 128, 255}) {
      std::vector<uint8_t> changed = good;
      changed[i] = value;
      Reseal(changed);
      const packer::AlignedBytes memory(changed);
      Loader loader(allocator_, types_);
      refused += !loader.Load(memory).ok();
      const auto* hero = loader.Find<Bundle>(HashName("hero"));
      for (size_t j = 0; hero != nullptr && j < hero->all.size(); ++j) {
        const void* end = hero->all[j]->values.end();
        EXPECT_GT(end, memory.data());
        EXPECT_LE(end, memory.data() + memory.size() - 64);
      }
    }
  }
  EXPECT_GT(refused, 500);
  EXPECT_LT(allocator_.peak_bytes(), 4096u);
  EXPECT_FALSE(allocator_.has_leaks());
}

TEST_F(LoaderTest, LeaksNothingWhicheverAllocationFails) {
  const PackedPartition partitions[] = {Base(), Scene("one", 1), Scene("two", 2)};
  const int failures = FailEachCall([&](TrackingAllocator& allocator) {
    Loader loader(allocator, types_);
    for (const PackedPartition& partition : partitions) {
      const size_t assets = loader.asset_count();
      const Status status = LoadByStream(loader, partition);
      if (status.ok()) continue;
      EXPECT_EQ(status.code(), StatusCode::kOutOfMemory);
      EXPECT_EQ(loader.asset_count(), assets);
      EXPECT_TRUE(loader.Load(partition.file.bytes).ok());
    }
    EXPECT_EQ(loader.asset_count(), 7u);
  });
  EXPECT_GE(failures, 5);
}

TEST_F(LoaderTest, LeaksNothingWhicheverReadFails) {
  const PackedPartition base = Base();
  const int reads = static_cast<int>(base.file.bytes.size() + 6) / 7;
  for (int failing = 1; failing <= reads; ++failing) {
    ScriptedStream stream(base.file.bytes, 7, failing);
    EXPECT_EQ(loader_.Load(InfoOf(base), stream).code(), StatusCode::kIoError);
    EXPECT_FALSE(allocator_.has_leaks());
  }
  ScriptedStream stream(base.file.bytes, 7);
  ASSERT_TRUE(loader_.Load(InfoOf(base), stream).ok());
  ExpectBase();
}

TEST_F(LoaderTest, AgreesWithANaiveModelThroughRandomLoadsAndUnloads) {
  constexpr uint32_t kPartitions = 12;
  constexpr uint32_t kAssets = 30;
  std::mt19937 random(1);
  std::vector<PackedPartition> partitions;
  std::vector<uint32_t> parents;
  std::vector<std::set<uint32_t>> holds(kPartitions);
  for (uint32_t p = 0; p < kPartitions; ++p) {
    std::vector<packer::CompiledAsset> assets;
    for (int i = 0; i < 6; ++i) holds[p].insert(random() % kAssets);
    for (const uint32_t a : holds[p]) assets.push_back(MakeNumbers(std::to_string(a), {a, p}));
    parents.push_back(p == 0 ? kPartitions : random() % p / 2);
    partitions.push_back(
        MakePartition(std::to_string(p), p == 0 ? "" : std::to_string(parents[p]), assets));
  }

  std::vector<uint32_t> loaded;  // Oldest first.
  std::map<uint32_t, Handle<Numbers>> live;
  std::vector<Handle<Numbers>> stale;
  for (int step = 0; step < 3000; ++step) {
    const uint32_t p = random() % kPartitions;
    if (std::ranges::count(loaded, p) == 0) {
      const bool allowed = p == 0 || std::ranges::count(loaded, parents[p]) != 0;
      ASSERT_EQ(Load(partitions[p]) == StatusCode::kOk, allowed);
      if (allowed) loaded.push_back(p);
    } else {
      const bool allowed = std::ranges::none_of(loaded, [&](auto q) { return parents[q] == p; });
      ASSERT_EQ(Unload(partitions[p].name.c_str()) == StatusCode::kOk, allowed);
      if (allowed) std::erase(loaded, p);
    }
    for (uint32_t a = 0; a < kAssets; ++a) {
      const AssetId id = HashName(std::to_string(a));
      const auto owner = std::ranges::find_if(loaded, [&](auto q) { return holds[q].contains(a); });
      if (owner == loaded.end()) {
        ASSERT_EQ(loader_.Find<Numbers>(id), nullptr);
        if (const auto node = live.extract(a)) stale.push_back(node.mapped());
        continue;
      }
      live.emplace(a, loader_.FindHandle<Numbers>(id));
      ASSERT_NE(loader_.Get(live[a]), nullptr);
      ASSERT_EQ(loader_.Get(live[a]), loader_.Find<Numbers>(id));
      ASSERT_EQ(loader_.Get(live[a])->ToVector(), (Values{a, *owner}));
    }
  }
  EXPECT_GT(stale.size(), 100u);
  for (const Handle<Numbers> handle : stale) EXPECT_EQ(loader_.Get(handle), nullptr);
}

}  // namespace

}  // namespace sinew::testing
