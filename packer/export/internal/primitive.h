#ifndef SINEW_PACKER_EXPORT_INTERNAL_PRIMITIVE_H_
#define SINEW_PACKER_EXPORT_INTERNAL_PRIMITIVE_H_

#include "sinew/animation/assets/mesh.h"
#include "sinew/packer/export/internal/buffer.h"
#include "sinew/packer/export/internal/document.h"

namespace sinew::packer::exporting {

// All but the material. In a skinned mesh, even a part with no influences gets weights.
GltfPrimitive MakePrimitive(const MeshPart& part, bool is_skinned, Buffer& buffer);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_PRIMITIVE_H_
