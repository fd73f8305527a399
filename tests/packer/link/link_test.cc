#include "sinew/packer/link/link.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "sinew/packer/link/names.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/partitions/test_assets.h"
#include "sinew/tests/partitions/test_partitions.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/messages.h"

namespace sinew::packer {
namespace {

using testing::Contains;
using testing::MakeBundle;
using testing::MakeNumbers;

LinkedPartition LinkWell(const std::vector<CompiledAsset>& assets) {
  Diagnostics diagnostics;
  return Link(assets, {.byte_order = kNativeByteOrder}, diagnostics).value();
}

std::string LinkErrors(const std::vector<CompiledAsset>& assets) {
  Diagnostics diagnostics;
  EXPECT_FALSE(Link(assets, {.byte_order = kNativeByteOrder}, diagnostics));
  return testing::Messages(diagnostics);
}

TEST(Link, GivesTheSameBytesForAnyOrderOfAssets) {
  std::vector<CompiledAsset> assets = {MakeBundle("a", {"z", "m"}), MakeNumbers("m", {1}),
                                       MakeNumbers("z", {2})};
  const LinkedPartition first = LinkWell(assets);
  while (std::ranges::next_permutation(assets, {}, &CompiledAsset::path).found) {
    const LinkedPartition other = LinkWell(assets);
    EXPECT_EQ(other.partition.file.bytes, first.partition.file.bytes);
    EXPECT_EQ(other.names.bytes, first.names.bytes);
  }
}

TEST(Link, LaysOutAPartitionAsDocumented) {
  Diagnostics diagnostics;
  const CompiledAsset assets[] = {MakeNumbers("a", {0x01020304}, ByteOrder::kBig)};
  const auto build = Link(assets, {"b", ByteOrder::kBig}, diagnostics);
  const std::vector<uint8_t>& file = build.value().partition.file.bytes;
  const auto at = [&](int offset, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; ++i) value = value << 8 | file.at(offset + i);
    return value;
  };
  EXPECT_EQ(std::string(file.begin(), file.begin() + 8), "SinewP\1\1");
  EXPECT_EQ(at(8, 8), Checksum(&file[16], file.size() - 16));
  EXPECT_EQ(at(16, 8), 176u);
  EXPECT_EQ(at(24, 8), 0xaf63df4c8601f1a5);  // The published FNV-1a of "b",
  EXPECT_EQ(at(81, 8), 0xaf63dc4c8601ec8c);  // and of "a".
  EXPECT_EQ(std::string(file.begin() + 41, file.begin() + 48), "numbers");
  EXPECT_EQ(at(89, 4), 8u);
  EXPECT_EQ(at(96, 8), 0x0000000101020304u);
  EXPECT_EQ(file.size(), 176u);
}

TEST(Link, CountsAllThatAnAssetAddsAndAddsLittle) {
  // With sixteen more entries the table needs the same padding.
  std::vector<CompiledAsset> assets = {MakeNumbers("first", {})};
  uint64_t expected = LinkWell(assets).partition.file.bytes.size();
  for (size_t i = 0; i < 16; ++i) {
    assets.push_back(MakeNumbers(std::to_string(i), std::vector<uint32_t>(i + 1)));
    expected += CostInPartition(assets.back().bytes.size());
    EXPECT_LE(CostInPartition(assets.back().bytes.size()), assets.back().bytes.size() + 28);
  }
  EXPECT_EQ(LinkWell(assets).partition.file.bytes.size(), expected);
}

TEST(Link, ReportsEveryClashBrokenReferenceAndCycleInOneRun) {
  const std::string errors =
      LinkErrors({MakeNumbers("twice", {}), MakeNumbers("twice", {}), MakeBundle("lost", {"gone"}),
                  MakeBundle("egg", {"hen"}), MakeBundle("hen", {"egg"})});
  EXPECT_TRUE(Contains(errors, "'twice' is also the path of another asset"));
  EXPECT_TRUE(Contains(errors, "'lost' refers to 'gone', which does not exist"));
  EXPECT_TRUE(Contains(errors, "references form a cycle: 'hen' -> 'egg' -> 'hen'"));
}

TEST(Link, RefusesTwoPathsWithOneId) {
  ASSERT_EQ(HashName("8yn0iYCKYHlIj4-BwPqk"), HashName("GReLUrM4wMqfg9yzV3KQ"));
  EXPECT_TRUE(Contains(LinkErrors({MakeNumbers("8yn0iYCKYHlIj4-BwPqk", {}),
                                   MakeNumbers("GReLUrM4wMqfg9yzV3KQ", {})}),
                       "has the same id as '8yn0iYCKYHlIj4-BwPqk'"));
}

TEST(Link, RefusesAnAssetThatItsOwnRuntimeHalfCannotLoad) {
  CompiledAsset asset = MakeNumbers("short", {1, 2});
  asset.bytes.pop_back();
  EXPECT_TRUE(Contains(LinkErrors({asset}), "'short' does not load"));
}

TEST(Link, StoresEqualBytesOnceAndLoadsThemOnceInEitherOrder) {
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    const std::vector<uint32_t> values(1000, 0x01020304);
    const CompiledAsset assets[] = {MakeNumbers("a", values, order),
                                    MakeNumbers("b", values, order),
                                    MakeBundle("c", {"a", "b"}, order)};
    Diagnostics diagnostics;
    const PackedFile file = Link(assets, {.byte_order = order}, diagnostics).value().partition.file;
    EXPECT_LT(file.bytes.size(), 5000u);
    const TypeRegistry types = testing::TestTypes();
    Loader loader(DefaultAllocator(), types);
    ASSERT_TRUE(loader.Load(file.bytes).ok());
    const auto& both = loader.Find<testing::Bundle>(HashName("c"))->all;
    EXPECT_EQ(both[0], both[1]);
    EXPECT_EQ(loader.Find<testing::Numbers>(HashName("b"))->ToVector(), values);
  }
}

TEST(Names, ComeBackOnlyWhenWhole) {
  const Notes notes = {{{"duration", 0.5}}, {{"joints", {"左", "", std::string(300, 'x')}}}};
  const PartitionNames names = {
      "level", "base", 9, {{"a", 1, "t", "s", true, 5, "b", {"b"}, notes}, {"b"}}};
  const PackedFile file = WriteNames(names);
  PartitionNames read;
  ASSERT_TRUE(ReadNames(file.bytes, file.checksum, &read).ok());
  EXPECT_TRUE(read == names);
  EXPECT_EQ(ReadNames(file.bytes, file.checksum + 1, &read).code(), StatusCode::kMismatch);
  for (size_t size = 0; size < file.bytes.size(); ++size) {
    EXPECT_FALSE(ReadNames(Span(file.bytes).first(size), file.checksum, &read).ok());
  }
}

TEST(Names, RefuseACountThatTheFileCannotHold) {
  PackedFileWriter writer(sinew::internal::FileKind::kNames, ByteOrder::kLittle);
  writer.body().Array(
      std::vector<uint8_t>{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x7F});
  const PackedFile file = writer.Finish();
  PartitionNames read;
  EXPECT_EQ(ReadNames(file.bytes, file.checksum, &read).code(), StatusCode::kCorrupt);
}

}  // namespace

}  // namespace sinew::packer
