#include <cinttypes>
#include <cstddef>
#include <cstdio>
#include <string>

#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/json_writer.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/table.h"

namespace sinew::packer {
namespace {

std::string Hex(AssetId id) {
  char text[17];
  std::snprintf(text, sizeof(text), "%016" PRIx64, id);
  return text;
}

std::string AsJson(const LoadedBuild& build) {
  const Names& names = build.names();
  JsonWriter json;
  json.BeginObject().Key("partitions").BeginArray();
  for (size_t i = 0; i < names.partitions.size(); ++i) {
    const NamedPartition& partition = names.partitions[i];
    const PartitionInfo& info = build.index().partitions()[i];
    json.BeginObject().Key("name").String(partition.name).Key("parent");
    partition.parent.empty() ? json.Null() : json.String(partition.parent);
    json.Key("file").String(info.file).Key("bytes").Integer(info.size).Key("assets").BeginArray();
    for (const uint32_t asset : partition.assets) json.String(names.assets[asset].path);
    json.EndArray().EndObject();
  }
  json.EndArray().Key("assets").BeginArray();
  for (const NamedAsset& asset : names.assets) {
    json.BeginObject().Key("path").String(asset.path).Key("id").String(Hex(HashName(asset.path)));
    json.Key("type").String(asset.type).Key("bytes").Integer(asset.bytes);
    for (const auto& [name, figure] : asset.notes.figures) json.Key(name).Number(figure);
    json.Key("source").String(asset.source).Key("references").Strings(asset.references).EndObject();
  }
  return json.EndArray().EndObject().Finish();
}

std::string Remarks(const NamedAsset& asset) {
  std::string text;
  for (const auto& [name, figure] : asset.notes.figures) {
    text += name + " " + Fixed(figure, 3) + "  ";
  }
  for (const auto& [name, list] : asset.notes.names) {
    if (!list.empty()) text += name + " " + Grouped(list.size()) + "  ";
  }
  if (!asset.references.empty()) text += "uses " + asset.references.front();
  if (asset.references.size() > 1) text += " and " + Grouped(asset.references.size() - 1) + " more";
  return text;
}

std::string AsText(const LoadedBuild& build) {
  const Names& names = build.names();
  std::string text;
  for (size_t i = 0; i < names.partitions.size(); ++i) {
    const NamedPartition& partition = names.partitions[i];
    const PartitionInfo& info = build.index().partitions()[i];
    text += Printable(partition.name) + ": " + Counted(partition.assets.size(), "asset") + ", " +
            Counted(info.size, "byte") + ", in " + info.file + "\n";
    if (partition.assets.empty()) continue;
    Table table("lllrl");
    table.Add({"asset", "from", "type", "bytes"});
    for (const uint32_t place : partition.assets) {
      const NamedAsset& asset = names.assets[place];
      table.Add({asset.path, asset.source, asset.type, Grouped(asset.bytes), Remarks(asset)});
    }
    text += table.ToString();
  }
  return text;
}

}  // namespace

CommandOutput Inspect(CommandContext& context) {
  const auto build = OpenBuild(context);
  if (!build) return std::nullopt;
  return context.json ? AsJson(*build) : AsText(*build);
}

}  // namespace sinew::packer
