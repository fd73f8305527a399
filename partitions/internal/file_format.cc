#include "sinew/partitions/internal/file_format.h"

#include "sinew/base/hash/checksum.h"
#include "sinew/base/io/archive.h"

namespace sinew::internal {

Status ReadFileHeader(Span<const uint8_t> bytes, FileKind kind, FileHeader* header) {
  constexpr FileHeader kExpected;
  // The fields up to the byte order read the same in either.
  InputArchive archive(bytes, kNativeByteOrder);
  *header = ReadRecord<FileHeader>(archive);
  if (__builtin_memcmp(header->magic, kExpected.magic, sizeof(kExpected.magic)) != 0) {
    return {StatusCode::kCorrupt, "the data is not from Sinew's packer"};
  }
  SINEW_RETURN_IF_ERROR(archive.status());
  if (header->kind != kind) return {StatusCode::kCorrupt, "the data is another kind of Sinew file"};
  if (header->version != kExpected.version) {
    return {StatusCode::kUnsupported, "the data was packed by another version of Sinew"};
  }
  if (header->byte_order > ByteOrder::kBig) {
    return {StatusCode::kCorrupt, "the byte order is unknown"};
  }
  if (header->byte_order != kNativeByteOrder) {
    SwapBytes(&header->checksum, sizeof(header->checksum), 1);
    SwapBytes(&header->size, sizeof(header->size), 1);
  }
  return {};
}

Status CheckFile(Span<const uint8_t> bytes, FileKind kind, FileHeader* header) {
  SINEW_RETURN_IF_ERROR(ReadFileHeader(bytes, kind, header));
  if (header->size < StoredSize<FileHeader>() || header->size > bytes.size()) {
    return Stream::kTruncated;
  }
  const Span<const uint8_t> covered =
      bytes.first(static_cast<size_t>(header->size)).subspan(FileHeader::kChecksumStart);
  if (Checksum(covered.data(), covered.size()) != header->checksum) {
    return {StatusCode::kCorrupt, "the data is damaged: its checksum is wrong"};
  }
  return {};
}

void FormatFileName(FileKind kind, uint64_t checksum, char (&name)[sizeof(PartitionInfo::file)]) {
  char* next = name;
  for (int shift = 60; shift >= 0; shift -= 4) *next++ = "0123456789abcdef"[checksum >> shift & 15];
  const char* extension = kind == FileKind::kNames ? ".names" : ".partition";
  while (*extension != '\0') *next++ = *extension++;
  *next = '\0';
}

}  // namespace sinew::internal
