#include "sinew/studio/catalog/partitions.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "sinew/packer/link/placement.h"
#include "sinew/packer/support/json_writer.h"

namespace sinew::studio::catalog {
namespace {

using packer::JsonWriter;

struct Copies {
  uint64_t extra_bytes() const { return bytes - largest; }

  std::string_view path;
  std::vector<std::string_view> partitions;
  uint64_t bytes = 0, largest = 0;
};

void WriteCopies(const Layout& layout, JsonWriter& json) {
  std::map<std::string_view, Copies> by_path;
  for (const packer::PartitionNames& partition : layout.names) {
    for (const packer::NamedAsset& asset : partition.assets) {
      if (!asset.is_free) continue;
      Copies& copies = by_path.try_emplace(asset.path, Copies{asset.path}).first->second;
      copies.partitions.emplace_back(partition.name);
      copies.bytes += asset.bytes;
      copies.largest = std::max(copies.largest, asset.bytes);
    }
  }
  std::vector<const Copies*> repeated;
  for (const auto& [path, copies] : by_path) {
    if (copies.partitions.size() > 1) repeated.push_back(&copies);
  }
  std::ranges::stable_sort(repeated, std::greater<>(), &Copies::extra_bytes);
  json.BeginArray();
  for (const Copies* copies : repeated) {
    json.BeginObject().Key("path").String(copies->path);
    json.Key("partitions").Strings(copies->partitions);
    json.Key("extraBytes").Integer(copies->extra_bytes()).EndObject();
  }
  json.EndArray();
}

void WriteLeftOut(const Snapshot& snapshot, JsonWriter& json) {
  json.BeginArray();
  if (!snapshot.is_outline) {
    for (const uint32_t asset : packer::FindLeftOut(snapshot.graph, snapshot.placement)) {
      json.String(snapshot.PathOf(asset));
    }
  }
  json.EndArray();
}

void WritePlaced(const Layout& layout, size_t partition, const packer::NamedAsset& asset,
                 JsonWriter& json) {
  using Kind = packer::Reason::Kind;
  const packer::Reason reason = layout.reasons->For(partition, asset);
  json.BeginObject().Key("path").String(asset.path);
  json.Key("partition").String(layout.names[partition].name).Key("bytes").Integer(asset.bytes);
  json.Key("why").String(reason.kind == Kind::kAssigned  ? "assigned"
                         : reason.kind == Kind::kHoisted ? "hoisted"
                                                         : "needed");
  json.Key("chains").BeginArray();
  for (const packer::Reason::Chain& chain : reason.chains) json.Strings(chain.paths);
  json.EndArray().EndObject();
}

}  // namespace

std::string DescribePartitions(const Snapshot& snapshot, const Layout& layout, uint64_t revision) {
  const std::vector<packer::PartitionNode>& partitions = snapshot.graph.partitions;
  JsonWriter json;
  json.BeginObject().Key("revision").Integer(revision).Key("partitions").BeginArray();
  for (size_t p = 0; p < partitions.size(); ++p) {
    const packer::PartitionNode& partition = partitions[p];
    json.BeginObject().Key("name").String(partition.name);
    if (partition.parent != packer::kNoParent) {
      json.Key("parent").String(partitions[partition.parent].name);
    }
    if (partition.budget != 0) json.Key("budget").Integer(partition.budget);
    if (const std::optional<uint64_t> bytes = layout.bytes[p]) json.Key("bytes").Integer(*bytes);
    json.Key("assetCount").Integer(snapshot.placement[p].size()).EndObject();
  }
  WriteCopies(layout, json.EndArray().Key("copies"));
  WriteLeftOut(snapshot, json.Key("leftOut"));
  return json.EndObject().Finish();
}

std::optional<std::string> DescribeContents(const Layout& layout, const std::string& partition) {
  const auto found = std::ranges::find(layout.names, partition, &packer::PartitionNames::name);
  if (found == layout.names.end()) return std::nullopt;
  JsonWriter json;
  json.BeginArray();
  for (const packer::NamedAsset& asset : found->assets) {
    WritePlaced(layout, found - layout.names.begin(), asset, json);
  }
  return json.EndArray().Finish();
}

std::string DescribeCopies(const Layout& layout, const std::string& path) {
  JsonWriter json;
  json.BeginArray();
  for (size_t p = 0; p < layout.names.size(); ++p) {
    const std::vector<packer::NamedAsset>& assets = layout.names[p].assets;
    const auto asset = std::ranges::lower_bound(assets, path, {}, &packer::NamedAsset::path);
    if (asset != assets.end() && asset->path == path) WritePlaced(layout, p, *asset, json);
  }
  return json.EndArray().Finish();
}

}  // namespace sinew::studio::catalog
