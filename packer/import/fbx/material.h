#ifndef SINEW_PACKER_IMPORT_FBX_MATERIAL_H_
#define SINEW_PACKER_IMPORT_FBX_MATERIAL_H_

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sinew/packer/import/fbx/geometry_math.h"
#include "sinew/packer/import/fbx/scene.h"
#include "sinew/packer/import/source_file.h"
#include "sinew/packer/raw/raw_mesh.h"

namespace sinew::packer::internal::fbx {

struct Material {
  RawMaterial raw;
  std::string_view uv_set;    // The name of the coordinates that the texture uses.
  DoubleMatrix uv_placement;  // Takes them to where they lie in the image.
};

// Reads each material and each image once.
class Materials {
 public:
  Materials(const Scene& scene, const SourceFile& source);

  // The default material for null.
  const Material& Get(const Object* object);

 private:
  using Image = std::shared_ptr<const RawTexture>;

  Material Read(const Object& object);
  Image ReadImage(const Object& texture);
  // Nothing if the file is not there, and null if it is no image that can be used.
  std::optional<Image> ReadSideFile(const std::string& path, const Object& texture);
  Image ToImage(std::string_view bytes, std::string_view path, const Object& texture);

  const Scene& scene_;
  const SourceFile& source_;
  const Material default_;
  std::map<size_t, Material> materials_;
  // An image that several objects name is embedded in only one of them.
  std::map<std::string, const Object*> videos_with_content_;
  std::map<const Object*, Image> embedded_;
  std::map<std::string, std::optional<Image>> side_files_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_MATERIAL_H_
