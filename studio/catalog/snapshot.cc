#include "sinew/studio/catalog/snapshot.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "sinew/base/hash/name.h"
#include "sinew/packer/project/asset_path.h"

namespace sinew::studio::catalog {

bool Snapshot::Is(uint32_t asset, std::string_view type_or_family) const {
  return graph.assets[asset].type->Is(HashName(type_or_family));
}

const packer::AssetSummary& Snapshot::SummaryOf(uint32_t asset) const {
  return OriginOf(asset).object->summary.assets[graph.assets[asset].number];
}

std::span<const std::string> Snapshot::Export(uint32_t asset, const std::string& name) const {
  if (!HasCompiled(asset)) return {};
  const packer::Exports& exports = SummaryOf(asset).exports;
  const auto found = exports.find(name);
  if (found == exports.end()) return {};
  return found->second;
}

const packer::DefinedAsset* Snapshot::DefinitionOf(uint32_t asset) const {
  const size_t origin = graph.assets[asset].origin;
  return origin < project.sources.size() ? nullptr
                                         : &project.definitions[origin - project.sources.size()];
}

std::optional<uint32_t> Snapshot::Follow(uint32_t asset, std::string_view key) const {
  const packer::DefinedAsset* defined = DefinitionOf(asset);
  if (defined == nullptr) return std::nullopt;
  const std::optional<std::string> path = packer::PathFromRoot(
      project.containers[defined->container].path, defined->fields[key].string);
  return path ? graph.Find(*path) : std::nullopt;
}

std::vector<uint32_t> Snapshot::UsesOf(uint32_t asset) const {
  std::vector<uint32_t> uses = graph.assets[asset].references;
  const Origin& origin = OriginOf(asset);
  uses.insert(uses.end(), origin.named.begin(), origin.named.end());
  uses.insert(uses.end(), origin.ingredients.begin(), origin.ingredients.end());
  std::ranges::sort(uses);
  uses.erase(std::unique(uses.begin(), uses.end()), uses.end());
  std::erase(uses, asset);
  return uses;
}

std::vector<uint32_t> Snapshot::WithAllTheyNeed(std::vector<uint32_t> assets) const {
  std::set<uint32_t> found;
  while (!assets.empty()) {
    const uint32_t asset = assets.back();
    assets.pop_back();
    if (!found.insert(asset).second) continue;
    for (const auto* needs : {&graph.assets[asset].references, &OriginOf(asset).named}) {
      assets.insert(assets.end(), needs->begin(), needs->end());
    }
  }
  return {found.begin(), found.end()};
}

std::optional<std::vector<packer::CompiledAsset>> Snapshot::Fetch(
    std::span<const uint32_t> assets, const packer::ParallelFor& parallel_for) const {
  std::map<uint32_t, std::vector<size_t>> places;  // Of each origin's assets.
  for (size_t i = 0; i < assets.size(); ++i) places[graph.assets[assets[i]].origin].push_back(i);
  const std::vector<std::pair<uint32_t, std::vector<size_t>>> groups(places.begin(), places.end());

  std::vector<packer::CompiledAsset> fetched(assets.size());
  std::atomic<bool> is_whole = true;
  parallel_for(groups.size(), [&](size_t group) {
    std::optional<packer::Object> object = load(*origins[groups[group].first].object);
    if (!object) return is_whole.store(false);
    for (const size_t i : groups[group].second) {
      const packer::AssetNode& node = graph.assets[assets[i]];
      packer::AssetBody& body = object->bodies[node.number];
      fetched[i] = {.path = node.path,
                    .type = node.type,
                    .bytes = std::move(body.bytes),
                    .references = SummaryOf(assets[i]).references,
                    .notes = std::move(body.notes),
                    .pinned_id = node.id};
    }
  });
  if (!is_whole) return std::nullopt;
  return fetched;
}

}  // namespace sinew::studio::catalog
