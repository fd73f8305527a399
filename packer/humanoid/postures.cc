#include "sinew/packer/humanoid/postures.h"

#include <algorithm>
#include <iterator>

namespace sinew::packer {
namespace {

// Angles are in degrees, and lengths in leg lengths. Arms are taken to hang.
struct Bearing {
  std::string_view name;
  float pelvis_up, pelvis_forward;
  float pelvis_lean, waist_lean, chest_lean, neck_lean, head_lean;  // Forwards.
  float chest_turn, head_turn, head_tilt;                           // To the left.
  float shoulders_up, shoulders_forward;
  float arms_forward, arms_out, arms_rolled_in, elbows;
};

// clang-format off
constexpr Bearing kBearings[] = {
    {.name = "proud",
     .pelvis_up = 0.03f, .pelvis_forward = 0.03f,
     .pelvis_lean = 0, .waist_lean = -5, .chest_lean = -12, .neck_lean = 2, .head_lean = -11,
     .shoulders_up = 2, .shoulders_forward = -14,
     .arms_forward = -18, .arms_out = 10, .arms_rolled_in = 10, .elbows = 18},
    {.name = "tired",
     .pelvis_up = -0.035f, .pelvis_forward = -0.03f,
     .pelvis_lean = 2, .waist_lean = 10, .chest_lean = 16, .neck_lean = 12, .head_lean = 2,
     .head_tilt = 7,
     .shoulders_up = -10, .shoulders_forward = 14,
     .arms_forward = 28, .arms_out = -2, .elbows = -6},
    {.name = "afraid",
     .pelvis_up = -0.14f, .pelvis_forward = -0.12f,
     .pelvis_lean = -8, .waist_lean = -6, .chest_lean = 16, .neck_lean = -6, .head_lean = 14,
     .chest_turn = 18, .head_turn = 32, .head_tilt = 10,
     .shoulders_up = 20, .shoulders_forward = 12,
     .arms_forward = 55, .arms_out = -22, .arms_rolled_in = 15, .elbows = 85},
};
// clang-format on

// The turn that takes one direction towards another.
Float3 Turn(Float3 from, Float3 towards, float degrees) {
  return Cross(from, towards) * (degrees * static_cast<float>(kPi / 180));
}

// The lean goes from `lower` to `upper` along the chain, and comes to their sum.
void Lean(const Anatomy& body, const std::vector<int>& chain, float lower, float upper,
          std::vector<PostureJoint>& posture) {
  const auto count = static_cast<float>(chain.size());
  posture.reserve(posture.size() + chain.size());
  for (size_t i = 0; i < chain.size(); ++i) {
    const float along = chain.size() == 1 ? 0.5f : static_cast<float>(i) / (count - 1);
    posture.push_back(
        {chain[i], Turn(body.up(), body.forward(), Lerp(lower, upper, along) * 2 / count)});
  }
}

void AddArm(const Anatomy& body, const SideParts& side, const Bearing& bearing,
            std::vector<PostureJoint>& posture) {
  const Float3 up = body.up(), forward = body.forward(), out = body.left() * side.sign;
  Float3 arm = Turn(-up, forward, bearing.arms_forward) + Turn(-up, out, bearing.arms_out) +
               Turn(out, forward, bearing.arms_rolled_in);
  if (body[side.shoulder] >= 0) {
    const Float3 shrug =
        Turn(out, up, bearing.shoulders_up) + Turn(out, forward, bearing.shoulders_forward);
    posture.push_back({body[side.shoulder], shrug});
    arm -= shrug;  // The arm hangs as it did.
  }
  const Crook elbow = body.Elbow(side);
  posture.push_back({body[side.upper_arm], arm});
  posture.push_back({body[side.lower_arm], Turn(elbow.bone, elbow.towards, bearing.elbows)});
}

}  // namespace

std::optional<std::vector<PostureJoint>> BuiltInPosture(std::string_view name,
                                                        const Anatomy& body) {
  const Bearing* bearing = std::ranges::find(kBearings, name, &Bearing::name);
  if (bearing == std::end(kBearings)) return std::nullopt;

  const Float3 left = body.left(), up = body.up(), forward = body.forward();
  std::vector<PostureJoint> posture = {
      {body[BodyPart::kHips], Turn(up, forward, bearing->pelvis_lean),
       (up * bearing->pelvis_up + forward * bearing->pelvis_forward) * body.leg_length()},
      {body[BodyPart::kChest], Turn(forward, left, bearing->chest_turn)},
      {body[BodyPart::kHead],
       Turn(forward, left, bearing->head_turn) + Turn(up, left, bearing->head_tilt)}};
  Lean(body, body.Spine(), bearing->waist_lean, bearing->chest_lean, posture);
  Lean(body, body.NeckAndHead(), bearing->neck_lean, bearing->head_lean, posture);
  for (const SideParts& side : kBodySides) AddArm(body, side, *bearing, posture);
  return posture;
}

}  // namespace sinew::packer
