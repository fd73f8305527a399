#ifndef SINEW_PACKER_PIPELINE_RESOLVE_H_
#define SINEW_PACKER_PIPELINE_RESOLVE_H_

#include <functional>
#include <map>
#include <set>
#include <string>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/project/project.h"

namespace sinew::packer {

struct KnownChannels;

// Gives the set at a path from the root, or else null and any new error, at the place that asks.
using FindChannels =
    std::function<const ChannelSet*(const std::string& path, const Place&, Diagnostics&)>;

// What a Definition::Source will be read from.
struct SourceUse {
  const Source* source = nullptr;
  const KnownChannels* binding = nullptr;
  std::string take;  // Empty for a skeleton.
  Settings settings;
};

// A definition with all that it names found, but for the contents of files. Exports and `sources`
// are filled in once what it names has compiled. Paths run from the root.
struct ResolvedDefinition {
  Definition definition;
  std::map<std::string, int> file_lines, source_lines;
  std::map<std::string, SourceUse> sources;
  std::set<std::string> links;      // The references that the linker follows: not those by id.
  std::set<std::string> exporters;  // The references whose exports it is given.
  bool is_sound = true;
};

// Reports every reference that is broken, and keeps the others.
ResolvedDefinition Resolve(const DefinedAsset& defined, const Project& project,
                           const AssetGraph& graph, const FindChannels& find_channels,
                           Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_RESOLVE_H_
