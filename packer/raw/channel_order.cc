#include "sinew/packer/raw/channel_order.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "sinew/animation/internal/channels_format.h"
#include "sinew/packer/raw/rest_pose.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

std::pair<bool, NameHash> SortKey(const OrderedChannel& channel) {
  return {IsValue(channel.type), channel.name_hash};
}

// The runtime has only the hashes, so it could not tell two such names apart.
bool HashesAreDistinct(const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  std::unordered_map<NameHash, std::string_view> seen;
  bool distinct = true;
  const auto add = [&](std::string_view name) {
    const auto [entry, added] = seen.emplace(HashName(name), name);
    if (added) return;
    diagnostics.Error(
        "skeleton",
        "the names " + Quoted(entry->second) + " and " + Quoted(name) + " have the same hash",
        "Rename one of them.");
    distinct = false;
  };
  for (const RawJoint& joint : skeleton.joints) add(joint.name);
  for (const RawChannel& channel : skeleton.extra_channels) add(channel.name);
  return distinct;
}

}  // namespace

int ChannelOrder::Find(std::string_view name) const {
  for (const bool value : {false, true}) {
    const auto found =
        std::ranges::lower_bound(channels, std::pair(value, HashName(name)), {}, SortKey);
    if (found != channels.end() && found->name == name) {
      return static_cast<int>(found - channels.begin());
    }
  }
  return -1;
}

std::optional<ChannelOrder> OrderChannels(const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  if (!Validate(skeleton, diagnostics) || !HashesAreDistinct(skeleton, diagnostics)) {
    return std::nullopt;
  }

  ChannelOrder order;
  for (size_t index = 0; index < skeleton.joints.size(); ++index) {
    const RawJoint& joint = skeleton.joints[index];
    if (!joint.channel) continue;
    order.channels.push_back({.name = joint.name,
                              .name_hash = HashName(joint.name),
                              .type = *joint.channel,
                              .joint = static_cast<int>(index),
                              .rest = PackedRest(joint.rest)});
  }
  for (const RawChannel& channel : skeleton.extra_channels) {
    const bool value = IsValue(channel.type);
    order.channels.push_back({.name = channel.name,
                              .name_hash = HashName(channel.name),
                              .type = channel.type,
                              .rest = value ? Transform() : PackedRest(channel.rest),
                              .rest_value = value ? channel.rest_value : 0});
  }
  std::ranges::sort(order.channels, {}, SortKey);

  PoseShape& shape = order.shape;
  shape.channels_hash = sinew::internal::kEmptyChannelsHash;
  order.channel_of_joint.assign(skeleton.joints.size(), -1);
  for (const OrderedChannel& channel : order.channels) {
    if (channel.joint >= 0) order.channel_of_joint[channel.joint] = shape.channel_count();
    ++(IsValue(channel.type) ? shape.value_count : shape.transform_count);
    shape.channels_hash =
        sinew::internal::HashNextChannel(shape.channels_hash, channel.name_hash, channel.type);
  }
  return order;
}

}  // namespace sinew::packer
