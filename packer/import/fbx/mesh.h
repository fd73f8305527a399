#ifndef SINEW_PACKER_IMPORT_FBX_MESH_H_
#define SINEW_PACKER_IMPORT_FBX_MESH_H_

#include <vector>

#include "sinew/packer/import/fbx/skeleton.h"
#include "sinew/packer/import/source_file.h"
#include "sinew/packer/raw/raw_mesh.h"

namespace sinew::packer::internal::fbx {

// One for each joint that has a mesh, with a part for each of its materials.
std::vector<RawMesh> ReadMeshes(const Scene& scene, const Skeleton& skeleton, const Space& space,
                                const SourceFile& source);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_MESH_H_
