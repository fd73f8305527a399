#include "sinew/partitions/asset_reader.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "sinew/packer/link/aligned_bytes.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/tests/partitions/test_assets.h"

namespace sinew::testing {
namespace {

using Bytes = std::vector<uint8_t>;

struct Pair {
  uint16_t a, b;
};
struct alignas(16) Quad {
  float values[4];
};
struct Wide {
  using Word = uint64_t;
  uint64_t value;
};

TEST(AssetWriter, AlignsArraysAndWritesTheOrderAskedFor) {
  const auto write = [](ByteOrder order) {
    packer::AssetWriter writer(order);
    writer << uint8_t{7};
    writer.Array(std::vector<Pair>{{0x0102, 0x0304}});
    writer.Array(std::vector<uint32_t>{0x0a0b0c0d});
    return writer.Finish();
  };
  EXPECT_EQ(write(ByteOrder::kBig), (Bytes{7, 0, 1, 2, 3, 4, 0, 0, 10, 11, 12, 13}));
  EXPECT_EQ(write(ByteOrder::kLittle), (Bytes{7, 0, 2, 1, 4, 3, 0, 0, 13, 12, 11, 10}));
}

TEST(AssetReader, GivesArraysInPlaceAndAlignedInEitherOrder) {
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    packer::AssetWriter writer(order);
    writer << int16_t{-5};
    writer.Array(std::vector<Quad>{{{1, 2, 3, 4}}});
    writer << true;
    writer.Array(std::vector<Wide>{{0x0102030405060708}});
    const Bytes written = writer.Finish();
    const packer::AlignedBytes bytes(written);

    AssetReader reader(bytes, order);
    int16_t number = 0;
    bool flag = false;
    const Span<const Quad> quads = (reader >> number).Array<Quad>(1);
    const Span<const Wide> wides = (reader >> flag).Array<Wide>(1);
    ASSERT_TRUE(reader.Finish().ok());
    EXPECT_EQ(number, -5);
    EXPECT_TRUE(flag);
    EXPECT_EQ(static_cast<const void*>(quads.data()), bytes.data() + 16);
    EXPECT_EQ(static_cast<const void*>(wides.data()), bytes.data() + 40);
    EXPECT_EQ(quads[0].values[1], 2);
    EXPECT_EQ(wides[0].value, 0x0102030405060708u);
  }
}

TEST(AssetReader, RefusesACountThatOverflowsAndThenGivesNothing) {
  const Bytes ones(32, 1);
  const packer::AlignedBytes bytes(ones);
  for (const uint64_t count : {uint64_t{9}, uint64_t{1} << 32, (uint64_t{1} << 62) + 1}) {
    AssetReader reader(bytes);
    uint8_t after = 9;
    EXPECT_TRUE(reader.Array<uint32_t>(count).empty());
    EXPECT_TRUE((reader >> after).Array<uint8_t>(1).empty());
    EXPECT_EQ(after, 0);
    EXPECT_EQ(reader.status().code(), StatusCode::kCorrupt);
  }
}

TEST(LoadedAsset, RefusesSpareBytesAndReferences) {
  Bytes bytes = MakeNumbers("n", {4, 5}).bytes;
  EXPECT_EQ(packer::LoadedAsset<Numbers>(bytes)->ToVector(), (std::vector<uint32_t>{4, 5}));
  bytes.push_back(0);
  EXPECT_EQ(packer::LoadedAsset<Numbers>(bytes).status().code(), StatusCode::kCorrupt);
  bytes = MakeBundle("b", {"n"}).bytes;
  EXPECT_EQ(packer::LoadedAsset<Bundle>(bytes).status().code(), StatusCode::kNotFound);
}

TEST(TypeRegistry, RefusesATakenNameAndOneTypeTooMany) {
  TypeRegistry types = TestTypes();
  EXPECT_EQ(types.Find(HashName("numbers")), &kAssetType<Numbers>);
  EXPECT_EQ(types.Find(HashName("other")), nullptr);
  EXPECT_EQ(types.Add(kAssetType<Bundle>).code(), StatusCode::kInvalidArgument);

  std::vector<AssetType> more(TypeRegistry::kCapacity - 1, kAssetType<Numbers>);
  for (size_t i = 0; i < more.size(); ++i) {
    more[i].id = i;
    EXPECT_EQ(types.Add(more[i]).ok(), i + 1 < more.size());
  }
}

}  // namespace

}  // namespace sinew::testing
