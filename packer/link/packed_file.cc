#include "sinew/packer/link/packed_file.h"

#include <algorithm>
#include <utility>

#include "sinew/base/hash/checksum.h"
#include "sinew/partitions/index.h"

namespace sinew::packer {

using sinew::internal::FileHeader;
using sinew::internal::FileKind;

PackedFileWriter::PackedFileWriter(FileKind kind, ByteOrder byte_order)
    : header_{.kind = kind, .byte_order = byte_order}, writer_(byte_order) {
  WriteRecord(writer_, header_);
}

PackedFile PackedFileWriter::Finish() {
  std::vector<uint8_t> bytes = writer_.Finish();
  const auto store_header = [&] {
    AssetWriter writer(header_.byte_order);
    WriteRecord(writer, header_);
    std::ranges::copy(writer.Finish(), bytes.begin());
  };
  header_.size = bytes.size();
  store_header();  // The checksum covers the size.
  header_.checksum = Checksum(bytes.data() + FileHeader::kChecksumStart,
                              bytes.size() - FileHeader::kChecksumStart);
  store_header();
  return {PackedFileName(header_.kind, header_.checksum), header_.checksum, std::move(bytes)};
}

std::string PackedFileName(FileKind kind, uint64_t checksum) {
  if (kind == FileKind::kIndex) return Index::kFileName;
  char name[sizeof(PartitionInfo::file)];
  FormatFileName(kind, checksum, name);
  return name;
}

}  // namespace sinew::packer
