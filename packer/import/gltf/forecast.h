#ifndef SINEW_PACKER_IMPORT_GLTF_FORECAST_H_
#define SINEW_PACKER_IMPORT_GLTF_FORECAST_H_

#include <vector>

#include "sinew/packer/import/gltf/animation.h"
#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/skeleton.h"

namespace sinew::packer::internal {

// Adds up about what the clips and meshes will reserve, so that a file which shares its
// accessors past the limit is refused before any of that memory is taken.
void ForecastExpansion(GltfFile& file, const std::vector<GltfClip>& clips,
                       const GltfSkeleton& skeleton);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_FORECAST_H_
