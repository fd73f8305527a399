#ifndef SINEW_PACKER_IMPORT_GLTF_PRIMITIVE_H_
#define SINEW_PACKER_IMPORT_GLTF_PRIMITIVE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sinew/packer/import/gltf/draco_mesh.h"
#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/json.h"

namespace sinew::packer::internal {

// Whether the primitive has anything that we keep. If not, it warns.
bool HasTriangles(GltfFile& file, Json primitive);

// The vertices and triangles of a primitive that has some, from its accessors or its Draco data.
class GltfPrimitive {
 public:
  GltfPrimitive(GltfFile& file, Json json);

  // The accessor's index, which is absent if there is no such attribute.
  Json operator[](std::string_view attribute) const { return json_["attributes"][attribute]; }

  // As ReadFloats() and ReadIndices().
  std::vector<float> Floats(std::string_view attribute, size_t width) const;
  std::vector<uint32_t> Indices(std::string_view attribute, size_t width) const;

  // Three corners each, whatever the primitive's mode.
  std::vector<uint32_t> Triangles(size_t vertex_count) const;

 private:
  // Null unless it comes from the Draco data.
  const DracoAttribute* Compressed(std::string_view attribute, size_t width) const;
  std::vector<uint32_t> Corners(size_t vertex_count) const;

  GltfFile& file_;
  Json json_;
  Json extension_;
  std::optional<DracoMesh> draco_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_PRIMITIVE_H_
