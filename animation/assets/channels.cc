#include "sinew/animation/assets/channels.h"

#include <stdint.h>

#include "sinew/animation/internal/channels_format.h"
#include "sinew/animation/internal/find_name.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {

Status Channels::Load(AssetReader& reader) {
  PoseShape shape = {.channels_hash = internal::kEmptyChannelsHash};
  reader >> shape.transform_count >> shape.value_count;
  const int count = shape.channel_count();
  const NameHash* names = reader.Array<NameHash>(static_cast<uint64_t>(count)).data();
  const uint8_t* types = reader.Array<uint8_t>(static_cast<uint64_t>(count)).data();
  SINEW_RETURN_IF_ERROR(reader.status());
  if (count > internal::kMaxChannels) return {StatusCode::kCorrupt, "there are too many channels"};

  const auto name_of = [names](int channel) { return names[channel]; };
  for (int i = 0; i < count; ++i) {
    const auto type = static_cast<ChannelType>(types[i]);
    const bool transform = i < shape.transform_count;
    if (transform ? !IsTransform(type) : !IsValue(type)) {
      return {StatusCode::kCorrupt, "a channel's type is unknown or out of place"};
    }
    if (i != 0 && i != shape.transform_count && names[i - 1] >= names[i]) {
      return {StatusCode::kCorrupt, "the channels are not in order"};
    }
    if (!transform && internal::FindName(0, shape.transform_count, names[i], name_of) >= 0) {
      return {StatusCode::kCorrupt, "two channels have one name"};
    }
    shape.channels_hash = internal::HashNextChannel(shape.channels_hash, names[i], type);
  }

  shape_ = shape;
  names_ = names;
  types_ = types;
  return {};
}

int Channels::Find(NameHash name) const {
  const auto name_of = [this](int channel) { return names_[channel]; };
  const int transform = internal::FindName(0, shape_.transform_count, name, name_of);
  if (transform != kNoChannel) return transform;
  return internal::FindName(shape_.transform_count, count(), name, name_of);
}

}  // namespace sinew
