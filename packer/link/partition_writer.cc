#include "sinew/packer/link/partition_writer.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "sinew/base/hash/checksum.h"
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

std::vector<uint32_t> FindEqualAssets(const std::vector<const CompiledAsset*>& assets) {
  std::vector<uint32_t> stored_as;
  std::map<std::pair<NameHash, uint64_t>, uint32_t> firsts;
  for (const CompiledAsset* asset : assets) {
    const auto place = static_cast<uint32_t>(stored_as.size());
    const uint64_t checksum = Checksum(asset->bytes.data(), asset->bytes.size());
    const uint32_t first = firsts.insert({{asset->type->id, checksum}, place}).first->second;
    stored_as.push_back(first != place && assets[first]->bytes == asset->bytes ? first : place);
  }
  return stored_as;
}

}  // namespace

PackedPartition WritePartition(const PartitionContents& contents, ByteOrder byte_order) {
  PackedPartition partition = {contents.name, contents.parent};
  partition.stored_as = FindEqualAssets(contents.assets);
  std::vector<AssetEntry> entries;
  for (const CompiledAsset* asset : contents.assets) {
    AssetEntry entry = {.id = asset->id(),
                        .size = static_cast<uint32_t>(asset->bytes.size()),
                        .type = CountType(*asset->type, partition.types)};
    if (const uint32_t first = partition.stored_as[entries.size()]; first != entries.size()) {
      entry.size = first;
      entry.type |= AssetEntry::kShared;
    }
    entries.push_back(entry);
  }

  PackedFileWriter file(FileKind::kPartition, byte_order);
  AssetWriter& writer = file.body();
  size_t size = 4096;  // More than the headers take.
  for (size_t i = 0; i < entries.size(); ++i) {
    size += CostInPartition(partition.stored_as[i] == i ? entries[i].size : 0);
  }
  writer.Reserve(size);
  const PartitionHeader header = {
      .id = HashName(contents.name),
      .parent = contents.parent.empty() ? kNoPartition : HashName(contents.parent),
      .type_count = static_cast<uint8_t>(partition.types.size())};
  WriteRecord(writer, header);
  for (const TypeCount& type : partition.types) WriteRecord(writer, type);
  for (const AssetEntry& entry : entries) WriteRecord(writer, entry);
  for (size_t i = 0; i < entries.size(); ++i) {
    if (partition.stored_as[i] != i) continue;
    PadTo(RoundUp(writer.size(), kAssetAlignment), writer);
    writer.Array(contents.assets[i]->bytes);
  }
  PadTo(RoundUp(writer.size(), kAssetAlignment) + kAssetTailBytes, writer);
  partition.file = file.Finish();
  return partition;
}

IndexedPartition IndexEntryOf(const PackedPartition& partition, uint64_t names_checksum) {
  IndexedPartition entry = {.name = partition.name,
                            .parent = partition.parent,
                            .size = partition.file.bytes.size(),
                            .checksum = partition.file.checksum,
                            .names_checksum = names_checksum};
  for (const TypeCount& type : partition.types) {
    entry.types.push_back({type.name, type.version, type.count});
  }
  return entry;
}

PackedFile WriteIndex(std::span<const IndexedPartition> partitions, ByteOrder byte_order) {
  PackedFileWriter file(FileKind::kIndex, byte_order);
  WriteRecord(file.body(), IndexHeader{static_cast<uint32_t>(partitions.size())});
  std::map<std::string_view, uint32_t> places;
  for (const IndexedPartition& partition : partitions) {
    const IndexEntry entry = {
        .id = HashName(partition.name),
        .parent = partition.parent.empty() ? IndexEntry::kRoot : places.at(partition.parent),
        .size = partition.size,
        .checksum = partition.checksum,
        .names_checksum = partition.names_checksum,
        .type_count = static_cast<uint8_t>(partition.types.size())};
    WriteRecord(file.body(), entry);
    for (const IndexedPartition::Type& type : partition.types) {
      TypeCount record = {.version = type.version, .count = type.count};
      type.name.copy(record.name, kTypeNameSize - 1);
      WriteRecord(file.body(), record);
    }
    places.emplace(partition.name, static_cast<uint32_t>(&partition - partitions.data()));
  }
  return file.Finish();
}

uint64_t CostInPartition(uint64_t stored_bytes) {
  return StoredSize<AssetEntry>() + RoundUp<uint64_t>(stored_bytes, kAssetAlignment);
}

}  // namespace sinew::packer
