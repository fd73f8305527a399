#ifndef SINEW_PACKER_IMPORT_BVH_BVH_H_
#define SINEW_PACKER_IMPORT_BVH_BVH_H_

#include <string_view>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::internal {

// Adds warnings to `diagnostics`, and throws ImportError.
RawSource ImportBvh(std::string_view text, const ImportSettings& settings,
                    Diagnostics& diagnostics);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_BVH_BVH_H_
