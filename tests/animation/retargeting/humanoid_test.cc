#include "sinew/packer/humanoid/humanoid.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

namespace sinew::packer {
namespace {

// Each line of `chains` hangs from its first joint, and is there for both sides if it has a #. The
// result names the trunk and the left side.
std::string Guess(const std::vector<std::string>& chains, const char* left, const char* right) {
  RawSkeleton skeleton;
  for (const std::string& chain : chains) {
    for (const char* side : {left, right}) {
      std::istringstream names(chain);
      int parent = -1;
      for (std::string name; names >> name;) {
        if (name.find('#') != std::string::npos) name.replace(name.find('#'), 1, side);
        const auto known = std::ranges::find(skeleton.joints, name, &RawJoint::name);
        const auto joint = static_cast<int>(known - skeleton.joints.begin());
        if (known == skeleton.joints.end()) skeleton.joints.push_back({name, parent});
        parent = joint;
      }
    }
  }
  const std::optional<Humanoid> humanoid = GuessHumanoid(skeleton);
  std::string text;
  for (size_t part = 0; humanoid && part < kBodyPartCount; ++part) {
    if (NameOf(static_cast<BodyPart>(part)).starts_with("right")) continue;
    const int joint = humanoid->joints[part];
    text.append(part == 0 ? "" : " ").append(joint < 0 ? "-" : skeleton.joints[joint].name);
  }
  return text;
}

TEST(Humanoid, IsFoundInMixamosNamesWithANamespaceAndInAnyCase) {
  EXPECT_EQ(Guess({"m:HIPS m:SPINE m:SPINE1 m:NECK m:HEAD m:HEADTOP_END",
                   "m:SPINE1 m:#SHOULDER m:#ARM m:#FOREARM m:#HAND m:#HANDTHUMB1",
                   "m:HIPS m:#UPLEG m:#LEG m:#FOOT m:#TOEBASE"},
                  "LEFT", "RIGHT"),
            "m:HIPS m:SPINE m:SPINE1 m:NECK m:HEAD m:LEFTSHOULDER m:LEFTARM m:LEFTFOREARM "
            "m:LEFTHAND m:LEFTUPLEG m:LEFTLEG m:LEFTFOOT m:LEFTTOEBASE");
}

TEST(Humanoid, IsFoundAmongUnrealsIkAndTwistJoints) {
  EXPECT_EQ(Guess({"root ik_hand_root ik_hand_#", "root ik_foot_#",
                   "root pelvis spine_01 spine_02 neck_01 neck_02 head",
                   "spine_02 clavicle_# upperarm_# upperarm_twist_01_#",
                   "upperarm_# lowerarm_# hand_#", "pelvis thigh_# calf_# foot_# ball_#"},
                  "l", "r"),
            "pelvis spine_01 spine_02 neck_01 head clavicle_l upperarm_l lowerarm_l hand_l thigh_l "
            "calf_l foot_l ball_l");
}

TEST(Humanoid, IsFoundInRigifyWhoseHipsAndHeadAreCalledSpine) {
  EXPECT_EQ(
      Guess({"spine spine.001 spine.003 spine.004 spine.005 spine.006",
             "spine.003 shoulder.# upper_arm.# upper_arm.#.001 forearm.# forearm.#.001 hand.#",
             "spine thigh.# shin.# foot.# toe.#"},
            "L", "R"),
      "spine spine.001 spine.003 spine.004 spine.006 shoulder.L upper_arm.L forearm.L hand.L "
      "thigh.L shin.L foot.L toe.L");
}

TEST(Humanoid, IsFoundInRigifysOrgJointsAmongItsMechanismsAndLooseDefJoints) {
  EXPECT_EQ(Guess({"root torso head", "root DEF-hand.#", "root DEF-foot.#",
                   "root ORG-spine ORG-spine.001 ORG-spine.003 ORG-spine.004 ORG-spine.006",
                   "ORG-spine.003 ORG-shoulder.# MCH-upper_arm.# MCH-forearm.# MCH-hand.#",
                   "ORG-shoulder.# ORG-upper_arm.# ORG-forearm.# ORG-hand.#",
                   "ORG-spine MCH-thigh.# MCH-shin.# MCH-foot.#",
                   "ORG-spine ORG-thigh.# ORG-shin.# ORG-foot.# ORG-toe.#"},
                  "L", "R"),
            "ORG-spine ORG-spine.001 ORG-spine.003 ORG-spine.004 ORG-spine.006 ORG-shoulder.L "
            "ORG-upper_arm.L ORG-forearm.L ORG-hand.L ORG-thigh.L ORG-shin.L ORG-foot.L ORG-toe.L");
}

TEST(Humanoid, IsFoundInABipedWhoseLimbsHangFromItsNeckAndSpine) {
  EXPECT_EQ(Guess({"B01 B01_Pelvis B01_Spine B01_Spine1 B01_Neck B01_Head",
                   "B01_Neck B01_#_Clavicle B01_#_UpperArm B01_#_Forearm B01_#_Hand",
                   "B01_Spine B01_#_Thigh B01_#_Calf B01_#_Foot B01_#_Toe0"},
                  "L", "R"),
            "B01_Pelvis B01_Spine B01_Spine1 B01_Neck B01_Head B01_L_Clavicle B01_L_UpperArm "
            "B01_L_Forearm B01_L_Hand B01_L_Thigh B01_L_Calf B01_L_Foot B01_L_Toe0");
}

TEST(Humanoid, IsFoundInCmusOwnNamesButNotWithoutLegs) {
  std::vector<std::string> chains = {"root lowerback thorax lowerneck head",
                                     "thorax #clavicle #humerus #radius #wrist #hand"};
  EXPECT_EQ(Guess(chains, "l", "r"), "");
  chains.emplace_back("root #hipjoint #femur #tibia #foot #toes");
  EXPECT_EQ(Guess(chains, "l", "r"),
            "root lowerback thorax lowerneck head lclavicle lhumerus lradius lwrist lfemur ltibia "
            "lfoot ltoes");
}

}  // namespace
}  // namespace sinew::packer
