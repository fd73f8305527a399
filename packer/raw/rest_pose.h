#ifndef SINEW_PACKER_RAW_REST_POSE_H_
#define SINEW_PACKER_RAW_REST_POSE_H_

#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/transform.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

// A rest transform as it is packed: with its rotation at unit length.
Transform PackedRest(const Transform& rest);

// Each joint's packed rest transform in model space. Parents must come before their children.
std::vector<Matrix> RestMatrices(const RawSkeleton& skeleton);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_REST_POSE_H_
