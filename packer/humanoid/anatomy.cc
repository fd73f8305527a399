#include "sinew/packer/humanoid/anatomy.h"

#include <algorithm>

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/packer/raw/rest_pose.h"

namespace sinew::packer {
namespace {

using enum BodyPart;

// Below this sine, a limb's bend at rest may be an accident of the rig.
constexpr float kClearBend = 0.3f;

Float3 Across(Float3 v, Float3 unit) { return v - unit * Dot(v, unit); }

Float3 NearestAxis(Float3 v, Float3 otherwise) {
  const float largest = std::max({Abs(v.x), Abs(v.y), Abs(v.z)});
  return Normalize(Abs(v.y) == largest   ? Float3{0, v.y, 0}
                   : Abs(v.x) == largest ? Float3{v.x, 0, 0}
                                         : Float3{0, 0, v.z},
                   otherwise);
}

}  // namespace

Anatomy::Anatomy(const RawSkeleton& skeleton, const Humanoid& humanoid)
    : skeleton_(skeleton), humanoid_(humanoid), rest_(RestMatrices(skeleton)) {
  up_ = NearestAxis(Direction(kHips, kHead), {0, 1, 0});
  left_ = NearestAxis(Across(Direction(kRightUpperLeg, kLeftUpperLeg), up_), Perpendicular(up_));
  forward_ = Determinant(rest_[humanoid[kHips]]) < 0 ? Cross(up_, left_) : Cross(left_, up_);
}

float Anatomy::leg_length() const {
  return Distance(PlaceOf(kLeftUpperLeg), PlaceOf(kLeftLowerLeg)) +
         Distance(PlaceOf(kLeftLowerLeg), PlaceOf(kLeftFoot));
}

Float3 Anatomy::Direction(BodyPart from, BodyPart to) const {
  return Normalize(PlaceOf(to) - PlaceOf(from), {0, 1, 0});
}

Crook Anatomy::Knee(const SideParts& side) const {
  return CrookOf(side.upper_leg, side.lower_leg, side.foot, -forward_);
}

Crook Anatomy::Elbow(const SideParts& side) const {
  return CrookOf(side.upper_arm, side.lower_arm, side.hand, forward_);
}

Float3 Anatomy::InJoint(int joint, Float3 direction) const {
  return Normalize(sinew::internal::InverseTransformVector(rest_[joint], direction), direction);
}

Float3 Anatomy::AxisInJoint(int joint, Float3 from, Float3 towards) const {
  const Float3 start = InJoint(joint, from);
  return Normalize(Cross(start, InJoint(joint, towards)), Perpendicular(start));
}

std::vector<int> Anatomy::Between(BodyPart below, BodyPart last) const {
  std::vector<int> joints;
  for (int joint = humanoid_[last]; joint >= 0 && joint != humanoid_[below];
       joint = skeleton_.joints[joint].parent) {
    if (skeleton_.joints[joint].channel) joints.insert(joints.begin(), joint);
  }
  return joints;
}

Crook Anatomy::CrookOf(BodyPart start, BodyPart middle, BodyPart end, Float3 usual_way) const {
  const Float3 upper = Direction(start, middle), lower = Direction(middle, end);
  const Float3 shown = Across(lower, upper);
  const Float3 way = Normalize(Length(shown) > kClearBend ? shown : Across(usual_way, upper),
                               Perpendicular(upper));
  return {lower, Normalize(Cross(Cross(upper, way), lower), way),
          Atan2(Dot(lower, way), Dot(lower, upper))};
}

}  // namespace sinew::packer
