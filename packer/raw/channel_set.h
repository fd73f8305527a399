#ifndef SINEW_PACKER_RAW_CHANNEL_SET_H_
#define SINEW_PACKER_RAW_CHANNEL_SET_H_

#include <map>
#include <string>

#include "sinew/animation/channel_type.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

// The named things that clips can key, with their types.
using ChannelSet = std::map<std::string, ChannelType>;

ChannelSet ChannelsOf(const RawSkeleton& skeleton);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_CHANNEL_SET_H_
