#ifndef SINEW_PACKER_LINK_COMPILED_ASSET_H_
#define SINEW_PACKER_LINK_COMPILED_ASSET_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/link/notes.h"
#include "sinew/partitions/asset_type.h"

namespace sinew::packer {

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
