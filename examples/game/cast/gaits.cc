// Walking, running and turning. Footprints are laid along the path, and the body rides over them.

#include "sinew/examples/game/cast/clips.h"
#include "sinew/examples/game/cast/pose.h"

namespace cast {
namespace {

// A phase counts cycles of two steps.
struct Gait {
  const char* name;
  int frames;
  float stride = 0, turn = 0;  // How far a cycle goes, and turns left.

  Feet prints;     // Where the feet are, from the figure, halfway through their time on the ground.
  float contact;   // The share of a cycle that a foot is down.
  float lift;      // Of a swinging foot,
  float kick = 0;  // and from 0 to 1, how early it peaks and how briskly it leaves and lands.
  float heel_strike = 0, push_off = 0;  // The foot's pitch as it lands and leaves.

  Pose carriage;      // What the rest swings about.
  float bob, lowest;  // The hips' rise and fall, and the phase at which they are lowest.
  float sway;         // Towards the foot that bears the weight.
  float hip_swing = 0, hip_drop = 0, shoulder_swing = 0, arm_swing = 0;
};

constexpr Gait kWalk = {
    .name = "walk",
    .frames = 54,
    .stride = 126,
    .prints = {{{11, 0, 8}, 6}, {{-11, 0, 8}, -6}},
    .contact = 0.58,
    .lift = 7,
    .kick = 0.15,
    .heel_strike = -20,
    .push_off = 48,
    .carriage = {.hips = {0, -3.3, 0},
                 .pelvis = {3},
                 .chest = {3},
                 .head = {1},
                 .left = {{0.36, -1, -0.1}, {0.2, -0.8, 0.6}, {0, 0.6, 0.8}},
                 .right = {{0.34, -1, -0.1}, {0.25, -0.85, 0.5}, {0.2, 0.45, 0.9}}},
    .bob = 2.2,
    .lowest = 0.04,
    .sway = 2.2,
    .hip_swing = 8,
    .hip_drop = 3.5,
    .shoulder_swing = 9,
    .arm_swing = 22};

constexpr Gait kRun = {.name = "run",
                       .frames = 38,
                       .stride = 253.3,
                       .prints = {{{8, 0, 2}, 4}, {{-8, 0, 2}, -4}},
                       .contact = 0.29,
                       .lift = 30,
                       .kick = 0.5,
                       .heel_strike = -8,
                       .push_off = 58,
                       .carriage = {.hips = {0, -5, 2},
                                    .pelvis = {12},
                                    .chest = {17},
                                    .head = {5},
                                    .left = {{0.45, -1, -0.25}, {0.05, -0.2, 1}, {0, 1, 0.3}},
                                    .right = {{0.45, -1, -0.25}, {0.2, -0.35, 1}, {0.3, 0.8, 0.6}}},
                       .bob = 3.8,
                       .lowest = 0.13,
                       .sway = 1.4,
                       .hip_swing = 11,
                       .hip_drop = 4,
                       .shoulder_swing = 17,
                       .arm_swing = 40};

constexpr Gait TurnOnTheSpot(const char* name, float way) {
  return {.name = name,
          .frames = 32,
          .turn = 110 * way,
          .prints = {{{15, 0, 16}, 10}, {{-16, 0, 9}, -16}},
          .contact = 0.56,
          .lift = 7,
          .carriage = {.hips = {0, -5, 0},
                       .pelvis = {2, -4},
                       .chest = {4, 10 * way},
                       .head = {0, 24 * way}},
          .bob = 0.8,
          .lowest = 0.04,
          .sway = 2.5};
}

Foot FootAt(const Gait& gait, Side side, float phase) {
  const float first = side.sign > 0 ? 0 : -0.5f;
  const float landed = phase < first + 1 ? first : first + 1;
  const auto print = [&](float landing) {
    const float when = landing + gait.contact / 2, heading = gait.turn * when;
    const Foot& foot = gait.prints.on(side);
    return Foot{Rotate(Turned({.yaw = heading}), foot.place) + Float3{0, 0, gait.stride * when},
                foot.yaw + heading};
  };
  Foot foot = print(landed);
  if (const float down = (phase - landed) / gait.contact; down <= 1) {
    const float push = Clamp((down - 0.45f) / 0.55f, 0, 1);
    foot.pitch = gait.heel_strike * (1 - Ramp(down, 0, 0.22f)) + gait.push_off * push * push;
    return foot;
  }
  const float swung = (phase - landed - gait.contact) / (1 - gait.contact);
  const float along = Lerp(Ease(swung), swung, gait.kick);
  foot = print(landed + along);
  foot.place.y = gait.lift * Arch(swung + gait.kick * Arch(swung) / 4);
  foot.pitch = Lerp(gait.push_off, gait.heel_strike, Ramp(swung, 0.1f, 0.95f)) +
               50 * gait.kick * Arch(2 * swung);
  return foot;
}

// The forearm and then the weapon trail behind the upper arm.
Arm Swung(const Arm& arm, float degrees, float phase) {
  const auto swing = [&](Float3 direction, float share, float lag) {
    return Rotate(Turned({.pitch = share * degrees * Cos(kTurn * (phase - lag))}), direction);
  };
  return {swing(arm.upper, 1, 0), swing(arm.lower, 1.15f, 0.05f), swing(arm.grip, 0.8f, 0.1f)};
}

void Stride(Take& take, const Gait& gait, float phase) {
  const float left_leads = Cos(kTurn * (phase + gait.kick / 10));
  const float left_bears = Cos(kTurn * (phase - gait.contact / 2));
  const auto sunk = [&](float lag) { return Cos(2 * kTurn * (phase - gait.lowest - lag)); };
  Pose pose = gait.carriage;
  pose.travel.z = gait.stride * phase;
  pose.hips += {gait.sway * left_bears, -gait.bob * sunk(0), 0};
  pose.pelvis.yaw -= gait.hip_swing * left_leads;
  pose.pelvis.roll += gait.hip_drop * left_bears;
  pose.chest.yaw += gait.shoulder_swing * left_leads;
  pose.chest.roll -= 0.5f * gait.hip_drop * left_bears;
  pose.chest.pitch += 0.6f * gait.bob * sunk(0.05f);
  pose.head.pitch += 0.5f * gait.bob * sunk(0.12f);
  pose.left = Swung(pose.left, 0.75f * gait.arm_swing, phase + gait.kick / 10);
  pose.right = Swung(pose.right, -gait.arm_swing, phase + gait.kick / 10);
  KeyPose(take, pose, {FootAt(gait, kLeft, phase), FootAt(gait, kRight, phase)}, gait.turn * phase);
}

sinew::packer::RawAnimation Perform(const Gait& gait) {
  return Record(gait.name, gait.frames,
                [&](Take& take, float phase) { Stride(take, gait, phase); });
}

}  // namespace

std::vector<sinew::packer::RawAnimation> MakeGaits() {
  return {Perform(kWalk), Perform(kRun), Perform(TurnOnTheSpot("turn_left", 1)),
          Perform(TurnOnTheSpot("turn_right", -1))};
}

}  // namespace cast
