#ifndef SINEW_PACKER_PIPELINE_DEFINITION_WAVES_H_
#define SINEW_PACKER_PIPELINE_DEFINITION_WAVES_H_

#include <cstddef>
#include <span>
#include <vector>

#include "sinew/packer/pipeline/resolve.h"

namespace sinew::packer {

// Gives the definitions' places in waves, each of which needs only earlier ones: for their exports,
// or as the clips that it is made from. Reports clips that are made from themselves.
//
// An asset that is named by id and leads back to its namer is taken out of `exporters`. Definitions
// in a cycle of references, or that lead to one, are in no wave; OrderAssets() reports the cycle.
std::vector<std::vector<size_t>> OrderInWaves(const Project& project,
                                              std::span<ResolvedDefinition> definitions,
                                              Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_DEFINITION_WAVES_H_
