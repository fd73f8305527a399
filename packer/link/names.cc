#include "sinew/packer/link/names.h"

#include <algorithm>

#include "sinew/packer/support/records.h"
#include "sinew/partitions/internal/file_format.h"

namespace sinew::packer {

using sinew::internal::FileHeader;
using sinew::internal::FileKind;

PackedFile WriteNames(const PartitionNames& names) {
  PackedFileWriter file(FileKind::kNames, ByteOrder::kLittle);
  file.body().Array(RecordWriter().Add(names).Finish());
  return file.Finish();
}

Status ReadNames(Span<const uint8_t> bytes, uint64_t checksum, PartitionNames* names) {
  FileHeader header;
  SINEW_RETURN_IF_ERROR(CheckFile(bytes, FileKind::kNames, &header));
  if (header.checksum != checksum) {
    return {StatusCode::kMismatch, "the names are from another build than the index"};
  }
  const Span<const uint8_t> records = bytes.first(static_cast<size_t>(header.size))
                                          .subspan(sinew::internal::StoredSize<FileHeader>());
  *names = {};
  if (RecordReader({records.data(), records.size()}).ReadAll(*names) &&
      std::ranges::is_sorted(names->assets, {}, &NamedAsset::path)) {
    return {};
  }
  return {StatusCode::kCorrupt, "the names file contradicts itself"};
}

}  // namespace sinew::packer
