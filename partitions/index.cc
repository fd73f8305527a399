#include "sinew/partitions/index.h"

#include "sinew/base/internal/utility.h"
#include "sinew/base/io/archive.h"
#include "sinew/partitions/internal/file_format.h"

namespace sinew {
namespace {

using internal::FileHeader;
using internal::FileKind;
using internal::IndexEntry;
using internal::IndexHeader;
using internal::ReadRecord;
using internal::StoredSize;

constexpr Status kInconsistent = {StatusCode::kCorrupt, "the index contradicts itself"};

}  // namespace

Status Index::Load(Span<const uint8_t> bytes) {
  Index loaded(partitions_.allocator());
  SINEW_RETURN_IF_ERROR(loaded.Parse(bytes));
  partitions_.swap(loaded.partitions_);
  types_.swap(loaded.types_);
  return {};
}

Status Index::Load(Stream& stream) {
  if (!stream.opened()) return {StatusCode::kIoError, "the index's stream is not open"};
  uint8_t start[StoredSize<FileHeader>()];
  FileHeader header;
  SINEW_RETURN_IF_ERROR(stream.ReadExactly(start, sizeof(start)));
  SINEW_RETURN_IF_ERROR(internal::ReadFileHeader(start, FileKind::kIndex, &header));
  // Room for a million partitions. The size is not yet known to be sound.
  if (header.size < sizeof(start) || header.size > 1 << 28) return kInconsistent;

  const auto size = static_cast<size_t>(header.size);
  uint8_t* bytes = partitions_.allocator().AllocateArray<uint8_t>(size);
  if (bytes == nullptr) return {StatusCode::kOutOfMemory, "out of memory for the index"};
  __builtin_memcpy(bytes, start, sizeof(start));
  Status status = stream.ReadExactly(bytes + sizeof(start), size - sizeof(start));
  if (status.ok()) status = Load({bytes, size});
  partitions_.allocator().FreeArray(bytes, size);
  return status;
}

const PartitionInfo* Index::Find(PartitionId id) const {
  for (const PartitionInfo& partition : partitions_) {
    if (partition.id == id) return &partition;
  }
  return nullptr;
}

Status Index::Parse(Span<const uint8_t> bytes) {
  FileHeader file;
  SINEW_RETURN_IF_ERROR(internal::CheckFile(bytes, FileKind::kIndex, &file));
  InputArchive archive(bytes.first(static_cast<size_t>(file.size)), file.byte_order);
  archive.Skip(StoredSize<FileHeader>());
  const auto header = ReadRecord<IndexHeader>(archive);

  // Whatever is not an entry is a TypeCount.
  const auto size = static_cast<size_t>(archive.remaining());
  if (header.partition_count > size / StoredSize<IndexEntry>()) return kInconsistent;
  SINEW_RETURN_IF_ERROR(partitions_.resize(header.partition_count));
  SINEW_RETURN_IF_ERROR(types_.resize((size - partitions_.size() * StoredSize<IndexEntry>()) /
                                      StoredSize<TypeCount>()));

  Span<TypeCount> unread = types_;
  for (size_t i = 0; i < partitions_.size(); ++i) {
    const auto entry = ReadRecord<IndexEntry>(archive);
    const bool is_root = entry.parent == IndexEntry::kRoot;
    if ((!is_root && entry.parent >= i) || entry.type_count > unread.size()) return kInconsistent;

    PartitionInfo& info = partitions_[i];
    info.id = entry.id;
    info.parent = is_root ? kNoPartition : partitions_[entry.parent].id;
    internal::FormatFileName(FileKind::kPartition, entry.checksum, info.file);
    info.size = entry.size;
    info.checksum = entry.checksum;
    info.names_checksum = entry.names_checksum;
    info.types = unread.first(entry.type_count);
    for (TypeCount& type : unread.first(entry.type_count)) {
      type = ReadRecord<TypeCount>(archive);
      if (type.name[kTypeNameSize - 1] != '\0') return kInconsistent;
    }
    unread = unread.subspan(entry.type_count);
  }
  return archive.ok() && archive.remaining() == 0 ? Status() : kInconsistent;
}

}  // namespace sinew
