#ifndef SINEW_PACKER_ASSETS_JOINT_CHECKS_H_
#define SINEW_PACKER_ASSETS_JOINT_CHECKS_H_

#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/link/notes.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer::transformations {

struct Misfit {
  std::string cause, fix;
};

// What keeps a transformation from a skeleton. It exports "joints", and "chains": pairs of a joint
// and one that it must be below.
std::vector<Misfit> FindMisfits(Exports transformation, const RawSkeleton& skeleton,
                                const std::string& skeleton_path);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_ASSETS_JOINT_CHECKS_H_
