#ifndef SINEW_PACKER_LINK_PLACEMENT_H_
#define SINEW_PACKER_LINK_PLACEMENT_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// The ids of the assets in each partition of a shipped build, by the partition's name.
using Baseline = std::map<std::string, std::vector<AssetId>>;

// For each partition, places in AssetGraph::assets, each after those that it refers to.
using Placement = std::vector<std::vector<uint32_t>>;

// Applies the rules of docs/partitions.md, and reports every asset that breaks one.
Placement PlaceAssets(const AssetGraph& graph, const Baseline& baseline, Diagnostics& diagnostics);

// For each of the graph's assets, whether it is in some partition.
std::vector<bool> ArePlaced(const AssetGraph& graph, const Placement& placement);

// A reference to an asset that is not loaded with its user. `user` is `root`, which is assigned, or
// a free asset that it leads to. All three are places in AssetGraph::assets.
struct BrokenRule {
  uint32_t root, user, used;

  std::string Cause(const AssetGraph& graph) const;
  // The nearest partition from which `used` would serve both its own and `root`.
  int CommonAncestor(const AssetGraph& graph) const;
};

// Those that PlaceAssets() would report. The assets may be in any order.
std::vector<BrokenRule> FindBrokenRules(const AssetGraph& graph);

// The free assets that are in no partition and have no other use. So not one that another is made
// from, nor the by-products of a source that is in use.
std::vector<uint32_t> FindLeftOut(const AssetGraph& graph, const Placement& placement);
// Warns of those, once for each source or definition.
void ReportLeftOut(const AssetGraph& graph, const Placement& placement, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_PLACEMENT_H_
