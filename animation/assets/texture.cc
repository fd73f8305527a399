#include "sinew/animation/assets/texture.h"

#include <stdint.h>

#include "sinew/partitions/asset_reader.h"

namespace sinew {

Status Texture::Load(AssetReader& reader) {
  uint32_t mime_type_size = 0;
  uint64_t size = 0;
  reader >> mime_type_size >> size;
  const Span<const char> mime_type = reader.Array<char>(uint64_t{mime_type_size} + 1);
  bytes_ = reader.Array<uint8_t>(size);
  SINEW_RETURN_IF_ERROR(reader.status());
  if (mime_type.back() != '\0') return {StatusCode::kCorrupt, "a texture's MIME type has no end"};
  mime_type_ = mime_type.data();
  return {};
}

}  // namespace sinew
