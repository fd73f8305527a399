#include "sinew/packer/raw/channel_set.h"

namespace sinew::packer {

ChannelSet ChannelsOf(const RawSkeleton& skeleton) {
  ChannelSet channels;
  for (const RawJoint& joint : skeleton.joints) {
    if (joint.channel) channels[joint.name] = *joint.channel;
  }
  for (const RawChannel& channel : skeleton.extra_channels) channels[channel.name] = channel.type;
  return channels;
}

}  // namespace sinew::packer
