#ifndef SINEW_PACKER_TIDY_SIZE_CHECK_H_
#define SINEW_PACKER_TIDY_SIZE_CHECK_H_

#include <optional>

#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Warns if a valid source is a character in the wrong units. `bvh_scale` is the metres for each
// unit that it was read with, if it is a BVH file.
void CheckSize(const RawSource& source, std::optional<double> bvh_scale, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_TIDY_SIZE_CHECK_H_
