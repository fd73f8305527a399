#ifndef SINEW_PACKER_IMPORT_FBX_ANIMATION_H_
#define SINEW_PACKER_IMPORT_FBX_ANIMATION_H_

#include <vector>

#include "sinew/packer/import/fbx/skeleton.h"
#include "sinew/packer/import/fbx/space.h"
#include "sinew/packer/import/fbx/take.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal::fbx {

// One clip for each take that keys a channel of the skeleton.
std::vector<RawAnimation> BakeTakes(const std::vector<Take>& takes, const Skeleton& skeleton,
                                    const Space& space, Ledger& ledger);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_ANIMATION_H_
