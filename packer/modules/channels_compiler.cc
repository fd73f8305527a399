#include "sinew/packer/modules/channels_compiler.h"

namespace sinew::packer {

std::optional<std::vector<uint8_t>> CompileChannels(const RawSkeleton& skeleton,
                                                    ByteOrder byte_order,
                                                    Diagnostics& diagnostics) {
  const std::optional<ChannelOrder> order = OrderChannels(skeleton, diagnostics);
  if (!order) return std::nullopt;
  AssetWriter writer(byte_order);
  WriteChannels(*order, writer);
  return writer.Finish();
}

void WriteChannels(const ChannelOrder& order, AssetWriter& writer) {
  std::vector<NameHash> names;
  std::vector<uint8_t> types;
  for (const OrderedChannel& channel : order.channels) {
    names.push_back(channel.name_hash);
    types.push_back(static_cast<uint8_t>(channel.type));
  }
  writer << order.shape.transform_count << order.shape.value_count;
  writer.Array(names);
  writer.Array(types);
}

}  // namespace sinew::packer
