#include "sinew/packer/pipeline/object.h"

#include <algorithm>
#include <map>
#include <utility>

#include "sinew/packer/support/records.h"

namespace sinew::packer {

void Object::Add(CompiledAsset asset) {
  AssetSummary added = {std::move(asset.path), asset.type->name, std::move(asset.references),
                        asset.notes.exports};
  added.digest = DigestOfRecords(added, DigestOf(asset.bytes), asset.notes);
  summary.assets.push_back(std::move(added));
  bodies.push_back({std::move(asset.bytes), std::move(asset.notes)});
}

std::optional<std::vector<CompiledAsset>> FetchAssets(
    const AssetGraph& graph, std::span<const uint32_t> assets,
    const std::function<std::optional<Object>(uint32_t origin)>& fetch,
    const ParallelFor& parallel_for) {
  std::map<uint32_t, std::vector<size_t>> places;  // Of each origin's assets.
  for (size_t i = 0; i < assets.size(); ++i) places[graph.assets[assets[i]].origin].push_back(i);
  const std::vector<std::pair<uint32_t, std::vector<size_t>>> origins(places.begin(), places.end());

  std::vector<CompiledAsset> fetched(assets.size());
  parallel_for(origins.size(), [&](size_t o) {
    std::optional<Object> object = fetch(origins[o].first);
    if (!object) return;
    for (const size_t i : origins[o].second) {
      const AssetNode& node = graph.assets[assets[i]];
      AssetBody& body = object->bodies[node.number];
      fetched[i] = {.path = node.path,
                    .type = node.type,
                    .bytes = std::move(body.bytes),
                    .references = std::move(object->summary.assets[node.number].references),
                    .notes = std::move(body.notes),
                    .pinned_id = node.id};
    }
  });
  if (std::ranges::count(fetched, nullptr, &CompiledAsset::type) > 0) return std::nullopt;
  return fetched;
}

}  // namespace sinew::packer
