#ifndef SINEW_PACKER_PROJECT_PARTITION_TREE_H_
#define SINEW_PACKER_PROJECT_PARTITION_TREE_H_

#include <string>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

inline constexpr char kFreeName[] = "free";

// Turns a checked `partitions` into a tree, in which each is followed by its descendants. It
// reports every fault, and gives a tree even so.
std::vector<PartitionNode> ReadPartitionTree(const JsonValue& partitions, const std::string& file,
                                             Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PARTITION_TREE_H_
