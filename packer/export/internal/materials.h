#ifndef SINEW_PACKER_EXPORT_INTERNAL_MATERIALS_H_
#define SINEW_PACKER_EXPORT_INTERNAL_MATERIALS_H_

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "sinew/animation/assets/mesh.h"
#include "sinew/packer/export/internal/document.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer::exporting {

// Adds each material and image once, however many meshes and sources have an equal one.
class Materials {
 public:
  Materials(Document& document, Diagnostics& diagnostics)
      : document_(document), diagnostics_(diagnostics) {}

  size_t Add(const MeshPart& part, const std::string& mesh_name);

 private:
  std::optional<size_t> AddImage(const Texture& texture, const std::string& mesh_name);

  Document& document_;
  Diagnostics& diagnostics_;
  std::map<Digest, std::optional<size_t>> images_;
};

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_MATERIALS_H_
