#ifndef SINEW_PACKER_ASSETS_CHARACTER_DEFINITION_H_
#define SINEW_PACKER_ASSETS_CHARACTER_DEFINITION_H_

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sinew/packer/modules/module.h"

// A `character` in a sinew.json, and what it needs of meshes so that they can come from any source.
namespace sinew::packer {

// A rigid mesh on a node that has no channel, such as a sword, follows the nearest joint above that
// has one, such as a hand: other skeletons have the hand, but not the sword's node.
class MeshHanger {
 public:
  using JointsByName = std::unordered_map<std::string_view, const RawJoint*>;

  // The mesh and the skeleton must be valid together.
  MeshHanger(const RawMesh& mesh, const RawSkeleton& skeleton, const JointsByName& joints);

  const RawMesh& mesh() const { return rehung_ ? *rehung_ : original_; }
  // For the characters that use the mesh to check it against their skeletons.
  void Export(Exports& exports) const;

 private:
  const RawMesh& original_;
  std::optional<RawMesh> rehung_;
  std::vector<std::string> passed_over_;  // The joints between the mesh and the one it follows.
};

std::vector<Field> CharacterFields();
AssetBytes CompileCharacterDefinition(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_CHARACTER_DEFINITION_H_
