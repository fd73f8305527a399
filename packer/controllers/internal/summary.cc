#include "sinew/packer/controllers/internal/summary.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace sinew::packer::controllers {
namespace {

constexpr std::pair<const char*, Names Summary::*> kSets[] = {{"events", &Summary::events},
                                                              {"windows", &Summary::windows},
                                                              {"parameters", &Summary::parameters},
                                                              {"triggers", &Summary::triggers}};

constexpr std::pair<const char*, bool Summary::*> kTraits[] = {
    {"additive", &Summary::is_additive}, {"endless", &Summary::is_endless},
    {"loops", &Summary::loops},          {"moves", &Summary::moves},
    {"slot", &Summary::has_slot},        {"switches", &Summary::switches}};

}  // namespace

Summary Summary::Of(const Definition& definition, const JsonValue& path) {
  Exports exports = definition.references.at(path.string).exports;
  Summary summary;
  if (!exports["channels"].empty()) summary.channels = exports["channels"][0];
  for (const auto& [key, set] : kSets) summary.*set = {exports[key].begin(), exports[key].end()};
  for (const auto& [name, trait] : kTraits) {
    summary.*trait = std::ranges::count(exports["traits"], name) > 0;
  }
  if (const std::vector<std::string>& extent = exports["extent"]; extent.size() == 2) {
    summary.nodes = std::stoull(extent[0]);
    summary.depth = std::stoull(extent[1]);
  }
  return summary;
}

Exports Summary::ToExports() const {
  Exports exports = {{"extent", {std::to_string(nodes), std::to_string(depth)}}};
  if (!channels.empty()) exports["channels"] = {channels};
  for (const auto& [key, set] : kSets) {
    for (const std::string& name : this->*set) exports[key].push_back(name);
  }
  for (const auto& [name, trait] : kTraits) {
    if (this->*trait) exports["traits"].emplace_back(name);
  }
  return exports;
}

}  // namespace sinew::packer::controllers
