#ifndef SINEW_PACKER_TIDY_INTERNAL_MESH_JOINTS_H_
#define SINEW_PACKER_TIDY_INTERNAL_MESH_JOINTS_H_

#include <optional>
#include <vector>

#include "sinew/packer/raw/raw_mesh.h"

namespace sinew::packer::internal {

// For each of the mesh's joints, whether it moves a vertex. At least one counts as doing so.
std::vector<bool> UsedJoints(const RawMesh& mesh);

// Puts these in the place of the mesh's joints. Only an unused one may have none. Two that have
// come to be the same joint with the same matrix are merged.
void ReplaceJoints(RawMesh& mesh, const std::vector<std::optional<RawMeshJoint>>& replacements);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_TIDY_INTERNAL_MESH_JOINTS_H_
