#include "sinew/packer/cli/performance.h"

#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer {

PlayNames::PlayNames(const LoadedBuild& build) {
  for (const NamedAsset* asset : build.assets()) {
    texts_.emplace(asset->id, asset->path);
    for (const char* what : {"parameters", "states"}) {
      for (const std::string& name : NamesOf(*asset, what)) texts_.emplace(HashName(name), name);
    }
    const auto events = asset->notes.exports.find("events");
    if (events == asset->notes.exports.end()) continue;
    for (const std::string& name : events->second) texts_.emplace(HashName(name), name);
  }
}

std::string PlayNames::operator()(NameHash hash) const {
  const auto found = texts_.find(hash);
  return found != texts_.end() ? found->second : Hex(hash);
}

}  // namespace sinew::packer
