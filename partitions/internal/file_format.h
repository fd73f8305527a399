#ifndef SINEW_PARTITIONS_INTERNAL_FILE_FORMAT_H_
#define SINEW_PARTITIONS_INTERNAL_FILE_FORMAT_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/partition_info.h"

// The layout of packed files, for both the loader and the packer. A record is stored as the fields
// that its kLayout lists, in the file's byte order, with no padding.
namespace sinew::internal {

template <typename Record>
inline constexpr auto kLayout = nullptr;

template <typename Record>
Record ReadRecord(auto& archive) {
  Record record;
  kLayout<Record>(record, [&](auto&... fields) { (archive >> ... >> fields); });
  return record;
}

template <typename Record>
void WriteRecord(auto& archive, const Record& record) {
  kLayout<Record>(record, [&](const auto&... fields) { (archive << ... << fields); });
}

template <typename Record>
constexpr size_t StoredSize() {
  const Record record;
  return kLayout<Record>(record, [](const auto&... fields) { return (sizeof(fields) + ...); });
}

// Every file starts with a FileHeader.

enum class FileKind : uint8_t { kPartition = 'P', kIndex = 'I', kNames = 'N' };

struct FileHeader {
  static constexpr size_t kChecksumStart = 16;

  char magic[5] = {'S', 'i', 'n', 'e', 'w'};
  FileKind kind = FileKind::kPartition;
  uint8_t version = 1;
  ByteOrder byte_order = ByteOrder::kLittle;  // Of all that follows.
  uint64_t checksum = 0;                      // XXH64 of the file from kChecksumStart on.
  uint64_t size = 0;                          // Of the whole file.
};
template <>
inline constexpr auto kLayout<FileHeader> = [](auto& r, auto fields) {
  return fields(r.magic, r.kind, r.version, r.byte_order, r.checksum, r.size);
};

// Checks the magic, kind, version and byte order. `bytes` need hold no more than the header.
Status ReadFileHeader(Span<const uint8_t> bytes, FileKind kind, FileHeader* header);

// Also checks the size and the checksum. Any bytes after the file's own are ignored.
Status CheckFile(Span<const uint8_t> bytes, FileKind kind, FileHeader* header);

// Partitions and names files are called after their checksum: "0123456789abcdef.partition".
void FormatFileName(FileKind kind, uint64_t checksum, char (&name)[sizeof(PartitionInfo::file)]);

// A partition:
//   FileHeader
//   PartitionHeader
//   TypeCount[type_count]
//   AssetEntry[the sum of the types' counts]   Each asset comes after those that it refers to.
//   the bytes of each asset in turn            Each starts on a multiple of kAssetAlignment.
//   kAssetTailBytes of zeros                   So do these.

struct PartitionHeader {
  PartitionId id = kNoPartition;
  PartitionId parent = kNoPartition;
  uint8_t type_count = 0;
};
template <>
inline constexpr auto kLayout<PartitionHeader> =
    [](auto& r, auto fields) { return fields(r.id, r.parent, r.type_count); };

template <>
inline constexpr auto kLayout<TypeCount> =
    [](auto& r, auto fields) { return fields(r.name, r.version, r.count); };

struct AssetEntry {
  // In `type`: it has the bytes of an earlier asset, and `size` is that one's place in the table.
  static constexpr uint8_t kShared = 0x80;

  AssetId id = 0;
  uint32_t size = 0;
  uint8_t type = 0;  // Its place among the partition's types.
};
template <>
inline constexpr auto kLayout<AssetEntry> =
    [](auto& r, auto fields) { return fields(r.id, r.size, r.type); };

// The index:
//   FileHeader
//   IndexHeader
//   partition_count times, each after its parent:
//     IndexEntry
//     TypeCount[type_count]

struct IndexHeader {
  uint32_t partition_count = 0;
};
template <>
inline constexpr auto kLayout<IndexHeader> =
    [](auto& r, auto fields) { return fields(r.partition_count); };

struct IndexEntry {
  static constexpr uint32_t kRoot = UINT32_MAX;

  PartitionId id = kNoPartition;
  uint32_t parent = kRoot;  // The place of an earlier entry.
  uint64_t size = 0;
  uint64_t checksum = 0;
  uint64_t names_checksum = 0;
  uint8_t type_count = 0;
};
template <>
inline constexpr auto kLayout<IndexEntry> = [](auto& r, auto fields) {
  return fields(r.id, r.parent, r.size, r.checksum, r.names_checksum, r.type_count);
};

}  // namespace sinew::internal

#endif  // SINEW_PARTITIONS_INTERNAL_FILE_FORMAT_H_
