#include "sinew/packer/assets/character_compiler.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "sinew/base/hash/name.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {

std::optional<std::vector<uint8_t>> CompileCharacter(const CharacterDefinition& character,
                                                     ByteOrder byte_order,
                                                     Diagnostics& diagnostics) {
  bool valid = true;
  std::map<NameHash, Float3> sorted;
  for (const auto& [name, scale] : character.joint_scales) {
    if (!IsFinite(scale)) {
      diagnostics.Error("joint " + Quoted(name), "its scale is not finite");
      valid = false;
    }
    sorted[HashName(name)] = scale;
  }
  if (!valid) return std::nullopt;

  std::vector<NameHash> names;
  std::vector<Float3> scales;
  for (const auto& [name, scale] : sorted) {
    names.push_back(name);
    scales.push_back(scale);
  }
  AssetWriter writer(byte_order);
  writer << static_cast<uint32_t>(character.meshes.size()) << static_cast<uint32_t>(names.size());
  writer.Reference(character.skeleton);
  writer.References(character.meshes);
  writer.Array(names);
  writer.Array(scales);
  return writer.Finish();
}

}  // namespace sinew::packer
