#ifndef SINEW_PACKER_IMPORT_FBX_FORECAST_H_
#define SINEW_PACKER_IMPORT_FBX_FORECAST_H_

#include <vector>

#include "sinew/packer/import/fbx/ledger.h"
#include "sinew/packer/import/fbx/skeleton.h"
#include "sinew/packer/import/fbx/take.h"

namespace sinew::packer::internal::fbx {

// Adds up what baking the takes and reading the meshes will spend, erring low, so that a file which
// shares curves or geometry past the limit is refused before that work is begun.
void ForecastSpending(const std::vector<Take>& takes, const Skeleton& skeleton,
                      const Ledger& ledger);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_FORECAST_H_
