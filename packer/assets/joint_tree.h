#ifndef SINEW_PACKER_ASSETS_JOINT_TREE_H_
#define SINEW_PACKER_ASSETS_JOINT_TREE_H_

#include <string>
#include <vector>

#include "sinew/packer/link/notes.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

// A skeleton's hierarchy as one export, so that a project with many skeletons stays light. What
// comes back has each joint's name and parent, and whether it has a channel.
void ExportJointTree(const RawSkeleton& skeleton, Exports& exports);
RawSkeleton ImportJointTree(const Exports& exports);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_JOINT_TREE_H_
