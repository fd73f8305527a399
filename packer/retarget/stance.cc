#include "sinew/packer/retarget/stance.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>

#include "sinew/packer/raw/rest_pose.h"

namespace sinew::packer::retarget {
namespace {

using enum BodyPart;

constexpr BodyPart kFootParts[] = {kLeftFoot, kLeftToes, kRightFoot, kRightToes};

}  // namespace

Stance::Stance(const RawSkeleton& skeleton, std::vector<Transform> locals)
    : local(std::move(locals)), model(local.size()) {
  for (size_t i = 0; i < local.size(); ++i) model[i] = Model(skeleton.joints[i].parent) * local[i];
}

Stance Stance::AtRest(const RawSkeleton& skeleton) {
  std::vector<Transform> locals(skeleton.joints.size());
  for (size_t i = 0; i < locals.size(); ++i) locals[i] = PackedRest(skeleton.joints[i].rest);
  return {skeleton, std::move(locals)};
}

Stance Stance::Of(const RawSkeleton& skeleton, const internal::LocalPose& pose) {
  std::vector<Transform> locals(skeleton.joints.size());
  for (size_t i = 0; i < locals.size(); ++i) locals[i] = Narrow(pose.joints[i]);
  return {skeleton, std::move(locals)};
}

float LegLength(const Stance& stance, const Humanoid& body) {
  const auto bone = [&](BodyPart from, BodyPart to) {
    return Length(stance.Between(body[from], body[to]));
  };
  return (bone(kLeftUpperLeg, kLeftLowerLeg) + bone(kLeftLowerLeg, kLeftFoot) +
          bone(kRightUpperLeg, kRightLowerLeg) + bone(kRightLowerLeg, kRightFoot)) /
         2;
}

Float3 Seat(const Stance& stance, const Humanoid& body) {
  return (stance.Place(body[kLeftUpperLeg]) + stance.Place(body[kRightUpperLeg])) / 2;
}

bool IsTPose(const Stance& stance, const Humanoid& body) {
  constexpr float kCosineOf15Degrees = 0.966f;
  const Float3 left = Normalize(stance.Between(body[kRightUpperArm], body[kLeftUpperArm]));
  const Float3 down = {0, -1, 0};
  const auto points = [&](BodyPart from, BodyPart to, Float3 way) {
    return Dot(Normalize(stance.Between(body[from], body[to])), way) > kCosineOf15Degrees;
  };
  return points(kLeftUpperArm, kLeftHand, left) && points(kRightUpperArm, kRightHand, -left) &&
         points(kLeftUpperLeg, kLeftFoot, down) && points(kRightUpperLeg, kRightFoot, down);
}

float LowestFootJoint(const Stance& stance, const Humanoid& body) {
  float lowest = std::numeric_limits<float>::max();
  for (const BodyPart part : kFootParts) {
    if (body[part] >= 0) lowest = std::min(lowest, stance.Place(body[part]).y);
  }
  return lowest;
}

float SoleHeight(const Stance& stance, const Stance& flat, const Humanoid& body) {
  float rise = std::numeric_limits<float>::max();
  for (const BodyPart part : kFootParts) {
    if (body[part] >= 0)
      rise = std::min(rise, stance.Place(body[part]).y - flat.Place(body[part]).y);
  }
  return LowestFootJoint(flat, body) + rise;
}

}  // namespace sinew::packer::retarget
