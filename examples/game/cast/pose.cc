#include "sinew/examples/game/cast/pose.h"

#include <string>

#include "sinew/examples/game/cast/build.h"

namespace cast {
namespace {

void PoseArm(Take& take, Side side, Quaternion chest, const Arm& arm) {
  const Float3 upper = Normalize(side.Mirror(arm.upper)), lower = Normalize(side.Mirror(arm.lower));
  const Quaternion shoulder = Pointing(upper, lower);
  const Quaternion elbow = Pitch(-Acos(Dot(upper, lower)));
  const Float3 grip = Rotate(Conjugate(shoulder * elbow), Normalize(side.Mirror(arm.grip)));
  // The elbow and the wrist share the forearm's twist, so that neither pinches.
  const Quaternion half_twist = Yaw(Atan2(grip.x, grip.z) / 2);
  const std::string suffix = side.suffix;
  take.Turn("upperarm" + suffix, Conjugate(chest) * shoulder);
  take.Turn("lowerarm" + suffix, elbow * half_twist);
  take.Turn("hand" + suffix, half_twist * Pitch(-Asin(grip.y)));
}

Float3 AnkleOf(const Foot& foot) {
  const Float3 pivot = foot.pitch > 0 ? kAnkleToToes : kAnkleToHeel;
  const Float3 flat = {0, -kAnkleToHeel.y, -kAnkleToToes.z};
  const Float3 rolled = flat + pivot - Rotate(Turned({.pitch = foot.pitch}), pivot);
  return foot.place + Rotate(Turned({.yaw = foot.yaw}), rolled);
}

void PoseLeg(Take& take, Side side, const Transform& hips, const Foot& foot) {
  constexpr float kLongest = 0.995f;  // A knee that locks straight seems to snap.
  const Float3 hip = TransformPoint(hips, side.Mirror({kHeroBuild.hip_width, -kHipsToLegs, 0}));
  const Float3 reach = AnkleOf(foot) - hip;
  // The bones and the reach make a triangle with two equal sides. The knee points over the toes.
  const float bend = Acos(Clamp(Length(reach) / (2 * kLegBone), 0, kLongest));
  const Float3 outward = Rotate(Turned({.yaw = foot.yaw}), {1, 0, 0});
  const Quaternion thigh = Pointing(reach, Cross(reach, outward)) * Pitch(-bend);
  const Quaternion knee = Pitch(2 * bend);
  const float toes = foot.pitch > 0 ? foot.pitch * (1 - Ramp(foot.place.y, 0, 14)) : 0;
  const std::string suffix = side.suffix;
  take.Turn("upperleg" + suffix, Conjugate(hips.rotation) * thigh);
  take.Turn("lowerleg" + suffix, knee);
  take.Turn("foot" + suffix, Conjugate(thigh * knee) * Turned({foot.pitch, foot.yaw}));
  take.Turn("toes" + suffix, Turned({.pitch = -toes}));
}

// Two joints share the turn from one part to the next.
void Bend(Take& take, const char* first, const char* second, Quaternion from, Quaternion to) {
  const Quaternion half = Nlerp({}, Conjugate(from) * to, 0.5f);
  take.Turn(first, half);
  take.Turn(second, half);
}

}  // namespace

void KeyPose(Take& take, const Pose& pose, const Feet& feet, float heading) {
  const Transform root = {pose.travel, Turned({.yaw = heading})};
  const Transform hips = {Float3{0, kHipsHeight, 0} + pose.hips, Turned(pose.pelvis)};
  const Quaternion chest = Turned(pose.chest);
  take.Place("root", {root.translation * kCentimetre, root.rotation});
  take.Place("hips", {hips.translation * kCentimetre, hips.rotation});
  Bend(take, "spine", "chest", hips.rotation, chest);
  Bend(take, "neck", "head", chest, Turned(pose.head));
  PoseArm(take, kLeft, chest, pose.left);
  PoseArm(take, kRight, chest, pose.right);
  for (const Side side : kSides) PoseLeg(take, side, root * hips, feet.on(side));
  for (const Morph& morph : kMorphs) take.Weigh(morph.channel, pose.face.*morph.weight);
}

}  // namespace cast
