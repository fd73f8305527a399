// Finds where the authoring tool shows something other than what is imported.

#ifndef SINEW_PACKER_IMPORT_FBX_DEPARTURES_H_
#define SINEW_PACKER_IMPORT_FBX_DEPARTURES_H_

#include <vector>

#include "sinew/packer/import/fbx/scene.h"
#include "sinew/packer/import/fbx/skeleton.h"
#include "sinew/packer/import/fbx/take.h"

namespace sinew::packer::internal::fbx {

void WarnOfDepartures(const Scene& scene, const Skeleton& skeleton, const std::vector<Take>& takes);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_DEPARTURES_H_
