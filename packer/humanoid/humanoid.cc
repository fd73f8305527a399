#include "sinew/packer/humanoid/humanoid.h"

#include <initializer_list>
#include <vector>

#include "sinew/packer/humanoid/joint_name.h"

namespace sinew::packer {
namespace {

// The likeliest word comes first.
using Words = std::initializer_list<std::string_view>;

struct Limb {
  int upper = -1;
  int lower = -1;
  int end = -1;
};

// Names find the limbs and the head. The trunk is whatever joins them.
class Guesser {
 public:
  explicit Guesser(const RawSkeleton& skeleton) : joints_(skeleton.joints) {
    names_.reserve(joints_.size());
    for (const RawJoint& joint : joints_) names_.emplace_back(joint.name);
  }

  // Only looks at hands and feet whose names start with `family`.
  std::optional<Humanoid> Guess(std::string_view family) const {
    const Limb arms[] = {Arm(BodySide::kLeft, family), Arm(BodySide::kRight, family)};
    const Limb legs[] = {Leg(BodySide::kLeft, family), Leg(BodySide::kRight, family)};

    // A Biped's arms may hang from its neck, and its legs from its spine.
    int chest = Fork(arms[0].upper, arms[1].upper);
    if (Is(chest, "neck")) chest = Parent(chest);
    int hips = Fork(chest, Fork(legs[0].upper, legs[1].upper));
    if (Is(hips, "spine") && Is(Parent(hips), "pelvis")) hips = Parent(hips);
    if (hips < 0 || hips == chest) return std::nullopt;
    const int head = Head(chest);
    if (head < 0) return std::nullopt;

    const int neck = ChildTowards(chest, head);
    const auto shoulder = [&](const Limb& arm) {
      const int joint = Parent(arm.upper);
      return IsBelow(joint, chest) && !IsBelow(head, joint) ? joint : -1;
    };
    const auto toes = [&](BodySide side, const Limb& leg) {
      return Find(side, {"toebase", "toes", "toe", "ball"},
                  [&](int joint) { return IsBelow(joint, leg.end); });
    };
    // clang-format off
    return Humanoid{{
        hips, ChildTowards(hips, chest), chest, neck == head ? -1 : neck, head,
        shoulder(arms[0]), arms[0].upper, arms[0].lower, arms[0].end,
        shoulder(arms[1]), arms[1].upper, arms[1].lower, arms[1].end,
        legs[0].upper, legs[0].lower, legs[0].end, toes(BodySide::kLeft, legs[0]),
        legs[1].upper, legs[1].lower, legs[1].end, toes(BodySide::kRight, legs[1]),
    }};
    // clang-format on
  }

 private:
  int Parent(int joint) const {
    return joint < 0 ? -1 : joints_[static_cast<size_t>(joint)].parent;
  }
  const JointName& Name(int joint) const { return names_[static_cast<size_t>(joint)]; }
  bool Is(int joint, std::string_view word) const {
    return joint >= 0 && Name(joint).Is(BodySide::kMiddle, word);
  }

  bool IsBelow(int joint, int ancestor) const {
    return ancestor >= 0 && joint > ancestor && Fork(joint, ancestor) == ancestor;
  }

  // The nearest joint that is, or is above, both. A parent comes before its children.
  int Fork(int a, int b) const {
    while (a != b) {
      int& later = a > b ? a : b;
      later = Parent(later);
    }
    return a;
  }

  int ChildTowards(int ancestor, int joint) const {
    while (Parent(joint) != ancestor) joint = Parent(joint);
    return joint;
  }

  // The first joint with a word is the highest, so a twist joint never stands for its limb.
  template <typename Predicate>
  int Find(BodySide side, Words words, Predicate accepts) const {
    for (const std::string_view word : words) {
      for (int joint = 0; joint < static_cast<int>(joints_.size()); ++joint) {
        if (Name(joint).Is(side, word) && accepts(joint)) return joint;
      }
    }
    return -1;
  }

  // An IK control may be called a hand, but has no forearm above it.
  Limb FindLimb(BodySide side, std::string_view family, Words upper, Words lower, Words end) const {
    const auto above = [&](int below, Words words) {
      return Find(side, words, [&](int joint) { return IsBelow(below, joint); });
    };
    Limb limb;
    limb.end = Find(side, end, [&](int joint) {
      return Name(joint).StartsWith(family) && above(joint, lower) >= 0;
    });
    limb.lower = above(limb.end, lower);
    if (limb.lower >= 0 && limb.lower == above(limb.end, upper)) {  // An "upleg" is also a "leg".
      limb.lower = Find(side, lower, [&](int joint) {
        return IsBelow(joint, limb.lower) && IsBelow(limb.end, joint);
      });
    }
    limb.upper = above(limb.lower, upper);
    if (limb.upper < 0) limb.upper = Parent(limb.lower);
    return limb;
  }

  Limb Arm(BodySide side, std::string_view family) const {
    return FindLimb(side, family, {"upperarm", "uparm", "humerus", "arm"},
                    {"forearm", "lowerarm", "lowarm", "elbow", "radius"}, {"wrist", "hand"});
  }

  Limb Leg(BodySide side, std::string_view family) const {
    return FindLimb(side, family, {"upperleg", "upleg", "thigh", "femur"},
                    {"lowerleg", "lowleg", "calf", "shin", "knee", "tibia", "leg"},
                    {"ankle", "foot"});
  }

  int Head(int chest) const {
    const int head =
        Find(BodySide::kMiddle, {"head"}, [&](int joint) { return IsBelow(joint, chest); });
    if (head >= 0) return head;
    // Rigify's neck and head are the last of its spine.
    int last = chest;
    for (int joint = chest + 1; joint < static_cast<int>(joints_.size()); ++joint) {
      if (Parent(joint) == last && Is(joint, "spine")) last = joint;
    }
    return last == chest ? -1 : last;
  }

  const std::vector<RawJoint>& joints_;
  std::vector<JointName> names_;
};

}  // namespace

std::string_view NameOf(BodyPart part) {
  constexpr std::array<std::string_view, kBodyPartCount> kNames = {
      "hips",       "spine",           "chest",           "neck",
      "head",       "left_shoulder",   "left_upper_arm",  "left_lower_arm",
      "left_hand",  "right_shoulder",  "right_upper_arm", "right_lower_arm",
      "right_hand", "left_upper_leg",  "left_lower_leg",  "left_foot",
      "left_toes",  "right_upper_leg", "right_lower_leg", "right_foot",
      "right_toes",
  };
  return kNames[static_cast<size_t>(part)];
}

std::optional<Humanoid> GuessHumanoid(const RawSkeleton& skeleton) {
  const Guesser guesser(skeleton);
  // A whole Rigify rig has each limb several times, and the skin follows DEF.
  for (const std::string_view family : {"def", "org", ""}) {
    if (const std::optional<Humanoid> humanoid = guesser.Guess(family)) return humanoid;
  }
  return std::nullopt;
}

}  // namespace sinew::packer
