#include "sinew/packer/link/link.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

#include "sinew/packer/link/names.h"
#include "sinew/packer/link/placement.h"
#include "sinew/packer/support/text.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::packer {
namespace {

void ReportOverBudget(const PartitionNode& partition, uint64_t size, std::vector<NamedAsset> assets,
                      Diagnostics& diagnostics) {
  constexpr size_t kShown = 10;
  std::ranges::stable_sort(assets, std::greater<>(), &NamedAsset::bytes);
  assets.resize(std::min(assets.size(), kShown));
  std::string largest;
  for (const NamedAsset& asset : assets) {
    largest += (largest.empty() ? " The largest: " : ", ") + Quoted(asset.path) + " (" +
               Grouped(asset.bytes) + ")";
  }
  diagnostics.ErrorAt(partition.place,
                      "partition " + Quoted(partition.name) + " takes " + Counted(size, "byte") +
                          ", which is " + Grouped(size - partition.budget) +
                          " over its budget of " + Grouped(partition.budget),
                      "Move assets out of it, or ask for less precision." + largest);
}

}  // namespace

std::optional<LaidOutPartition> LayOutPartition(const AssetGraph& graph, int partition,
                                                std::span<const uint32_t> contents,
                                                std::span<const CompiledAsset* const> compiled,
                                                ByteOrder byte_order, Diagnostics& diagnostics) {
  for (size_t i = 0; i < compiled.size(); ++i) {
    if (compiled[i]->bytes.size() < UINT32_MAX) continue;
    diagnostics.ErrorAt(graph.PlaceOf(graph.assets[contents[i]]),
                        Quoted(compiled[i]->path) + " takes 4 GB or more", "Split it.");
    return std::nullopt;
  }
  const PartitionNode& node = graph.partitions[partition];
  const std::string parent = node.parent == kNoParent ? "" : graph.partitions[node.parent].name;
  PackedPartition packed =
      WritePartition({node.name, parent, {compiled.begin(), compiled.end()}}, byte_order);

  PartitionNames names = {node.name, parent, node.budget};
  for (size_t i = 0; i < contents.size(); ++i) {
    const AssetNode& asset = graph.assets[contents[i]];
    const bool shares = packed.stored_as[i] != i;
    names.assets.push_back({.path = asset.path,
                            .id = asset.id,
                            .type = asset.type->name,
                            .source = graph.origins[asset.origin].source,
                            .is_free = asset.partition == kFree,
                            .bytes = CostInPartition(shares ? 0 : compiled[i]->bytes.size()),
                            .same_as = shares ? compiled[packed.stored_as[i]]->path : "",
                            .references = compiled[i]->references,
                            .notes = compiled[i]->notes});
  }
  std::ranges::sort(names.assets, {}, &NamedAsset::path);
  return LaidOutPartition{std::move(packed), std::move(names)};
}

bool CheckBudget(const PartitionNode& partition, uint64_t size, const PartitionNames& names,
                 Diagnostics& diagnostics) {
  const bool fits = partition.budget == 0 || size <= partition.budget;
  if (!fits) ReportOverBudget(partition, size, names.assets, diagnostics);
  return fits;
}

std::optional<LinkedPartition> LinkPartition(const AssetGraph& graph, int partition,
                                             std::span<const uint32_t> contents,
                                             std::span<const CompiledAsset* const> compiled,
                                             ByteOrder byte_order, Diagnostics& diagnostics) {
  std::optional<LaidOutPartition> laid_out =
      LayOutPartition(graph, partition, contents, compiled, byte_order, diagnostics);
  if (!laid_out || !CheckBudget(graph.partitions[partition], laid_out->packed.file.bytes.size(),
                                laid_out->names, diagnostics)) {
    return std::nullopt;
  }
  return LinkedPartition{std::move(laid_out->packed), WriteNames(laid_out->names)};
}

bool ProveItLoads(const AssetGraph& graph, Span<const uint8_t> bytes, Loader& loader,
                  Diagnostics& diagnostics) {
  LoadFailure failure;
  const Status status = loader.Load(bytes, &failure);
  if (status.ok()) return true;
  const std::string cause = std::string(" does not load: ") + status.message();
  const auto asset = std::ranges::find(graph.assets, failure.asset, &AssetNode::id);
  if (asset == graph.assets.end()) {
    diagnostics.Error("", "the output" + cause);
  } else {
    diagnostics.ErrorAt(graph.PlaceOf(*asset), Quoted(asset->path) + cause,
                        "Check its names against the assets that it refers to.");
  }
  return false;
}

std::optional<LinkedPartition> Link(std::span<const CompiledAsset> assets,
                                    const LinkOptions& options, Diagnostics& diagnostics) {
  AssetGraph graph = {.partitions = {{options.partition}}, .origins = {{}}};
  TypeRegistry types;
  for (const CompiledAsset& asset : assets) {
    const auto number = static_cast<uint32_t>(graph.assets.size());
    graph.assets.push_back({asset.path, asset.id(), asset.type, 0, 0, number});
    static_cast<void>(types.Add(*asset.type));  // A type that finds no room fails to load below.
  }
  graph.SortAssets();
  Diagnostics faults;
  for (AssetNode& node : graph.assets) {
    for (const std::string& path : assets[node.number].references) graph.Refer(node, path, faults);
  }
  const Placement placement = PlaceAssets(graph, {}, faults);
  diagnostics.Append(faults);
  if (faults.has_errors()) return std::nullopt;

  std::vector<const CompiledAsset*> compiled;
  for (const uint32_t asset : placement[0]) compiled.push_back(&assets[graph.assets[asset].number]);
  auto linked = LinkPartition(graph, 0, placement[0], compiled, options.byte_order, diagnostics);
  Loader loader(DefaultAllocator(), types);
  if (linked && ProveItLoads(graph, linked->partition.file.bytes, loader, diagnostics))
    return linked;
  return std::nullopt;
}

}  // namespace sinew::packer
