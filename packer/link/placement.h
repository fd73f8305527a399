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

// Warns, once for each source or definition, of free assets that are in no partition.
void ReportLeftOut(const AssetGraph& graph, const Placement& placement, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_PLACEMENT_H_
