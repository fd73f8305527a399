#ifndef SINEW_PACKER_RETARGET_MATCH_H_
#define SINEW_PACKER_RETARGET_MATCH_H_

#include <optional>
#include <vector>

#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/retarget/floor.h"
#include "sinew/packer/retarget/joint_map.h"
#include "sinew/packer/retarget/stance.h"

namespace sinew::packer::retarget {

struct Side {
  const RawSkeleton& skeleton;
  internal::Rig rig;
  Stance reference;
  Floor floor;  // A humanoid's.
};

// Two skeletons, and how they correspond.
struct Match {
  Side source, target;
  JointMap map;
  float scale = 1;  // The target's size over the source's.
  // For each joint of the target, the turn in model space that takes it from its own reference pose
  // to the source's.
  std::vector<Quaternion> alignment;
};

// `source` is a skeleton or a clip. The definition gives `to`, `joints`, and each side's pose and
// floor.
std::optional<Match> MatchSkeletons(const Definition& definition, const Definition::Source& source,
                                    Diagnostics& diagnostics);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_MATCH_H_
