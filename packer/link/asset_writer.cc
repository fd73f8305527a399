#include "sinew/packer/link/asset_writer.h"

#include "sinew/base/internal/utility.h"

namespace sinew::packer {

AssetWriter::AssetWriter(ByteOrder byte_order)
    : byte_order_(byte_order), archive_(sink_, byte_order) {}

Status AssetWriter::Sink::Write(const void* data, size_t size) {
  const auto* first = static_cast<const uint8_t*>(data);
  bytes.insert(bytes.end(), first, first + size);
  return {};
}

void AssetWriter::PutArray(const void* data, size_t size, size_t alignment, size_t word_size) {
  std::vector<uint8_t>& bytes = sink_.bytes;
  const size_t start = sinew::internal::RoundUp(bytes.size(), alignment);
  const auto* first = static_cast<const uint8_t*>(data);
  bytes.resize(start);
  bytes.insert(bytes.end(), first, first + size);
  if (byte_order_ != kNativeByteOrder) SwapBytes(bytes.data() + start, word_size, size / word_size);
}

}  // namespace sinew::packer
