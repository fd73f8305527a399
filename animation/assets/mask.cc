#include "sinew/animation/assets/mask.h"

#include "sinew/partitions/asset_reader.h"

namespace sinew {

Status Mask::Load(AssetReader& reader) {
  uint32_t count = 0;
  reader >> channels_hash_ >> count;
  weights_ = reader.Array<float>(count);
  for (const float weight : weights_) {
    if (!(weight >= 0 && weight <= 1)) return {StatusCode::kCorrupt, "a mask's weight is damaged"};
  }
  return reader.status();
}

}  // namespace sinew
