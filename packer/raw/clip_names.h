#ifndef SINEW_PACKER_RAW_CLIP_NAMES_H_
#define SINEW_PACKER_RAW_CLIP_NAMES_H_

// A clip's name is the last part of its path, beside those of its source's other assets.

#include <string_view>
#include <vector>

#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer {

bool CanNameAClip(std::string_view name);

// Renames clips so that each has a path of its own.
void MakeClipNamesUnique(std::vector<RawAnimation>& clips);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_CLIP_NAMES_H_
