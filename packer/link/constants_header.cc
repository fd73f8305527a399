#include "sinew/packer/link/constants_header.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/base/hash/name.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer {
namespace {

using Constant = std::pair<std::string, uint64_t>;

// Nothing of a user's text but its letters and digits reaches the header.
std::string Identifier(std::string prefix, std::string_view text) {
  for (const char c : text) {
    const auto byte = static_cast<uint8_t>(c);
    if ((c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
      prefix += c;
    } else if (byte >= 0x80) {
      prefix += Hex(byte).substr(14);
    } else if (prefix.back() != '_') {
      prefix += '_';
    }
  }
  return prefix;
}

// Names that come out alike all end in their id, so that none quietly stands for another asset.
void AppendMacros(std::vector<Constant> constants, std::string& text) {
  std::ranges::stable_sort(constants);
  for (size_t i = 0; i < constants.size(); ++i) {
    const auto& [name, id] = constants[i];
    const bool clashes = (i > 0 && constants[i - 1].first == name) ||
                         (i + 1 < constants.size() && constants[i + 1].first == name);
    text.append("#define ").append(name);
    if (clashes) text.append(name.back() == '_' ? "" : "_").append(Hex(id));
    text.append(" UINT64_C(0x").append(Hex(id)).append(")\n");
  }
}

}  // namespace

std::string ConstantsHeader(const AssetGraph& graph, const Placement& placement) {
  std::vector<Constant> partitions, assets;
  partitions.reserve(graph.partitions.size());
  for (const PartitionNode& node : graph.partitions) {
    partitions.emplace_back(Identifier("SINEW_PARTITION_", node.name), HashName(node.name));
  }
  const std::vector<bool> placed = ArePlaced(graph, placement);
  for (size_t i = 0; i < placed.size(); ++i) {
    const AssetNode& asset = graph.assets[i];
    if (placed[i]) assets.emplace_back(Identifier("SINEW_ASSET_", asset.path), asset.id);
  }
  std::string text =
      "// Written by `sinew pack`. Do not edit.\n#pragma once\n#include <stdint.h>\n\n";
  AppendMacros(std::move(partitions), text);
  text += "\n";
  AppendMacros(std::move(assets), text);
  return text;
}

}  // namespace sinew::packer
