#include "sinew/packer/link/partition_writer.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "sinew/base/hash/name.h"
#include "sinew/base/internal/utility.h"
#include "sinew/partitions/internal/file_format.h"

namespace sinew::packer {
namespace {

using sinew::internal::AssetEntry;
using sinew::internal::FileKind;
using sinew::internal::IndexEntry;
using sinew::internal::IndexHeader;
using sinew::internal::kAssetAlignment;
using sinew::internal::kAssetTailBytes;
using sinew::internal::PartitionHeader;
using sinew::internal::RoundUp;
using sinew::internal::StoredSize;
using sinew::internal::WriteRecord;

// Counts one more asset of the type, and returns the type's place in the list.
uint8_t CountType(const AssetType& type, std::vector<TypeCount>& types) {
  const std::string_view name = type.name;
  auto found = std::ranges::find_if(types, [&](const TypeCount& t) { return t.name == name; });
  if (found == types.end()) {
    found = types.insert(found, {.version = type.version});
    name.copy(found->name, kTypeNameSize - 1);
  }
  ++found->count;
  return static_cast<uint8_t>(found - types.begin());
}

void PadTo(size_t size, AssetWriter& writer) {
  while (writer.size() < size) writer << uint8_t{0};
}

}  // namespace

PackedPartition WritePartition(const PartitionContents& contents, ByteOrder byte_order) {
  PackedPartition partition = {contents.name, contents.parent};
  std::vector<AssetEntry> entries;
  entries.reserve(contents.assets.size());
  for (const CompiledAsset* asset : contents.assets) {
    entries.push_back({.id = HashName(asset->path),
                       .size = static_cast<uint32_t>(asset->bytes.size()),
                       .type = CountType(*asset->type, partition.types)});
  }

  PackedFileWriter file(FileKind::kPartition, byte_order);
  AssetWriter& writer = file.body();
  const PartitionHeader header = {
      .id = HashName(contents.name),
      .parent = contents.parent.empty() ? kNoPartition : HashName(contents.parent),
      .type_count = static_cast<uint8_t>(partition.types.size())};
  WriteRecord(writer, header);
  for (const TypeCount& type : partition.types) WriteRecord(writer, type);
  for (const AssetEntry& entry : entries) WriteRecord(writer, entry);
  for (const CompiledAsset* asset : contents.assets) {
    PadTo(RoundUp(writer.size(), kAssetAlignment), writer);
    writer.Array(asset->bytes);
  }
  PadTo(RoundUp(writer.size(), kAssetAlignment) + kAssetTailBytes, writer);
  partition.file = file.Finish();
  return partition;
}

PackedFile WriteIndex(std::span<const PackedPartition> partitions, uint64_t names_checksum,
                      ByteOrder byte_order) {
  PackedFileWriter file(FileKind::kIndex, byte_order);
  WriteRecord(file.body(), IndexHeader{names_checksum, static_cast<uint32_t>(partitions.size())});
  std::map<std::string_view, uint32_t> places;
  for (const PackedPartition& partition : partitions) {
    const IndexEntry entry = {
        .id = HashName(partition.name),
        .parent = partition.parent.empty() ? IndexEntry::kRoot : places.at(partition.parent),
        .size = partition.file.bytes.size(),
        .checksum = partition.file.checksum,
        .type_count = static_cast<uint8_t>(partition.types.size())};
    WriteRecord(file.body(), entry);
    for (const TypeCount& type : partition.types) WriteRecord(file.body(), type);
    places.emplace(partition.name, static_cast<uint32_t>(&partition - partitions.data()));
  }
  return file.Finish();
}

uint64_t CostInPartition(const CompiledAsset& asset) {
  return StoredSize<AssetEntry>() + RoundUp<uint64_t>(asset.bytes.size(), kAssetAlignment);
}

}  // namespace sinew::packer
