#include "sinew/animation/assets/data.h"

#include <stdint.h>

#include "sinew/partitions/asset_reader.h"

namespace sinew {

Status Data::Load(AssetReader& reader) {
  uint64_t size = 0, padding = 0;
  reader >> size >> padding;
  bytes_ = reader.Array<uint8_t>(size);
  return reader.status();
}

}  // namespace sinew
