#include "sinew/packer/humanoid/human_limits.h"

namespace sinew::packer {
namespace {

constexpr auto kHalfTurn = static_cast<float>(kPi);

// In degrees. The bend is positive forwards, and the tilt towards a given side.
struct Ranges {
  float twist;  // Either way.
  AngleRange bend, tilt;
  float mobility;
};

constexpr Ranges kPelvis = {45, {-45, 45}, {-30, 30}, 0.1f};
constexpr Ranges kWholeSpine = {45, {-30, 70}, {-35, 35}, 0.25f};
constexpr Ranges kWholeNeck = {70, {-50, 50}, {-35, 35}, 0.6f};
constexpr Ranges kCollarbone = {0, {-20, 20}, {-10, 30}, 0.3f};  // Tilts up.
constexpr Ranges kShoulder = {90, {-50, 130}, {-100, 85}, 1};    // Tilts up, from straight out.
constexpr Ranges kWrist = {90, {-30, 30}, {-75, 75}, 1};         // It has the forearm's twist.
constexpr Ranges kHip = {45, {-35, 120}, {-25, 55}, 1};          // Tilts out, from straight down.
constexpr Ranges kAnkle = {30, {-50, 40}, {-25, 25}, 1};
// Never quite straight, where a limb would not know which way to bend.
constexpr AngleRange kCrook = {4, 150};
constexpr float kPelvisTravel = 0.75f;  // In leg lengths.

AngleRange InRadians(AngleRange degrees, float share = 1) {
  return {degrees.min * share * kHalfTurn / 180, degrees.max * share * kHalfTurn / 180};
}

IkJoint Ball(const Anatomy& body, int joint, Float3 bone, Float3 side, const Ranges& ranges,
             float share = 1) {
  const Float3 hinge = body.AxisInJoint(joint, bone, body.forward());
  // A positive tilt takes the bone towards the hinge.
  const bool is_reversed = Dot(hinge, body.InJoint(joint, side)) < 0;
  return {.joint = joint,
          .bone = body.InJoint(joint, bone),
          .hinge = hinge,
          .twist = InRadians({-ranges.twist, ranges.twist}, share),
          .bend = InRadians(ranges.bend, share),
          .tilt = InRadians(
              is_reversed ? AngleRange{-ranges.tilt.max, -ranges.tilt.min} : ranges.tilt, share),
          .mobility = ranges.mobility};
}

// Its ranges count from where the bone points along `zero`, whatever the rest pose.
IkJoint Socket(const Anatomy& body, BodyPart part, BodyPart next, Float3 zero, Float3 side,
               const Ranges& ranges) {
  IkJoint joint = Ball(body, body[part], zero, side, ranges);
  joint.neutral =
      RotationBetween(body.InJoint(joint.joint, body.Direction(part, next)), joint.bone);
  joint.bone = Rotate(Conjugate(joint.neutral), joint.bone);
  joint.hinge = Rotate(Conjugate(joint.neutral), joint.hinge);
  return joint;
}

IkJoint Hinge(const Anatomy& body, BodyPart part, const Crook& crook) {
  const Float3 hinge = body.AxisInJoint(body[part], crook.bone, crook.towards);
  return {.joint = body[part],
          .bone = body.InJoint(body[part], crook.bone),
          .hinge = hinge,
          .bend = InRadians(kCrook),
          .neutral = FromAxisAngle(hinge, -crook.angle)};
}

}  // namespace

std::vector<IkJoint> HumanLimits(const Anatomy& body) {
  const Float3 up = body.up();
  std::vector<IkJoint> joints = {Ball(body, body[BodyPart::kHips], up, body.left(), kPelvis)};
  joints[0].origin = RangeOrigin::kPose;
  joints[0].travel = Float3{1, 1, 1} * (kPelvisTravel * body.leg_length());

  const auto share_out = [&](const std::vector<int>& chain, const Ranges& ranges) {
    for (const int joint : chain)
      joints.insert(joints.end(), Ball(body, joint, up, body.left(), ranges,
                                       1 / static_cast<float>(chain.size())));
  };
  share_out(body.Spine(), kWholeSpine);
  share_out(body.NeckAndHead(), kWholeNeck);

  for (const SideParts& side : kBodySides) {
    const Float3 out = body.left() * side.sign;
    const Crook elbow = body.Elbow(side);
    if (body[side.shoulder] >= 0)
      joints.push_back(Ball(body, body[side.shoulder], out, up, kCollarbone));
    joints.insert(joints.end(), {Socket(body, side.upper_arm, side.lower_arm, out, up, kShoulder),
                                 Hinge(body, side.lower_arm, elbow),
                                 Ball(body, body[side.hand], elbow.bone, up, kWrist),
                                 Socket(body, side.upper_leg, side.lower_leg, -up, out, kHip),
                                 Hinge(body, side.lower_leg, body.Knee(side)),
                                 Ball(body, body[side.foot], -up, out, kAnkle)});
  }
  return joints;
}

}  // namespace sinew::packer
