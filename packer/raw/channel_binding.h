#ifndef SINEW_PACKER_RAW_CHANNEL_BINDING_H_
#define SINEW_PACKER_RAW_CHANNEL_BINDING_H_

#include <string_view>

#include "sinew/packer/raw/channel_set.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Gives a source exactly these channels, matching by name. A joint that matches none rests, and
// tracks that match none are dropped with one warning. Fails if nothing matches.
bool BindToChannels(RawSource& source, const ChannelSet& channels, std::string_view their_path,
                    Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_CHANNEL_BINDING_H_
