#ifndef SINEW_PACKER_TIDY_INTERNAL_JOINT_MOTION_H_
#define SINEW_PACKER_TIDY_INTERNAL_JOINT_MOTION_H_

#include <array>
#include <optional>
#include <set>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

// Whether a scale, mirrored or not, is the same along each axis and not zero.
bool IsEven(Double3 scale);

// What one clip does with one joint.
struct JointMotion {
  DoubleTransform At(Ticks time) const;  // Slow: it reads every key.
  // Whether it stays at this transform throughout, but for an exporter's noise.
  bool Holds(const DoubleTransform& transform) const;

  DoubleTransform rest;
  std::array<std::optional<RawTrack>, 3> tracks;  // By Property.
  std::set<Ticks> added_keys;                     // Those that baking put between the file's.
};

// One for each joint. Their tracks leave the clip, which keeps its length, until they are put back.
std::vector<JointMotion> TakeMotions(const RawSkeleton& skeleton, RawAnimation& clip);
// A joint whose channel can't take the tracks gets one that can.
void PutMotions(std::vector<JointMotion> motions, RawSkeleton& skeleton, RawAnimation& clip);

// The motion as a fixed transform with an even scale carries it. The rest stays as it is.
JointMotion Carried(const DoubleTransform& by, const JointMotion& motion);

// The child's motion and rest with its parent's folded in, in a space whose unit is `unit` metres.
// Nothing if that takes shear, which no joint can hold.
std::optional<JointMotion> Folded(const JointMotion& parent, const JointMotion& child, double unit);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_TIDY_INTERNAL_JOINT_MOTION_H_
