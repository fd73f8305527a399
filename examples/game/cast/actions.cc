// Fighting. The events in the project's sinew.json are timed to these keys.

#include "sinew/examples/game/cast/clips.h"
#include "sinew/examples/game/cast/move.h"

namespace cast {
namespace {

constexpr Pose kReady;
constexpr Arm kFlungOut = {{1, -0.45, -0.1}, {0.75, -0.05, 0.65}, {0.1, 1, 0.1}};
constexpr Arm kDrawnBack = {{0.5, -0.8, -0.65}, {0.3, -0.85, 0.35}, {0.2, 0.35, 0.9}};
constexpr Arm kReaching = {{0.55, -0.7, 0.55}, {0.15, -0.05, 1}, {0.1, 1, 0.2}};

constexpr Pose Moved(Pose pose, Float3 travel) {
  pose.travel = travel;
  return pose;
}

// A chop from over the shoulder, with a lunge.
Move Hit() {
  constexpr Arm kTucked = {{0.6, -0.8, -0.45}, {0.25, -0.4, 0.85}, {0.1, 0.9, 0.4}};
  constexpr Pose kRising = {.hips = {-2, -6, -4},
                            .pelvis = {0, -22},
                            .chest = {-2, -28},
                            .left = kReaching,
                            .right = {{1, -0.3, -0.15}, {0.45, 0.6, 0.65}, {0, 0.8, -0.55}}};
  constexpr Pose kWoundUp = {.hips = {-4, -3, -8},
                             .pelvis = {-4, -32},
                             .chest = {-13, -48, -7},
                             .head = {-2, -8},
                             .left = kReaching,
                             .right = {{0.8, 0.55, -0.3}, {0.1, 1, -0.1}, {-0.25, 0, -1}},
                             .face = {.snarl = 0.4}};
  constexpr Pose kOverhead = {.hips = {-1, -7, 8},
                              .pelvis = {4, -8},
                              .chest = {2, -14, -8},
                              .head = {2},
                              .right = {{0.7, 0.6, 0.5}, {0.3, 1, 0.2}, {0.2, 0.5, -0.85}},
                              .face = {.snarl = 1}};
  constexpr Pose kLanded = {.hips = {2, -14, 20},
                            .pelvis = {10, 10},
                            .chest = {20, 22, -3},
                            .head = {8, 4},
                            .left = kTucked,
                            .right = {{0.15, -0.3, 1}, {-0.05, 0.05, 1}, {-0.1, 0.7, 0.7}},
                            .face = {.snarl = 1}};
  constexpr Pose kThrough = {.hips = {3, -18, 23},
                             .pelvis = {14, 16},
                             .chest = {30, 36, 3},
                             .head = {14, 10},
                             .left = kDrawnBack,
                             .right = {{0, -0.85, 0.6}, {-0.3, -0.6, 0.75}, {-0.5, -0.05, 0.85}},
                             .face = {.snarl = 0.9}};
  constexpr Pose kSettled = {.hips = {2, -15, 19},
                             .pelvis = {11, 11},
                             .chest = {23, 28, 2},
                             .head = {7, 6},
                             .left = kTucked,
                             .right = {{0.1, -0.9, 0.5}, {-0.2, -0.6, 0.8}, {-0.4, 0.15, 0.9}},
                             .face = {.snarl = 0.5}};
  return {.name = "hit",
          .keys = {{0, kReady},
                   {0.13, kRising},
                   {0.28, kWoundUp},
                   {0.38, kOverhead},
                   {0.45, kLanded},
                   {0.52, kThrough},
                   {0.66, kSettled},
                   {1, kReady}},
          .steps = {{kLeft, 0.24, 0.42, {1, 0, 30}, 9}, {kLeft, 0.72, 0.94, {}}},
          .tiptoes = {{kRight, 0.3, 0.5, 0.9, 38}}};
}

constexpr Arm kShieldUp = {{0.2, -0.35, 0.92}, {-0.95, 0.2, 0.2}, {0.15, 1, -0.12}};
constexpr Arm kSwordCocked = {{0.6, -0.8, -0.5}, {0.3, -0.15, 0.95}, {0.1, 0.8, 0.55}};
constexpr Pose kGuarding = {.hips = {-1, -11, -1},
                            .pelvis = {8, -22},
                            .chest = {12, -22},
                            .head = {6, -4},
                            .left = kShieldUp,
                            .right = kSwordCocked};

Move Guard() {
  Pose breath = kGuarding;
  breath.hips += {-1, 1.4, -1};
  breath.chest.pitch -= 3;
  breath.left.upper.y += 0.06f;
  return {.name = "guard", .keys = {{0, kGuarding}, {0.7, breath}, {1.5, kGuarding}}};
}

// Meets a blow from above, gives under it, and shoves it off.
Move BlockHit() {
  constexpr Pose kMet = {.hips = {-1, -9, 1},
                         .pelvis = {4, -22},
                         .chest = {2, -24},
                         .head = {8, -8},
                         .left = {{0.35, 0.15, 0.9}, {-0.85, 0.45, 0.25}, {0.3, 0.85, -0.5}},
                         .right = kSwordCocked,
                         .face = {.snarl = 0.6}};
  constexpr Pose kGiving = {.hips = {-3, -21, -11},
                            .pelvis = {2, -28},
                            .chest = {-5, -32, 5},
                            .head = {14, -16},
                            .left = {{0.5, 0, 0.8}, {-0.9, 0.4, 0.15}, {0.3, 0.85, -0.45}},
                            .right = kDrawnBack,
                            .face = {.blink = 1, .snarl = 1}};
  constexpr Pose kShoving = {.hips = {0, -9, 5},
                             .pelvis = {9, -22},
                             .chest = {15, -26},
                             .head = {3, -4},
                             .left = {{0.1, -0.15, 1}, {-0.85, 0.25, 0.45}, {0.15, 1, -0.15}},
                             .right = kSwordCocked,
                             .face = {.snarl = 0.7}};
  return {
      .name = "block_hit",
      .keys = {{0, kGuarding}, {0.06, kMet}, {0.18, kGiving}, {0.42, kShoving}, {0.65, kGuarding}}};
}

// Ducks behind the shield, and peeps out again.
Move BlockShot() {
  constexpr Pose kDucked = {.hips = {-2, -25, -6},
                            .pelvis = {16, -26},
                            .chest = {27, -30},
                            .head = {24, -10},
                            .left = {{0.15, 0.1, 1}, {-0.9, 0.4, 0.2}, {0.35, 1, -0.1}},
                            .right = kDrawnBack,
                            .face = {.blink = 1, .snarl = 0.5}};
  Pose jolted = kDucked;
  jolted.hips += {0, 2, -3};
  jolted.chest.pitch -= 7;
  Pose peeping = kGuarding;
  peeping.hips += {-3, 3, 1};
  peeping.head = {-5, 0, 9};
  return {
      .name = "block_shot",
      .keys = {{0, kGuarding}, {0.1, kDucked}, {0.24, jolted}, {0.46, peeping}, {0.65, kGuarding}}};
}

// Is knocked a step back, doubles over, and shakes it off.
Move Hurt() {
  constexpr Float3 kBack = {0, 0, -30};
  constexpr Expression kWince = {.blink = 1, .snarl = 1};
  constexpr Pose kStruck = {.travel = {0, 0, -8},
                            .hips = {0, -5, 0},
                            .pelvis = {-6, -10},
                            .chest = {-20, 4, 6},
                            .head = {-26, 10, 8},
                            .left = kReaching,
                            .right = kReaching,
                            .face = kWince};
  constexpr Pose kReeling = {.travel = {0, 0, -22},
                             .hips = {-2, -9, -2},
                             .pelvis = {-2, -18},
                             .chest = {-12, -2, 8},
                             .head = {-14, 14, 10},
                             .left = kFlungOut,
                             .right = kFlungOut,
                             .face = kWince};
  constexpr Pose kDoubled = {.travel = kBack,
                             .hips = {-2, -13, -4},
                             .pelvis = {10, -16},
                             .chest = {21, -14, -3},
                             .head = {20, -10, -5},
                             .face = {.blink = 0.6, .snarl = 0.6}};
  return {.name = "hurt",
          .keys = {{0, kReady},
                   {0.08, kStruck},
                   {0.22, kReeling},
                   {0.45, kDoubled},
                   {0.8, Moved(kReady, kBack)}},
          .steps = {{kRight, 0.04, 0.22, kBack}, {kLeft, 0.2, 0.44, kBack}}};
}

// Hops back out of reach.
Move DodgeHit() {
  constexpr Float3 kBack = {0, 0, -110};
  constexpr Pose kCoiled = {.travel = {0, 0, -3},
                            .hips = {0, -15, 0},
                            .pelvis = {10, -14},
                            .chest = {16, -10},
                            .head = {4}};
  constexpr Pose kSprung = {.travel = {0, 0, -22},
                            .hips = {0, -8, 0},
                            .pelvis = {4, -14},
                            .chest = {-8, -10},
                            .head = {-6},
                            .left = kReaching,
                            .right = kReaching,
                            .face = {.snarl = 0.6}};
  constexpr Pose kTouching = {.travel = {0, 0, -92},
                              .hips = {0, -8, 0},
                              .pelvis = {12, -14},
                              .chest = {12, -10},
                              .left = kFlungOut,
                              .right = kFlungOut,
                              .face = {.snarl = 0.6}};
  constexpr Pose kCrouched = {.travel = kBack,
                              .hips = {0, -21, -5},
                              .pelvis = {18, -14},
                              .chest = {28, -10},
                              .head = {10},
                              .left = kReaching};
  return {.name = "dodge_hit",
          .keys = {{0, kReady},
                   {0.1, kCoiled},
                   {0.18, kSprung},
                   {0.42, kTouching},
                   {0.54, kCrouched},
                   {0.85, Moved(kReady, kBack)}},
          .steps = {{kLeft, 0.16, 0.45, kBack, 8}, {kRight, 0.15, 0.41, kBack, 8}},
          .tiptoes = {{kLeft, 0.08, 0.25, 0.52, 30}, {kRight, 0.08, 0.3, 0.54, 30}},
          .flight = {0.17, 0.41, 13}};
}

// Ducks, and skips to the left.
Move DodgeShot() {
  constexpr Float3 kAside = {95, 0, 0};
  constexpr Pose kCoiled = {.hips = {-4, -14, 0}, .pelvis = {8, -14, 3}, .chest = {12, -10, 5}};
  constexpr Pose kSprung = {.travel = {20, 0, 0},
                            .hips = {0, -14, 0},
                            .pelvis = {8, -10, -10},
                            .chest = {16, -6, -20},
                            .head = {6, -6, -10},
                            .right = kFlungOut};
  constexpr Pose kTouching = {.travel = {74, 0, 0},
                              .hips = {0, -14, 0},
                              .pelvis = {10, -10, -4},
                              .chest = {22, -10, -14},
                              .head = {8, -14, -8},
                              .left = kFlungOut,
                              .right = kFlungOut};
  constexpr Pose kCrouched = {.travel = kAside,
                              .hips = {6, -25, 0},
                              .pelvis = {18, -14, -3},
                              .chest = {32, -18, -10},
                              .head = {10, -20},
                              .left = kFlungOut,
                              .right = kReaching,
                              .face = {.snarl = 0.6}};
  return {.name = "dodge_shot",
          .keys = {{0, kReady},
                   {0.1, kCoiled},
                   {0.2, kSprung},
                   {0.38, kTouching},
                   {0.52, kCrouched},
                   {0.85, Moved(kReady, kAside)}},
          .steps = {{kLeft, 0.12, 0.38, kAside, 8}, {kRight, 0.19, 0.47, kAside, 9}},
          .tiptoes = {{kRight, 0.1, 0.22, 0.52, 32}},
          .flight = {0.2, 0.38, 7}};
}

// A long leap forward, with a heavy landing.
Move Jump() {
  constexpr Float3 kAhead = {0, 0, 230};
  constexpr Arm kThrownUp = {{0.75, 0.3, 0.6}, {0.3, 0.9, 0.35}, {0.1, 0.45, -0.85}};
  // Any higher, and Goblin's bow would pass through its ear.
  constexpr Arm kBalancing = {{0.85, -0.2, 0.55}, {0.55, 0.15, 0.85}, {0.1, 1, 0.05}};
  constexpr Arm kSlammed = {{0.6, -0.8, 0.4}, {0.3, -0.45, 0.85}, {0.15, 0.6, 0.8}};
  constexpr Pose kCoiled = {.hips = {0, -28, -4},
                            .pelvis = {24, -10},
                            .chest = {38, -4},
                            .head = {8},
                            .left = kDrawnBack,
                            .right = kDrawnBack};
  constexpr Pose kSprung = {.travel = {0, 0, 24},
                            .hips = {0, -5, 0},
                            .pelvis = {14, -8},
                            .chest = {12, -4},
                            .head = {-8},
                            .left = kReaching,
                            .right = kReaching,
                            .face = {.snarl = 0.5}};
  constexpr Pose kAloft = {.travel = {0, 0, 116},
                           .hips = {0, -6, 0},
                           .pelvis = {-4, -8},
                           .chest = {-8, -4},
                           .head = {2},
                           .left = kBalancing,
                           .right = kThrownUp,
                           .face = {.snarl = 1}};
  constexpr Pose kTouching = {.travel = {0, 0, 208},
                              .hips = {0, -8, 0},
                              .pelvis = {6, -12},
                              .chest = {10, -8},
                              .head = {8},
                              .left = kFlungOut,
                              .right = kFlungOut,
                              .face = {.snarl = 1}};
  constexpr Pose kSquashed = {.travel = kAhead,
                              .hips = {0, -32, -2},
                              .pelvis = {24, -14},
                              .chest = {40, -8},
                              .head = {20},
                              .left = kSlammed,
                              .right = kSlammed,
                              .face = {.blink = 0.7, .snarl = 0.8}};
  constexpr Pose kRecovering = {
      .travel = kAhead, .hips = {0, -3, 1}, .chest = {0, -10}, .head = {-3}};
  return {.name = "jump",
          .keys = {{0, kReady},
                   {0.26, kCoiled},
                   {0.4, kSprung},
                   {0.68, kAloft},
                   {0.96, kTouching},
                   {1.08, kSquashed},
                   {1.42, kRecovering},
                   {1.6, Moved(kReady, kAhead)}},
          .steps = {{kLeft, 0.38, 0.96, kAhead, 30}, {kRight, 0.37, 0.97, kAhead, 26}},
          .tiptoes = {{kLeft, 0.28, 0.44, 0.9, 45}, {kRight, 0.26, 0.42, 0.95, 50}},
          .flight = {0.4, 0.96, 62}};
}

// Turns side on, draws, holds, and lets fly.
Move Shoot() {
  constexpr Arm kBowOut = {{-0.05, 0, 1}, {-0.3, 0.08, 1}, {0.05, 1, -0.08}};
  constexpr Pose kNocking = {.hips = {0, -7, 2},
                             .pelvis = {4, -24},
                             .chest = {8, -30},
                             .head = {10, -4},
                             .left = {{0.1, -0.5, 0.85}, {-0.55, 0, 0.85}, {0.25, 1, 0.15}},
                             .right = {{0.2, -0.3, 1}, {-0.55, 0.1, 0.85}, {0, 1, 0}}};
  constexpr Pose kDrawn = {.hips = {-1, -7, -3},
                           .pelvis = {0, -42},
                           .chest = {-3, -68},
                           .head = {2, -14, 6},
                           .left = kBowOut,
                           .right = {{1, 0.05, 0.1}, {-0.6, 0.1, 0.8}, {0, 1, -0.1}},
                           .face = {.aim = 0.94}};
  Pose straining = kDrawn;
  straining.chest = {-5, -72};
  straining.right.upper.z = 0.04;
  straining.face = {.snarl = 0.3, .aim = 1};
  Pose loosed = straining;
  loosed.right = {{1, 0.1, -0.35}, {-0.2, 0.25, 0.95}, {0, 1, -0.25}};
  loosed.face = {.snarl = 0.6};
  constexpr Pose kFollowing = {.hips = {-1, -6, -1},
                               .pelvis = {2, -40},
                               .chest = {-2, -70},
                               .head = {-4, -6},
                               .left = {{0.05, -0.1, 1}, {-0.2, -0.05, 1}, {0.15, 1, 0.35}},
                               .right = {{0.8, 0, -0.7}, {0.7, 0.35, 0.5}, {-0.2, 1, -0.3}},
                               .face = {.snarl = 0.9}};
  return {.name = "shoot",
          .keys = {{0, kReady},
                   {0.26, kNocking},
                   {0.6, kDrawn},
                   {0.9, straining},
                   {0.935, loosed},
                   {1.1, kFollowing},
                   {1.5, kReady}}};
}

}  // namespace

std::vector<sinew::packer::RawAnimation> MakeActions() {
  return {Perform(Hit()),       Perform(Guard()), Perform(BlockHit()),
          Perform(BlockShot()), Perform(Hurt()),  Perform(DodgeHit()),
          Perform(DodgeShot()), Perform(Jump()),  Perform(Shoot())};
}

}  // namespace cast
