#ifndef SINEW_PACKER_RAW_CHANNEL_SET_H_
#define SINEW_PACKER_RAW_CHANNEL_SET_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/animation/channel_type.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

using ChannelSet = std::map<std::string, ChannelType>;

ChannelSet ChannelsOf(const RawSkeleton& skeleton);

// As a sinew.json spells them, in ChannelType's order.
std::vector<std::string> ChannelTypeNames();

// Gives a source exactly these channels, matching by name. A joint that matches none rests, and
// tracks that match none are dropped with one warning. Fails if nothing matches.
bool BindToChannels(RawSource& source, const ChannelSet& channels, std::string_view their_path,
                    Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_CHANNEL_SET_H_
