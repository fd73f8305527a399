#include "sinew/packer/link/placement.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Assets = std::vector<uint32_t>;  // Sorted, unless it says otherwise.

Assets Union(const Assets& a, const Assets& b) {
  Assets either;
  std::ranges::set_union(a, b, std::back_inserter(either));
  return either;
}

Assets Intersection(const Assets& a, const Assets& b) {
  Assets both;
  std::ranges::set_intersection(a, b, std::back_inserter(both));
  return both;
}

Assets Difference(const Assets& a, const Assets& b) {
  Assets only_a;
  std::ranges::set_difference(a, b, std::back_inserter(only_a));
  return only_a;
}

std::vector<Assets> AssignedAssets(const AssetGraph& graph) {
  std::vector<Assets> assigned(graph.partitions.size());
  for (uint32_t i = 0; i < graph.assets.size(); ++i) {
    if (graph.assets[i].partition != kFree) assigned[graph.assets[i].partition].push_back(i);
  }
  return assigned;
}

// For each partition, the free assets that its own assets lead to.
std::vector<Assets> NeededAssets(const AssetGraph& graph, const std::vector<Assets>& assigned,
                                 std::vector<BrokenRule>& broken) {
  std::vector<Assets> needed(assigned.size());
  std::vector<int> last_seen_in(graph.assets.size(), kFree);
  Assets unvisited;
  for (int partition = 0; std::cmp_less(partition, assigned.size()); ++partition) {
    for (const uint32_t root : assigned[partition]) {
      for (unvisited.push_back(root); !unvisited.empty();) {
        const uint32_t user = unvisited.back();
        unvisited.pop_back();
        for (const uint32_t used : graph.assets[user].references) {
          if (const int home = graph.assets[used].partition; home != kFree) {
            if (!graph.IsWithin(partition, home)) broken.push_back({root, user, used});
          } else if (std::exchange(last_seen_in[used], partition) != partition) {
            needed[partition].push_back(used);
            unvisited.push_back(used);
          }
        }
      }
    }
    std::ranges::sort(needed[partition]);
  }
  return needed;
}

class Placer {
 public:
  Placer(const AssetGraph& graph, Diagnostics& diagnostics)
      : graph_(graph),
        diagnostics_(diagnostics),
        order_(OrderAssets(graph, diagnostics)),
        assigned_(AssignedAssets(graph)),
        children_(graph.partitions.size()) {
    for (int p = 0; p < Count(); ++p) {
      if (Parent(p) != kNoParent) children_[Parent(p)].push_back(p);
    }
  }

  Placement Run(const Baseline& baseline) {
    std::vector<BrokenRule> broken;
    std::vector<Assets> wanted = NeededAssets(graph_, assigned_, broken);
    for (const BrokenRule& rule : broken) Report(rule);

    // From the leaves up. Nothing moves into a partition that has been shipped.
    for (int p = Count() - 1; p >= 0; --p) {
      const auto shipped = baseline.find(graph_.partitions[p].name);
      wanted[p] = Union(wanted[p], shipped != baseline.end() ? Kept(p, shipped->second)
                                                             : WantedByEveryChild(p, wanted));
    }

    Placement placement(Count());
    for (int p = 0; p < Count(); ++p) {
      for (int above = Parent(p); above != kNoParent; above = Parent(above)) {
        wanted[p] = Difference(wanted[p], wanted[above]);
      }
      placement[p] = Union(assigned_[p], wanted[p]);
    }
    PutInOrder(placement);
    return placement;
  }

 private:
  int Count() const { return static_cast<int>(graph_.partitions.size()); }
  int Parent(int partition) const { return graph_.partitions[partition].parent; }
  bool IsFree(uint32_t asset) const { return graph_.assets[asset].partition == kFree; }

  Assets WantedByEveryChild(int partition, const std::vector<Assets>& wanted) const {
    const std::vector<int>& children = children_[partition];
    if (children.size() < 2) return {};
    Assets common = wanted[children[0]];
    for (const int child : children) common = Intersection(common, wanted[child]);
    return common;
  }

  // The shipped assets that are still free and can still be there, with the free ones they use.
  Assets Kept(int partition, const std::vector<AssetId>& shipped) const {
    const std::set<AssetId> ids(shipped.begin(), shipped.end());
    std::vector<bool> fits(graph_.assets.size()), keeps(graph_.assets.size());
    for (const uint32_t i : order_) {
      const AssetNode& asset = graph_.assets[i];
      fits[i] = IsFree(i) ? std::ranges::all_of(asset.references, [&](auto r) { return fits[r]; })
                          : graph_.IsWithin(partition, asset.partition);
    }
    Assets kept;
    for (auto i = order_.rbegin(); i != order_.rend(); ++i) {
      const AssetNode& asset = graph_.assets[*i];
      if (!IsFree(*i) || !fits[*i] || !(keeps[*i] || ids.contains(asset.id))) continue;
      kept.push_back(*i);
      for (const uint32_t used : asset.references) keeps[used] = true;
    }
    std::ranges::sort(kept);
    return kept;
  }

  void Report(const BrokenRule& rule) {
    diagnostics_.ErrorAt(graph_.PlaceOf(graph_.assets[rule.user]), rule.Cause(graph_),
                         "Make " + Quoted(graph_.assets[rule.used].path) + " free, or move it to " +
                             Quoted(graph_.partitions[rule.CommonAncestor(graph_)].name) + ".");
  }

  void PutInOrder(Placement& placement) const {
    std::vector<uint32_t> ranks(order_.size());
    for (uint32_t rank = 0; rank < order_.size(); ++rank) ranks[order_[rank]] = rank;
    for (Assets& assets : placement) {
      std::ranges::sort(assets, {}, [&](uint32_t asset) { return ranks[asset]; });
    }
  }

  const AssetGraph& graph_;
  Diagnostics& diagnostics_;
  const Assets order_;  // As OrderAssets() gives them.
  std::vector<Assets> assigned_;
  std::vector<std::vector<int>> children_;
};

}  // namespace

std::string BrokenRule::Cause(const AssetGraph& graph) const {
  const AssetNode &from = graph.assets[root], &to = graph.assets[used];
  const auto name = [&](int partition) { return Quoted(graph.partitions[partition].name); };
  return Quoted(from.path) + " in partition " + name(from.partition) +
         (user == root ? "" : " needs the free " + Quoted(graph.assets[user].path) + ", which") +
         " uses " + Quoted(to.path) + " in " + name(to.partition) + ", which is not an ancestor.";
}

int BrokenRule::CommonAncestor(const AssetGraph& graph) const {
  int common = graph.assets[used].partition;
  while (!graph.IsWithin(graph.assets[root].partition, common)) {
    common = graph.partitions[common].parent;
  }
  return common;
}

std::vector<BrokenRule> FindBrokenRules(const AssetGraph& graph) {
  std::vector<BrokenRule> broken;
  NeededAssets(graph, AssignedAssets(graph), broken);
  return broken;
}

Placement PlaceAssets(const AssetGraph& graph, const Baseline& baseline, Diagnostics& diagnostics) {
  return Placer(graph, diagnostics).Run(baseline);
}

std::vector<bool> ArePlaced(const AssetGraph& graph, const Placement& placement) {
  std::vector<bool> placed(graph.assets.size());
  for (const Assets& assets : placement) {
    for (const uint32_t asset : assets) placed[asset] = true;
  }
  return placed;
}

std::vector<uint32_t> FindLeftOut(const AssetGraph& graph, const Placement& placement) {
  const std::vector<bool> placed = ArePlaced(graph, placement);
  std::vector<bool> origin_used(graph.origins.size());
  for (size_t i = 0; i < graph.assets.size(); ++i) {
    if (placed[i] || graph.assets[i].is_ingredient) origin_used[graph.assets[i].origin] = true;
  }
  Assets left_out;
  for (uint32_t i = 0; i < graph.assets.size(); ++i) {
    const AssetNode& asset = graph.assets[i];
    if (placed[i] || asset.is_ingredient) continue;
    if (asset.is_by_product && origin_used[asset.origin]) continue;
    left_out.push_back(i);
  }
  return left_out;
}

void ReportLeftOut(const AssetGraph& graph, const Placement& placement, Diagnostics& diagnostics) {
  std::map<uint32_t, std::vector<const AssetNode*>> left_out;
  for (const uint32_t asset : FindLeftOut(graph, placement)) {
    left_out[graph.assets[asset].origin].push_back(&graph.assets[asset]);
  }
  for (const auto& [origin, assets] : left_out) {
    const AssetNode* example = *std::ranges::min_element(assets, {}, &AssetNode::is_by_product);
    const bool one = assets.size() == 1;
    diagnostics.WarningAt(
        graph.origins[origin].place,
        "nothing needs the free " + Quoted(example->path) +
            (one ? ", so it is"
                 : " or " + Grouped(assets.size() - 1) + " more from here, so they are") +
            " left out",
        "To pack one, list it in a group, or give it a partition.");
  }
}

}  // namespace sinew::packer
