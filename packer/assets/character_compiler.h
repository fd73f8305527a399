#ifndef SINEW_PACKER_ASSETS_CHARACTER_COMPILER_H_
#define SINEW_PACKER_ASSETS_CHARACTER_COMPILER_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/base/math/vector.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/asset_id.h"

namespace sinew::packer {

// Meshes and scales name their joints, so a character compiles without reading its skeleton.
struct CharacterDefinition {
  AssetId skeleton = {};
  std::vector<AssetId> meshes;
  std::map<std::string, Float3> joint_scales;  // By joint name. Other joints have a scale of 1.
};

// The bytes of a `character` asset, which refers to the skeleton and the meshes.
std::optional<std::vector<uint8_t>> CompileCharacter(const CharacterDefinition& character,
                                                     ByteOrder byte_order,
                                                     Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_CHARACTER_COMPILER_H_
