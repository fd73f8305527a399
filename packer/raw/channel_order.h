#ifndef SINEW_PACKER_RAW_CHANNEL_ORDER_H_
#define SINEW_PACKER_RAW_CHANNEL_ORDER_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/animation/channel_type.h"
#include "sinew/animation/pose.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/transform.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct OrderedChannel {
  std::string name;
  NameHash name_hash = 0;
  ChannelType type = ChannelType::kFloat;
  int joint = -1;        // The joint that it moves, if any.
  Transform rest;        // For a transform, with its rotation at unit length.
  float rest_value = 0;  // For a value.
};

// A skeleton's channels as the runtime numbers them: transforms, then values, each by name hash.
struct ChannelOrder {
  PoseShape shape;  // The counts, and the hash that clips carry.
  std::vector<OrderedChannel> channels;
  std::vector<int> channel_of_joint;  // -1 for a joint that always rests.

  // The channel's index, or -1.
  int Find(std::string_view name) const;
};

// Validates the skeleton and orders its channels. Refuses two names with one hash.
std::optional<ChannelOrder> OrderChannels(const RawSkeleton& skeleton, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_CHANNEL_ORDER_H_
