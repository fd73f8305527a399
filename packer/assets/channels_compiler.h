#ifndef SINEW_PACKER_ASSETS_CHANNELS_COMPILER_H_
#define SINEW_PACKER_ASSETS_CHANNELS_COMPILER_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/link/notes.h"
#include "sinew/packer/raw/channel_order.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Validates the skeleton and gives the bytes of a `channels` asset.
std::optional<std::vector<uint8_t>> CompileChannels(const RawSkeleton& skeleton,
                                                    ByteOrder byte_order, Diagnostics& diagnostics);

// Writes what Channels::Load() reads, for an asset that holds its own channels.
void WriteChannels(const ChannelOrder& order, AssetWriter& writer);

// Exports "channels": their hash in hex, which is the same for all assets that mix.
void ExportChannels(const RawSkeleton& skeleton, Notes& notes);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_CHANNELS_COMPILER_H_
