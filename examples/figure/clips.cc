// The figure's motion. The feet are placed on the ground first, and the legs bend to reach them.

#include <string>
#include <vector>

#include "sinew/base/math/transform.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/examples/figure/figure.h"
#include "sinew/examples/figure/take.h"

namespace figure {
namespace {

using namespace sinew;
using namespace sinew::packer;

struct Foot {
  Transform toes;       // In model space.
  float heel_lift = 0;  // In radians about the toes.
};

Foot RestingFoot(Side side) {
  return {{kHips + side.Mirror(kHipsToLeftLeg) + Float3{0, -2 * kLegBone, 0} + kFootToToes}};
}

void PoseLeg(Take& take, Side side, const Transform& hips, const Foot& foot) {
  const Quaternion sole = foot.toes.rotation * Pitch(foot.heel_lift);
  const Float3 ankle = foot.toes.translation - Rotate(sole, kFootToToes);
  const Float3 reach = TransformPoint(Inverse(hips), ankle) - side.Mirror(kHipsToLeftLeg);
  // The bones and the reach make a triangle with two equal sides.
  const float bend = Acos(Length(reach) / (2 * kLegBone));
  const Quaternion thigh = RotationBetween({0, -1, 0}, Normalize(reach)) * Pitch(-bend);
  const Quaternion knee = Pitch(2 * bend);
  const std::string suffix = side.suffix;
  take.Turn("upperleg" + suffix, thigh);
  take.Turn("lowerleg" + suffix, knee);
  take.Turn("foot" + suffix, Conjugate(hips.rotation * thigh * knee) * sole);
  take.Turn("toes" + suffix, Pitch(-foot.heel_lift));
}

void PoseArm(Take& take, Side side, float swing, float elbow) {
  take.Turn(std::string("upperarm") + side.suffix, Pitch(-swing) * Roll(0.12f * side.sign));
  take.Turn(std::string("lowerarm") + side.suffix, Pitch(-elbow));
}

// Lengths are in metres and angles in radians. A phase counts cycles of two steps.
struct Gait {
  float stride;        // The ground that a cycle covers,
  float turn = 0;      // and how far it turns left.
  float contact;       // The share of a cycle that a foot is planted.
  float reach;         // How far ahead of the hips it lands.
  float lift;          // Of a swinging foot.
  float heel_lift;     // As a foot leaves the ground.
  float crouch, bob;   // The hips' mean drop, and how far they stray from it.
  float lowest_phase;  // A walker is lowest on both feet, and a runner on one.
  float lean, arm_swing, elbow;

  // The ground under the figure.
  Transform PathAt(float phase) const {
    if (turn == 0) return {{0, 0, stride * phase}};
    const float radius = stride / turn, angle = turn * phase;
    return {{radius * (1 - Cos(angle)), 0, radius * Sin(angle)}, Yaw(angle)};
  }

  Foot FootAt(Side side, float phase) const {
    const float first = side.sign > 0 ? 0 : -0.5f;
    const float landed = phase < first + 1 ? first : first + 1;
    const auto print = [&](float when) {
      return PathAt(when + reach / stride) * RestingFoot(side).toes;
    };
    const float planted = (phase - landed) / contact;
    if (planted <= 1) {
      const float push = Clamp(2 * planted - 1, 0, 1);
      return {print(landed), heel_lift * push * push};
    }
    const float swung = (phase - landed - contact) / (1 - contact);
    Transform toes = Lerp(print(landed), print(landed + 1), Ease(swung));
    toes.translation.y += lift * Sin(kTurn / 2 * swung);
    return {toes, heel_lift * (1 - Ease(swung))};
  }

  void operator()(Take& take, float phase) const {
    const float left_lead = Cos(kTurn * phase);
    const float drop = crouch + bob * Cos(2 * kTurn * (phase - lowest_phase));
    const Float3 sway = {0.015f * Sin(kTurn * phase), -drop, 0};
    const Transform hips = PathAt(phase) * Transform{kHips + sway, Yaw(-0.08f * left_lead)};
    take.Place("hips", hips);
    take.Turn("spine", Yaw(0.08f * left_lead) * Pitch(lean));
    take.Turn("chest", Yaw(0.1f * left_lead));
    take.Turn("neck", Yaw(-0.1f * left_lead) * Pitch(-lean / 2));
    for (const Side side : kSides) {
      const float swing = -arm_swing * side.sign * left_lead;
      PoseArm(take, side, swing - lean, elbow + 0.4f * swing);
      PoseLeg(take, side, hips, FootAt(side, phase));
    }
  }
};

constexpr Gait Walk(float turn) {
  return {.stride = 1.2f,
          .turn = turn,
          .contact = 0.6f,
          .reach = 0.3f,
          .lift = 0.06f,
          .heel_lift = 0.7f,
          .crouch = 0.042f,
          .bob = 0.025f,
          .lowest_phase = 0.02f,
          .lean = 0.04f,
          .arm_swing = 0.35f,
          .elbow = 0.3f};
}

constexpr Gait kRun = {.stride = 2.45f,
                       .contact = 0.3f,
                       .reach = 0.26f,
                       .lift = 0.28f,
                       .heel_lift = 0.9f,
                       .crouch = 0.062f,
                       .bob = 0.035f,
                       .lowest_phase = 0.15f,
                       .lean = 0.2f,
                       .arm_swing = 0.6f,
                       .elbow = 1.5f};

void Stand(Take& take, float sway) {
  const Transform hips = {kHips + Float3{0.025f * sway, -0.008f, 0}, Roll(0.03f * sway)};
  take.Place("hips", hips);
  take.Turn("spine", Roll(-0.05f * sway));
  for (const Side side : kSides) PoseLeg(take, side, hips, RestingFoot(side));
}

void Idle(Take& take, float phase) {
  Stand(take, Sin(kTurn * phase));
  take.Turn("head", Yaw(0.2f * Sin(kTurn * phase + 1)));
  for (const Side side : kSides) PoseArm(take, side, -0.05f, 0.2f);
}

void Wave(Take& take, float phase) {
  const float swing = Sin(3 * kTurn * phase);
  Stand(take, 0.6f + 0.05f * swing);
  take.Turn("head", Roll(0.1f));
  PoseArm(take, kSides[0], -0.05f, 0.2f);
  take.Turn("upperarm.r", Roll(-1.9f + 0.08f * swing) * Yaw(-1.4f));
  take.Turn("lowerarm.r", Pitch(-1.1f + 0.4f * swing));
}

void Breathe(Take& take, float phase) {
  const float depth = (1 - Cos(kTurn * phase)) / 2;
  take.Turn("chest", Pitch(-5 * kDegree * depth));
  take.Turn("neck", Pitch(4 * kDegree * depth));
  take.Turn("upperarm.l", Roll(3 * kDegree * depth));
  take.Turn("upperarm.r", Roll(-3 * kDegree * depth));
}

}  // namespace

std::vector<RawAnimation> MakeClips() {
  return {Record("idle", 240, Idle), Record("walk", 60, Walk(0)),
          Record("run", 42, kRun),   Record("turn", 60, Walk(45 * kDegree)),
          Record("wave", 120, Wave), Record("breathe", 180, Breathe)};
}

}  // namespace figure
