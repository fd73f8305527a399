#ifndef SINEW_PACKER_EXPORT_INTERNAL_CLIPS_H_
#define SINEW_PACKER_EXPORT_INTERNAL_CLIPS_H_

#include "sinew/base/status.h"
#include "sinew/packer/export/internal/document.h"
#include "sinew/packer/export/internal/nodes.h"
#include "sinew/packer/export/internal/subject.h"

namespace sinew::packer::exporting {

// Adds an animation for each clip. Call it once the meshes are there.
Status AddClips(const Subject& subject, Nodes& nodes, Document& document);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_CLIPS_H_
