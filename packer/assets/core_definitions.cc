#include "sinew/packer/assets/core_definitions.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "sinew/packer/assets/channels_compiler.h"
#include "sinew/packer/link/asset_writer.h"

namespace sinew::packer {
namespace {

// As a sinew.json spells them, in ChannelType's order.
std::vector<std::string> ChannelTypeNames() {
  return {"float",
          "weight",
          "translation",
          "scale",
          "rotation",
          "rotation_translation",
          "scale_rotation_translation"};
}

}  // namespace

std::vector<Field> GroupFields() {
  return {{.name = "members",
           .kind = FieldKind::kReference,
           .help = "The assets to load with the group. Patterns are allowed.",
           .shape = FieldShape::kList,
           .required = true}};
}

AssetBytes CompileGroup(const Definition& definition, const CompileContext& context) {
  std::vector<AssetId> ids;
  std::vector<NameHash> types;
  for (const JsonValue& member : definition.fields["members"].children) {
    ids.push_back(definition.IdOf(member));
    types.push_back(HashName(definition.references.at(member.string).type));
  }
  AssetWriter writer(context.byte_order);
  writer << static_cast<uint32_t>(ids.size());
  writer.References(ids);
  writer.Array(types);
  return writer.Finish();
}

std::vector<Field> DataFields() {
  return {{.name = "file",
           .kind = FieldKind::kFile,
           .help = "The file whose bytes the asset holds.",
           .required = true}};
}

AssetBytes CompileData(const Definition& definition, const CompileContext& context) {
  const std::string& bytes = definition.files.at(definition.fields["file"].string);
  AssetWriter writer(context.byte_order);
  writer << uint64_t{bytes.size()} << uint64_t{0};
  writer.Array(bytes);
  return writer.Finish();
}

std::vector<Field> ChannelsFields() {
  return {{.name = "extends", .kind = FieldKind::kChannels, .help = "A set to start from."},
          {.name = "channels",
           .kind = FieldKind::kChoice,
           .help = "The type of each channel to add or change, by its name.",
           .shape = FieldShape::kMap,
           .choices = ChannelTypeNames()}};
}

ChannelSet DefinedChannels(const Definition& definition) {
  const JsonValue& extends = definition.fields["extends"];
  ChannelSet channels = extends.is_null() ? ChannelSet() : definition.channels.at(extends.string);
  const std::vector<std::string> types = ChannelTypeNames();
  for (const JsonValue& channel : definition.fields["channels"].children) {
    channels[channel.key] =
        static_cast<ChannelType>(std::ranges::find(types, channel.string) - types.begin());
  }
  return channels;
}

AssetBytes CompileChannelsDefinition(const Definition& definition, const CompileContext& context) {
  RawSkeleton skeleton;
  for (const auto& [name, type] : DefinedChannels(definition)) {
    skeleton.extra_channels.push_back({name, type});
  }
  return CompileChannels(skeleton, context.byte_order, context.diagnostics);
}

}  // namespace sinew::packer
