#ifndef SINEW_PACKER_RETARGET_STANCE_H_
#define SINEW_PACKER_RETARGET_STANCE_H_

#include <vector>

#include "sinew/base/math/transform.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/humanoid/humanoid.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer::retarget {

// A skeleton in one pose, by joint.
struct Stance {
  static Stance AtRest(const RawSkeleton& skeleton);
  // The pose is of a rig that was made from the skeleton.
  static Stance Of(const RawSkeleton& skeleton, const internal::LocalPose& pose);
  Stance(const RawSkeleton& skeleton, std::vector<Transform> locals);

  // -1 is model space itself.
  Transform Model(int joint) const { return joint < 0 ? Transform() : model[joint]; }
  Float3 Place(int joint) const { return Model(joint).translation; }
  Float3 Between(int from, int to) const { return Place(to) - Place(from); }

  std::vector<Transform> local, model;
};

// From hip to ankle along the bones, as the mean of both legs.
float LegLength(const Stance& stance, const Humanoid& body);
// Halfway between the tops of the legs.
Float3 Seat(const Stance& stance, const Humanoid& body);
// Arms straight out and legs straight down.
bool IsTPose(const Stance& stance, const Humanoid& body);

// The height of the lowest ankle or toe.
float LowestFootJoint(const Stance& stance, const Humanoid& body);
// The same, but an ankle counts as lower by what it is above the toes in `flat`. So this stays the
// same while any part of a foot is on the ground.
float SoleHeight(const Stance& stance, const Stance& flat, const Humanoid& body);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_STANCE_H_
