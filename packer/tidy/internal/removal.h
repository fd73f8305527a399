#ifndef SINEW_PACKER_TIDY_INTERNAL_REMOVAL_H_
#define SINEW_PACKER_TIDY_INTERNAL_REMOVAL_H_

#include <set>
#include <string>
#include <vector>

#include "sinew/packer/raw/raw_source.h"

namespace sinew::packer::internal {

// Removes channels that move no joint, and all tracks of these names. Clips keep their lengths.
void RemoveChannels(RawSource& source, const std::set<std::string>& names);

// Removes joints with their tracks, and with the values named `JOINT/...` that no mesh needs. Their
// children get the nearest ancestor that stays as a parent, and are otherwise left as they are.
void RemoveJoints(RawSource& source, const std::vector<bool>& removed);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_TIDY_INTERNAL_REMOVAL_H_
