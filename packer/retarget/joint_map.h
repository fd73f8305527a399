#ifndef SINEW_PACKER_RETARGET_JOINT_MAP_H_
#define SINEW_PACKER_RETARGET_JOINT_MAP_H_

#include <optional>
#include <vector>

#include "sinew/packer/humanoid/humanoid.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer::retarget {

struct JointMap {
  struct Bodies {
    Humanoid source, target;
  };

  std::vector<int> source_of;    // For each joint of the target, the one that it follows, or -1.
  std::optional<Bodies> bodies;  // If the map joins the hips and all four limbs of a humanoid.
};

// Humanoids are matched part by part, and others by equal names. Then `overrides` gives joints of
// the target another joint of the source, or with "" none.
JointMap MapJoints(const RawSkeleton& source, const RawSkeleton& target, const JsonValue& overrides,
                   Diagnostics& diagnostics);

bool IsAtOrBelow(const RawSkeleton& skeleton, int joint, int ancestor);
// From just below `top`, or with -1 from the root, down to `bottom`.
std::vector<int> ChainBetween(const RawSkeleton& skeleton, int top, int bottom);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_JOINT_MAP_H_
