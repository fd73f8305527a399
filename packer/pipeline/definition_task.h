#ifndef SINEW_PACKER_PIPELINE_DEFINITION_TASK_H_
#define SINEW_PACKER_PIPELINE_DEFINITION_TASK_H_

#include <functional>
#include <map>
#include <string>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/pipeline/task.h"
#include "sinew/packer/project/project.h"

namespace sinew::packer {

// Gives the set at a path from the root, or else null and any new error, at the place that asks.
using FindChannels =
    std::function<const ChannelSet*(const std::string& path, const Place&, Diagnostics&)>;

// A definition with all that it names found, but for the bytes of its files.
struct ResolvedDefinition {
  Definition definition;
  std::map<std::string, int> file_lines;  // By the path from the root.
  bool is_sound = true;
};

// Reports every reference that is broken, and keeps the others.
ResolvedDefinition Resolve(const DefinedAsset& defined, const Project& project,
                           const AssetGraph& graph, const FindChannels& find_channels,
                           Diagnostics& diagnostics);

// Its arguments must outlive it.
Task DefinitionTask(const Project& project, const DefinedAsset& defined,
                    const ResolvedDefinition& resolved, ByteOrder byte_order);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_DEFINITION_TASK_H_
