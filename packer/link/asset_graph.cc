#include "sinew/packer/link/asset_graph.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

void ReportClash(const AssetGraph& graph, const AssetNode& first, const AssetNode& second,
                 Diagnostics& diagnostics) {
  const std::string& file = graph.PlaceOf(first).file;
  const bool same_path = first.path == second.path;
  diagnostics.ErrorAt(graph.PlaceOf(second),
                      Quoted(second.path) +
                          (same_path ? " is also the path of another asset"
                                     : " has the same id as " + Quoted(first.path)) +
                          (file.empty() ? "" : " from " + Quoted(file)),
                      same_path ? "Rename one of them." : "Rename one, or give it another 'id'.");
}

std::vector<uint32_t> SortById(const AssetGraph& graph, Diagnostics& diagnostics) {
  std::vector<std::pair<AssetId, uint32_t>> ids;
  ids.reserve(graph.assets.size());
  for (uint32_t i = 0; i < graph.assets.size(); ++i) {
    ids.emplace_back(graph.assets[i].id, i);
    if (i > 0 && graph.assets[i - 1].path == graph.assets[i].path) {
      ReportClash(graph, graph.assets[i - 1], graph.assets[i], diagnostics);
    }
  }
  std::ranges::sort(ids);
  std::vector<uint32_t> sorted(ids.size());
  for (size_t i = 0; i < ids.size(); ++i) {
    sorted[i] = ids[i].second;
    if (i == 0 || ids[i - 1].first != ids[i].first) continue;
    const AssetNode &first = graph.assets[sorted[i - 1]], &second = graph.assets[sorted[i]];
    if (first.path != second.path) ReportClash(graph, first, second, diagnostics);
  }
  return sorted;
}

struct Visit {
  uint32_t asset;
  size_t next_reference = 0;
};

void ReportCycle(const AssetGraph& graph, std::span<const Visit> stack, uint32_t start,
                 Diagnostics& diagnostics) {
  constexpr size_t kMostShown = 8;
  const std::span<const Visit> cycle(std::ranges::find(stack, start, &Visit::asset), stack.end());
  const AssetNode& last = graph.assets[cycle.back().asset];
  std::string chain = Quoted(last.path);
  for (const Visit& visit : cycle.first(std::min(cycle.size(), kMostShown))) {
    chain += " -> " + Quoted(graph.assets[visit.asset].path);
  }
  diagnostics.ErrorAt(
      graph.PlaceOf(last),
      "references form a cycle: " + chain + (cycle.size() > kMostShown ? " -> ..." : ""),
      "Remove one of them.");
}

}  // namespace

std::optional<uint32_t> AssetGraph::Find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(assets, path, std::less<>(), &AssetNode::path);
  if (found == assets.end() || found->path != path) return std::nullopt;
  return static_cast<uint32_t>(found - assets.begin());
}

std::span<const AssetNode> AssetGraph::StartingWith(std::string_view start) const {
  const auto found = std::ranges::equal_range(assets, start, {}, [&](const AssetNode& asset) {
    return std::string_view(asset.path).substr(0, start.size());
  });
  return {found.begin(), found.end()};
}

bool AssetGraph::IsWithin(int partition, int ancestor) const {
  while (partition > ancestor) partition = partitions[partition].parent;
  return partition == ancestor;
}

void AssetGraph::SortAssets() {
  // Nodes are large, so their places are sorted and each is moved once.
  std::vector<std::pair<std::string_view, uint32_t>> paths;
  paths.reserve(assets.size());
  for (uint32_t i = 0; i < assets.size(); ++i) paths.emplace_back(assets[i].path, i);
  std::ranges::stable_sort(paths, {}, [](const auto& path) { return path.first; });
  std::vector<AssetNode> sorted;
  sorted.reserve(assets.size());
  for (const auto& path : paths) sorted.push_back(std::move(assets[path.second]));
  assets = std::move(sorted);
}

void AssetGraph::Refer(AssetNode& from, const std::string& path, Diagnostics& diagnostics) const {
  if (const std::optional<uint32_t> target = Find(path)) {
    from.references.push_back(*target);
  } else {
    diagnostics.ErrorAt(
        PlaceOf(from), Quoted(from.path) + " refers to " + Quoted(path) + ", which does not exist");
  }
}

std::vector<uint32_t> OrderAssets(const AssetGraph& graph, Diagnostics& diagnostics) {
  enum class State : uint8_t { kNew, kOpen, kPlaced };
  std::vector<State> states(graph.assets.size());
  std::vector<Visit> stack;
  const auto open = [&](uint32_t asset) {
    if (states[asset] != State::kNew) return;
    states[asset] = State::kOpen;
    stack.push_back({asset});
  };

  std::vector<uint32_t> ordered = SortById(graph, diagnostics);
  std::vector<uint32_t> heights(graph.assets.size());
  for (uint32_t root = 0; root < graph.assets.size(); ++root) {
    for (open(root); !stack.empty();) {
      Visit& visit = stack.back();
      const std::vector<uint32_t>& references = graph.assets[visit.asset].references;
      if (visit.next_reference == references.size()) {
        states[visit.asset] = State::kPlaced;
        for (const uint32_t target : references) {
          heights[visit.asset] = std::max(heights[visit.asset], heights[target] + 1);
        }
        stack.pop_back();
        continue;
      }
      const uint32_t target = references[visit.next_reference++];
      if (states[target] == State::kOpen) ReportCycle(graph, stack, target, diagnostics);
      open(target);
    }
  }
  std::ranges::stable_sort(ordered, {}, [&](uint32_t asset) { return heights[asset]; });
  return ordered;
}

}  // namespace sinew::packer
