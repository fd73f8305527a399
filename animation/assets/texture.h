#ifndef SINEW_ANIMATION_ASSETS_TEXTURE_H_
#define SINEW_ANIMATION_ASSETS_TEXTURE_H_

#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace sinew {

class AssetReader;

// An image file from a source, for the game to decode. Its bytes are
//
//   u32 mime_type_size;  u64 size;  the MIME type and a zero;  the file
class Texture {
 public:
  static constexpr char kTypeName[] = "texture";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  const char* mime_type() const { return mime_type_; }  // Such as "image/png".
  Span<const uint8_t> bytes() const { return bytes_; }

 private:
  const char* mime_type_ = "";
  Span<const uint8_t> bytes_;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_TEXTURE_H_
