#include "sinew/tests/fuzz/builds.h"

#include <cstring>

#include "sinew/base/io/archive.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/tests/conformance/character.h"
#include "sinew/tests/fuzz/game.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::fuzz {
namespace {

using internal::AssetEntry;
using internal::ReadRecord;

Build ReadBuild(const std::string& folder) {
  Build build = {testing::ReadWholeFile(folder + Index::kFileName)};
  BudgetAllocator allocator;
  Index index(allocator);
  Require(index.Load(BytesOf(build.index)).ok(), "there is a packed folder " + folder);
  for (const PartitionInfo& partition : index.partitions()) {
    build.partitions.push_back(testing::ReadWholeFile(folder + partition.file));
  }
  return build;
}

size_t Padded(size_t size) { return internal::RoundUp(size, internal::kAssetAlignment); }

}  // namespace

const Build& Leg() {
  static const Build build = ReadBuild("tests/fuzz/packed_leg/");
  return build;
}

const Build& BigEndianLeg() {
  static const Build build = ReadBuild("tests/fuzz/big_endian_leg/");
  return build;
}

const Build& Zoo() {
  static const Build build = ReadBuild("tests/animation/actors/packed_zoo/");
  return build;
}

const Build& Duel() {
  const conformance::EmbeddedPartition& packed = conformance::kLittleEndianCharacter;
  static const Build build = {.partitions = {TextOf({packed.data(), packed.size()})}};
  return build;
}

std::vector<StoredAsset> AssetsIn(const std::string& partition) {
  InputArchive archive(BytesOf(partition));
  ReadRecord<internal::FileHeader>(archive);
  std::vector<TypeCount> types(ReadRecord<internal::PartitionHeader>(archive).type_count);
  size_t count = 0;
  for (TypeCount& type : types) count += (type = ReadRecord<TypeCount>(archive)).count;

  std::vector<StoredAsset> assets;
  for (size_t at = Padded(archive.position() + count * internal::StoredSize<AssetEntry>());
       count > 0; --count) {
    const size_t size_at = archive.position() + sizeof(AssetId);
    const auto entry = ReadRecord<AssetEntry>(archive);
    if ((entry.type & AssetEntry::kShared) != 0) continue;
    assets.push_back({entry.id, types[entry.type].name, size_at, at, entry.size});
    at += Padded(entry.size);
  }
  return assets;
}

std::string WithAsset(std::string partition, const StoredAsset& asset, std::string_view bytes) {
  const auto size = static_cast<uint32_t>(bytes.size());
  std::memcpy(&partition[asset.size_at], &size, sizeof size);
  partition.replace(asset.at, Padded(asset.size), Padded(size), '\0');
  return Resealed(partition.replace(asset.at, size, bytes));
}

}  // namespace sinew::fuzz
