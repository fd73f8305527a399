#ifndef SINEW_PACKER_IMPORT_GLTF_MESH_H_
#define SINEW_PACKER_IMPORT_GLTF_MESH_H_

#include <vector>

#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/skeleton.h"
#include "sinew/packer/raw/raw_mesh.h"

namespace sinew::packer::internal {

// One for each node that has a mesh, in the order of the nodes.
std::vector<RawMesh> ReadMeshes(GltfFile& file, const GltfSkeleton& skeleton);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_MESH_H_
