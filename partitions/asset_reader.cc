#include "sinew/partitions/asset_reader.h"

namespace sinew {

AssetReader::AssetReader(Span<const uint8_t> bytes, ByteOrder byte_order, uint32_t version,
                         internal::ReferenceResolver resolver)
    : bytes_(bytes.data()), version_(version), resolver_(resolver), archive_(bytes, byte_order) {}

Status AssetReader::Finish() const {
  if (archive_.ok() && archive_.remaining() != 0) {
    return {StatusCode::kCorrupt, "an asset has more bytes than its type reads"};
  }
  return status();
}

const void* AssetReader::TakeArray(uint64_t count, size_t element_size, size_t alignment,
                                   size_t word_size) {
  archive_.Skip((0 - archive_.position()) & (alignment - 1));
  if (count > static_cast<size_t>(archive_.remaining()) / element_size) {
    archive_.Fail({StatusCode::kCorrupt, "an array runs past the end of its asset"});
  }
  if (!archive_.ok()) return nullptr;

  const uint8_t* data = bytes_ + archive_.position();
  const size_t size = static_cast<size_t>(count) * element_size;
  archive_.Skip(size);
  if (archive_.byte_order() != kNativeByteOrder && word_size > 1) {
    SwapBytes(const_cast<uint8_t*>(data), word_size, size / word_size);
  }
  return data;
}

const void* AssetReader::Resolve(AssetId id, NameHash type) {
  if (resolver_.resolve == nullptr) {
    archive_.Fail({StatusCode::kNotFound, "an asset with references must be in a partition"});
  }
  const void* asset = nullptr;
  if (archive_.ok()) archive_.Fail(resolver_.resolve(resolver_.scope, id, type, &asset));
  return asset;
}

}  // namespace sinew
