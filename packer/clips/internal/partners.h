#ifndef SINEW_PACKER_CLIPS_INTERNAL_PARTNERS_H_
#define SINEW_PACKER_CLIPS_INTERNAL_PARTNERS_H_

#include <map>
#include <string>

#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer::internal {

// For the name of each joint and channel, its partner on the other side, or else itself. Pairs that
// are not given are guessed from the names.
std::map<std::string, std::string> FindPartners(const RawSkeleton& skeleton,
                                                const MirrorPairs& given, ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_PARTNERS_H_
