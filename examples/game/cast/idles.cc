// How each figure stands when it has nothing to do.

#include "sinew/examples/game/cast/clips.h"
#include "sinew/examples/game/cast/move.h"

namespace cast {
namespace {

// Hero breathes, shifts from foot to foot, and keeps a lookout.
Move Idle() {
  constexpr Arm kSwordLow = {{0.45, -1, -0.2}, {0.35, -0.65, 0.7}, {0.3, 0.58, 0.8}};
  constexpr Arm kShield = {{0.85, -1, 0.25}, {-0.55, -0.3, 0.75}, {-0.1, 0.95, 0.25}};
  constexpr Arm kShieldHigh = {{0.92, -1, 0.3}, {-0.58, -0.2, 0.76}, {-0.08, 0.97, 0.18}};
  return {.name = "idle",
          .keys = {{0, {.left = kShield}},
                   {1,
                    {.hips = {-3, -2.8, -2},
                     .pelvis = {1, -16, -3},
                     .chest = {-1, -12, 2},
                     .head = {-3, -8},
                     .left = kShieldHigh}},
                   {2,
                    {.hips = {-3.5, -4.4, -2},
                     .pelvis = {2, -16, -3.5},
                     .chest = {4, -13, 2.5},
                     .head = {1, -14},
                     .left = kShield,
                     .right = kSwordLow}},
                   {3,
                    {.hips = {2, -3, 2},
                     .pelvis = {1, -11, 2.5},
                     .chest = {-1, -6, -2},
                     .head = {-3, 9},
                     .left = kShieldHigh}},
                   {4, {.left = kShield}}},
          .blinks = {0.7, 2.3}};
}

// Orc heaves, hefts its axe and bares its teeth.
Move Seethe() {
  constexpr Arm kFist = {{0.5, -1, -0.15}, {0.15, -0.8, 0.6}, {-0.5, 0.5, 0.7}};
  constexpr Arm kFlexed = {{0.7, -1, -0.3}, {0.1, -0.45, 0.85}, {-0.4, 0.8, 0.45}};
  constexpr Arm kHefted = {{0.6, -1, -0.15}, {0.35, -0.15, 0.9}, {0.2, 0.95, 0.3}};
  constexpr Pose kOut = {.hips = {0, -7, 1}, .chest = {9, -8}, .head = {2}, .left = kFist};
  return {
      .name = "seethe",
      .keys = {{0, kOut},
               {0.7,
                {.hips = {-2, -4.5, -1}, .chest = {1, -10, 2}, .head = {-4, 0, -7}, .left = kFist}},
               {1.3,
                {.hips = {-3, -7.5, 0}, .chest = {10, -8, 2}, .head = {3, 0, 6}, .left = kFist}},
               {1.9,
                {.hips = {1, -4, -2},
                 .chest = {-5, -8},
                 .head = {-12},
                 .left = kFlexed,
                 .right = kHefted,
                 .face = {.snarl = 0.3}}},
               {2.2,
                {.hips = {2, -9, 4},
                 .chest = {15, -6},
                 .head = {-5},
                 .left = kFlexed,
                 .right = kHefted,
                 .face = {.snarl = 1}}},
               {2.6,
                {.hips = {2, -8, 3},
                 .chest = {13, -6},
                 .head = {-3, 0, 4},
                 .left = kFlexed,
                 .face = {.snarl = 0.9}}},
               {3.2, kOut}},
      .blinks = {1.1}};
}

// Goblin cannot keep still: it bobs, and darts a look to either side.
Move Fidget() {
  constexpr Arm kBow = {{0.6, -1, 0.2}, {0.4, -0.25, 0.9}, {0.35, 0.9, 0.3}};
  constexpr Arm kPaw = {{0.6, -1, -0.3}, {0, -0.15, 1}, {-0.6, 0.7, 0.1}};
  const auto peer = [&](float side, float height, float snarl = 0) {
    return Pose{.hips = {4 * side, height, 0},
                .pelvis = {8, -14 + 5 * side},
                .chest = {-height, -8 + 14 * side, -4 * side},
                .head = {-2, 34 * side, 8 * side},
                .left = kBow,
                .right = kPaw,
                .face = {.snarl = snarl}};
  };
  return {.name = "fidget",
          .keys = {{0, peer(0, -11)},
                   {0.25, peer(0, -6)},
                   {0.45, peer(1, -13)},
                   {0.9, peer(0.9, -8)},
                   {1.15, peer(-1, -14)},
                   {1.6, peer(-0.9, -8)},
                   {1.8, peer(0, -13, 0.8)},
                   {1.95, peer(0, -8, 0.4)},
                   {2.1, peer(0, -13, 0.8)},
                   {2.25, peer(0, -8, 0.3)},
                   {2.5, peer(0, -11)}},
          .blinks = {0.25, 0.92}};
}

// Troll sways, lets its club droop, and yawns.
Move Loom() {
  constexpr Arm kHanging = {{0.28, -1, -0.05}, {0.1, -1, 0.35}, {-0.3, 0.3, 0.9}};
  constexpr Arm kDrooping = {{0.28, -1, -0.1}, {0.15, -1, 0.3}, {0.3, -0.1, 1}};
  constexpr Arm kStretched = {{0.5, -1, -0.25}, {0.3, -0.85, 0.45}, {0.1, 0.4, 0.9}};
  constexpr Pose kSlumped = {.hips = {3, -7, 0},
                             .chest = {7, -6, -3},
                             .head = {3, 0, 3},
                             .left = kHanging,
                             .right = kDrooping,
                             .face = {.blink = 0.25}};
  return {.name = "loom",
          .keys = {{0, kSlumped},
                   {1.2,
                    {.hips = {-1, -4.5, 0},
                     .chest = {1, -9},
                     .head = {-2},
                     .left = kHanging,
                     .right = kDrooping,
                     .face = {.blink = 0.2}}},
                   {2.3,
                    {.hips = {-4, -7, -1},
                     .chest = {7, -12, 3},
                     .head = {4, 0, -4},
                     .left = kHanging,
                     .right = kDrooping,
                     .face = {.blink = 0.3}}},
                   {3.5,
                    {.hips = {-1, -3.5, 0},
                     .chest = {-7, -9},
                     .head = {-20},
                     .left = kStretched,
                     .right = kStretched,
                     .face = {.blink = 0.9, .snarl = 1}}},
                   {5, kSlumped}},
          .blinks = {1.5}};
}

}  // namespace

std::vector<sinew::packer::RawAnimation> MakeIdles() {
  return {Perform(Idle()), Perform(Seethe()), Perform(Fidget()), Perform(Loom())};
}

}  // namespace cast
