#ifndef SINEW_ANIMATION_ASSETS_CHANNELS_H_
#define SINEW_ANIMATION_ASSETS_CHANNELS_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/channel_type.h"
#include "sinew/animation/pose.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"

namespace sinew {

class AssetReader;

inline constexpr int kNoChannel = -1;

// The named things that can move, in their canonical order: transforms, then values, each sorted
// by name hash. So equal sets have equal indices and an equal hash, whatever file they came from.
class Channels {
 public:
  static constexpr char kTypeName[] = "channels";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  int count() const { return shape_.channel_count(); }
  uint64_t hash() const { return shape_.channels_hash; }
  const PoseShape& pose_shape() const { return shape_; }

  // The channel's index, or kNoChannel. A binary search.
  int Find(NameHash name) const;

  // `channel` is from 0 up to count().
  NameHash name(int channel) const { return names_[channel]; }
  ChannelType type(int channel) const { return static_cast<ChannelType>(types_[channel]); }

 private:
  PoseShape shape_;
  const NameHash* names_ = nullptr;
  const uint8_t* types_ = nullptr;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_CHANNELS_H_
