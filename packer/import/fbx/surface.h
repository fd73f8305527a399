// The polygons of a mesh, and the values that are laid over them.

#ifndef SINEW_PACKER_IMPORT_FBX_SURFACE_H_
#define SINEW_PACKER_IMPORT_FBX_SURFACE_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/import/fbx/scene.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal::fbx {

struct Corner {
  uint32_t point = 0;
  uint32_t polygon = 0;
};

class Surface {
 public:
  // `name` is for messages.
  Surface(const Object& geometry, std::string name, const Document& document);

  const std::vector<Double3>& points() const { return points_; }
  // Those of each polygon in turn.
  const std::vector<Corner>& corners() const { return corners_; }

  // These have an entry for each corner. They are empty if the mesh has no such values, or after a
  // warning if those are damaged.
  std::vector<Double3> Normals() const;
  std::vector<Double3> Tangents() const;
  std::vector<Double3> Binormals() const;
  // The first set, unless another has the name.
  std::vector<Double3> Uvs(std::string_view set) const;
  // In x, the index among the materials of the mesh's node.
  std::vector<Double3> MaterialIndices() const;

 private:
  std::vector<Double3> ReadLayer(const Record& layer, std::string_view values_name,
                                 std::string_view indices_name, size_t width) const;

  const Record& record_;
  std::string name_;
  const Document& document_;
  std::vector<Double3> points_;
  std::vector<Corner> corners_;
};

// An array that holds three numbers for each.
std::vector<Double3> ReadVectors(const Record& record, const Document& document);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_SURFACE_H_
