#ifndef SINEW_PACKER_LINK_COMPILED_ASSET_H_
#define SINEW_PACKER_LINK_COMPILED_ASSET_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/partitions/asset_type.h"

namespace sinew::packer {

// Sets of names by what they are, such as the "events" that a controller can fire.
using Exports = std::map<std::string, std::vector<std::string>>;

// What tools may want to know of an asset, and the game does not. It goes in the names file.
struct Notes {
  std::map<std::string, double> figures;                  // `sinew inspect` shows these.
  std::map<std::string, std::vector<std::string>> names;  // Those that the asset has as hashes.
  Exports
      exports;  // For the definitions that name the asset to check theirs against. Keep it small.
  std::map<std::string, std::vector<double>> series;  // Lists of figures, such as "sync_points".

  bool operator==(const Notes&) const = default;
  auto Tie() { return std::tie(figures, names, exports, series); }
};

// The compiler's output and the linker's input. The bytes do not depend on where the asset is put.
struct CompiledAsset {
  std::string path;  // From the project's root.
  const AssetType* type = nullptr;
  std::vector<uint8_t> bytes;
  std::vector<std::string> references;  // The paths of the assets that the bytes refer to.
  Notes notes;
  std::optional<AssetId> pinned_id;

  AssetId id() const { return pinned_id.value_or(HashName(path)); }
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_COMPILED_ASSET_H_
