#ifndef SINEW_PACKER_IMPORT_GLTF_MATERIAL_H_
#define SINEW_PACKER_IMPORT_GLTF_MATERIAL_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>

#include "sinew/base/math/vector.h"
#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/json.h"
#include "sinew/packer/raw/raw_mesh.h"

namespace sinew::packer::internal {

struct GltfMaterial {
  RawMaterial raw;

  // The texture lies at `uv_origin + u * u_axis + v * v_axis`, by the attribute TEXCOORD_<uv_set>.
  uint64_t uv_set = 0;
  Float2 uv_origin;
  Float2 u_axis = {1, 0};
  Float2 v_axis = {0, 1};
};

// Reads materials, and each image once.
class GltfMaterials {
 public:
  explicit GltfMaterials(GltfFile& file) : file_(file) {}

  // The default material if `index` is absent.
  GltfMaterial Read(Json index);

 private:
  std::shared_ptr<const RawTexture> ReadTexture(Json texture);
  std::shared_ptr<const RawTexture> ReadImage(Json image);

  GltfFile& file_;
  std::map<size_t, std::shared_ptr<const RawTexture>> images_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_MATERIAL_H_
