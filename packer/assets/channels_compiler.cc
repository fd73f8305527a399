#include "sinew/packer/assets/channels_compiler.h"

#include "sinew/packer/support/digest.h"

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

void ExportChannels(const RawSkeleton& skeleton, Notes& notes) {
  Diagnostics reported_by_the_skeleton;
  if (const auto order = OrderChannels(skeleton, reported_by_the_skeleton)) {
    notes.exports["channels"] = {Hex(order->shape.channels_hash)};
  }
}

}  // namespace sinew::packer
