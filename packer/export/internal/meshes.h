#ifndef SINEW_PACKER_EXPORT_INTERNAL_MESHES_H_
#define SINEW_PACKER_EXPORT_INTERNAL_MESHES_H_

#include "sinew/packer/export/internal/document.h"
#include "sinew/packer/export/internal/nodes.h"
#include "sinew/packer/export/internal/subject.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::exporting {

// Adds each mesh that has a triangle, with its node, skin and materials.
void AddMeshes(const Subject& subject, Nodes& nodes, Document& document, Diagnostics& diagnostics);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_MESHES_H_
