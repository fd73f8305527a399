#ifndef SINEW_PACKER_ASSETS_MESH_COMPILER_H_
#define SINEW_PACKER_ASSETS_MESH_COMPILER_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/raw/raw_mesh.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/asset_id.h"

namespace sinew::packer {

// Validates the mesh and gives the bytes of a `mesh` asset. Each vertex's weights come out largest
// first and with a sum of 1, and morph targets keep only the vertices that they change.
//
// A texture is an asset of its own, so that meshes can share it. `texture_id` is called once for
// each that the mesh uses, and the mesh then refers to that asset. If it is unset, textures are
// left out.
std::optional<std::vector<uint8_t>> CompileMesh(
    const RawMesh& mesh, const std::function<AssetId(const RawTexture&)>& texture_id,
    ByteOrder byte_order, Diagnostics& diagnostics);

// The bytes of a `texture` asset, for a texture of a valid mesh.
std::vector<uint8_t> CompileTexture(const RawTexture& texture, ByteOrder byte_order);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_MESH_COMPILER_H_
