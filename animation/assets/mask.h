#ifndef SINEW_ANIMATION_ASSETS_MASK_H_
#define SINEW_ANIMATION_ASSETS_MASK_H_

#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace sinew {

class AssetReader;

// A weight for each channel of a skeleton, such as 1 for the upper body and 0 elsewhere. Its bytes:
//
//   u64 the channels' hash;  u32 count;  f32 the weights, each from 0 to 1
class Mask {
 public:
  static constexpr char kTypeName[] = "mask";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  uint64_t channels_hash() const { return channels_hash_; }
  // For BlendLayer::channel_weights.
  Span<const float> weights() const { return weights_; }

 private:
  uint64_t channels_hash_ = 0;
  Span<const float> weights_;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_MASK_H_
