#ifndef SINEW_PACKER_RAW_RAW_SKELETON_H_
#define SINEW_PACKER_RAW_RAW_SKELETON_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/channel_type.h"
#include "sinew/base/math/transform.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct RawJoint {
  std::string name;  // Unique among the skeleton's joints and channels.
  int parent = -1;   // An earlier joint, or -1 for a root.
  Transform rest;    // In the parent's space.

  // The channel that moves the joint, and has its name. Without one, the joint always rests.
  std::optional<ChannelType> channel = ChannelType::kScaleRotationTranslation;
};

// A channel that moves no joint, such as a morph weight.
struct RawChannel {
  std::string name;
  ChannelType type = ChannelType::kFloat;
  float rest_value = 0;  // For a float or a weight.
  Transform rest;        // For the other types.
};

// A hierarchy with its rest pose, and the channels that clips can key.
struct RawSkeleton {
  std::vector<RawJoint> joints;
  std::vector<RawChannel> extra_channels;
};

// Reports every fault, and returns whether there was none. Names are UTF-8 and not empty, numbers
// are finite, rotations have unit length, and counts are within limits.h.
bool Validate(const RawSkeleton& skeleton, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_RAW_SKELETON_H_
