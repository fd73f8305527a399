#ifndef SINEW_PACKER_HUMANOID_ANATOMY_H_
#define SINEW_PACKER_HUMANOID_ANATOMY_H_

#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/humanoid/humanoid.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

// One side of a body.
struct SideParts {
  float sign;  // 1 for the left.
  BodyPart shoulder, upper_arm, lower_arm, hand, upper_leg, lower_leg, foot;
};

inline constexpr SideParts kBodySides[] = {
    {1, BodyPart::kLeftShoulder, BodyPart::kLeftUpperArm, BodyPart::kLeftLowerArm,
     BodyPart::kLeftHand, BodyPart::kLeftUpperLeg, BodyPart::kLeftLowerLeg, BodyPart::kLeftFoot},
    {-1, BodyPart::kRightShoulder, BodyPart::kRightUpperArm, BodyPart::kRightLowerArm,
     BodyPart::kRightHand, BodyPart::kRightUpperLeg, BodyPart::kRightLowerLeg,
     BodyPart::kRightFoot},
};

// A knee or an elbow at rest.
struct Crook {
  Float3 bone;     // The direction of the bone below it.
  Float3 towards;  // The way that bone's end goes as it bends.
  float angle;     // How far it is bent already, in radians.
};

// What a humanoid's rest pose shows of its build. Directions are in model space, of unit length.
class Anatomy {
 public:
  Anatomy(const RawSkeleton& skeleton, const Humanoid& humanoid);

  int operator[](BodyPart part) const { return humanoid_[part]; }

  // Each is an axis of model space, or its opposite.
  Float3 left() const { return left_; }
  Float3 up() const { return up_; }
  Float3 forward() const { return forward_; }
  float leg_length() const;

  // Those joints that have channels, from the lowest up.
  std::vector<int> Spine() const { return Between(BodyPart::kHips, BodyPart::kChest); }
  std::vector<int> NeckAndHead() const { return Between(BodyPart::kChest, BodyPart::kHead); }

  Float3 Direction(BodyPart from, BodyPart to) const;
  Crook Knee(const SideParts& side) const;
  Crook Elbow(const SideParts& side) const;

  // A direction in a joint's own space.
  Float3 InJoint(int joint, Float3 direction) const;
  // The axis, in a joint's own space, of the turn that takes one direction towards another.
  Float3 AxisInJoint(int joint, Float3 from, Float3 towards) const;

 private:
  Float3 PlaceOf(BodyPart part) const { return Translation(rest_[humanoid_[part]]); }
  std::vector<int> Between(BodyPart below, BodyPart last) const;
  Crook CrookOf(BodyPart start, BodyPart middle, BodyPart end, Float3 usual_way) const;

  const RawSkeleton& skeleton_;
  Humanoid humanoid_;
  std::vector<Matrix> rest_;
  Float3 left_, up_, forward_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_HUMANOID_ANATOMY_H_
