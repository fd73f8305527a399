#ifndef SINEW_PACKER_EXPORT_INTERNAL_SUBJECT_H_
#define SINEW_PACKER_EXPORT_INTERNAL_SUBJECT_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/character.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/transform.h"
#include "sinew/packer/link/loaded_build.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::exporting {

struct NamedMesh {
  const Mesh* mesh;
  std::string name;
  std::vector<size_t> joints;  // The skeleton's index for each of the mesh's.
};

struct NamedClip {
  const Animation* clip;
  const NamedAsset* asset;
  std::string name;  // No two are equal.
};

// What is to be exported: the runtime's assets, with the names that were stripped from them.
struct Subject {
  const Skeleton* skeleton = nullptr;
  std::vector<std::string> joint_names;
  std::vector<std::string> value_names;  // Of the float and weight channels.
  std::vector<Float3> joint_scales;
  std::vector<NamedMesh> meshes;
  std::vector<NamedClip> clips;

  // A joint's transform in a pose, with the character's own scale for it.
  Transform LocalTransform(size_t joint, ConstPose pose) const;
};

std::optional<Subject> FindSubject(const LoadedBuild& build, const NamedAsset& character,
                                   Diagnostics& diagnostics);

// The name that has this hash, or else the hash in hexadecimal.
std::string NameFor(NameHash hash, const std::vector<std::string>& names);

// One of the lists of names in an asset's notes. Empty if there is no such list.
const std::vector<std::string>& Listed(const Exports& lists, const std::string& what);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_SUBJECT_H_
