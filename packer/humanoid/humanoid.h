#ifndef SINEW_PACKER_HUMANOID_HUMANOID_H_
#define SINEW_PACKER_HUMANOID_HUMANOID_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

// The parts of a body with two arms and two legs. Fingers are not among them.
enum class BodyPart : uint8_t {
  kHips,
  kSpine,  // The first joint above the hips.
  kChest,  // The joint that the arms and the neck leave from. It may be kSpine's.
  kNeck,
  kHead,
  kLeftShoulder,
  kLeftUpperArm,
  kLeftLowerArm,
  kLeftHand,
  kRightShoulder,
  kRightUpperArm,
  kRightLowerArm,
  kRightHand,
  kLeftUpperLeg,
  kLeftLowerLeg,
  kLeftFoot,
  kLeftToes,
  kRightUpperLeg,
  kRightLowerLeg,
  kRightFoot,
  kRightToes,
};
inline constexpr size_t kBodyPartCount = 21;

// For sinew.json: "hips", "left_upper_arm" and so on.
std::string_view NameOf(BodyPart part);

// Which joint each part is. The neck, the shoulders and the toes may have none, which is -1.
struct Humanoid {
  int operator[](BodyPart part) const { return joints[static_cast<size_t>(part)]; }

  std::array<int, kBodyPartCount> joints;
};

// From the joints' names and their hierarchy. Empty if a part that every humanoid has is not found.
std::optional<Humanoid> GuessHumanoid(const RawSkeleton& skeleton);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_HUMANOID_HUMANOID_H_
