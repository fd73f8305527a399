#ifndef SINEW_PACKER_ASSETS_JOINT_REACH_H_
#define SINEW_PACKER_ASSETS_JOINT_REACH_H_

#include <map>
#include <span>
#include <string>

#include "sinew/packer/raw/raw_mesh.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

using JointReach = std::map<std::string, double>;

// By joint name: the distance to the farthest vertex that the joint moves, in metres of model space
// at rest. A joint that moves none is left out. The skeleton and the meshes must be valid together.
JointReach MeasureReach(const RawSkeleton& skeleton, std::span<const RawMesh> meshes);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_JOINT_REACH_H_
