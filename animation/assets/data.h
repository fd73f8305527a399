#ifndef SINEW_ANIMATION_ASSETS_DATA_H_
#define SINEW_ANIMATION_ASSETS_DATA_H_

#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace sinew {

class AssetReader;

// Any file, as it was. Its bytes are
//
//   u64 size;  u64 0;  the file
class Data {
 public:
  static constexpr char kTypeName[] = "data";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  // Aligned to 16. Nothing converts their byte order.
  Span<const uint8_t> bytes() const { return bytes_; }

 private:
  Span<const uint8_t> bytes_;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_DATA_H_
