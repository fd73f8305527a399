#ifndef SINEW_ANIMATION_ASSETS_ANIMATION_H_
#define SINEW_ANIMATION_ASSETS_ANIMATION_H_

#include <stdint.h>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/pose.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

class AssetReader;

// A compressed clip. SampleJob plays it on any skeleton with the same channels.
class Animation {
 public:
  static constexpr char kTypeName[] = "animation";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  // The time of the last key. It may be 0.
  Ticks duration() const { return duration_; }

  uint64_t channels_hash() const { return tables_.header.channels_hash; }
  PoseShape pose_shape() const {
    return {channels_hash(), tables_.header.transform_count, tables_.header.value_count};
  }

 private:
  friend struct internal::ClipTables;

  Ticks duration_ = 0;
  internal::ClipTables tables_;
};

inline const internal::ClipTables& internal::ClipTables::Of(const Animation& animation) {
  return animation.tables_;
}

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_ANIMATION_H_
