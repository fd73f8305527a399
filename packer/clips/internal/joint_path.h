#ifndef SINEW_PACKER_CLIPS_INTERNAL_JOINT_PATH_H_
#define SINEW_PACKER_CLIPS_INTERNAL_JOINT_PATH_H_

#include <cstddef>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

struct JointPlace {
  DoubleMatrix model() const { return parent * local; }

  DoubleMatrix parent;  // In model space.
  DoubleTransform local;
};

// Where a clip takes one joint.
class JointPath {
 public:
  JointPath(const RawAnimation& clip, const Rig& rig, size_t joint);

  JointPlace At(Ticks time);

  // The clip's ends, the keys of the joint and its ancestors, and the tick before each jump.
  std::vector<Ticks> Times() const;

 private:
  std::vector<size_t> chain_;  // From a root down to the joint.
  SourceClip source_;
  LocalPose pose_;  // Scratch.
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_JOINT_PATH_H_
