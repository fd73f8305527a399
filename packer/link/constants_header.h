#ifndef SINEW_PACKER_LINK_CONSTANTS_HEADER_H_
#define SINEW_PACKER_LINK_CONSTANTS_HEADER_H_

#include <string>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/link/placement.h"

namespace sinew::packer {

// A header for C and C++, with a macro for the id of each partition and each placed asset.
std::string ConstantsHeader(const AssetGraph& graph, const Placement& placement);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_CONSTANTS_HEADER_H_
