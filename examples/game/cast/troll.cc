// A hunched giant with rocks and moss on its back, a tree for a club and a slab on its arm.

#include "sinew/examples/game/cast/anatomy.h"
#include "sinew/examples/game/cast/cast.h"

namespace cast {
namespace troll {
namespace {

constexpr Build kBuild = {.leg_scale = 1.15,
                          .hip_width = 22,
                          .spine = {0, 22, 0},
                          .chest = {0, 34, 3},
                          .neck = {0, 42, 26},
                          .head = {0, 4, 19},
                          .shoulder = {60, 33, 2},
                          .upper_arm = 48,
                          .forearm = 52};

constexpr Paint kSkin = {"skin", 0x7391ad};
constexpr Paint kBelly = {"belly", 0xb3c3c8};
constexpr Paint kNose = {"nose", 0x9a86ad};
constexpr Paint kStone = {"stone", 0x77757a};
constexpr Paint kMoss = {"moss", 0x6a9a3a};
constexpr Paint kRust = {"rust", 0xd0602c};
constexpr Paint kHide = {"hide", 0x8a5a36, true};
constexpr Paint kRope = {"rope", 0xcfb27a};
constexpr float kHandSize = 3;

Shape Rock(Float3 radii) { return Ball(radii, {.sides = 6}).At({}, {12, 20, 8}).Faceted(); }

void AddHead(Model& model, const Expression& expression) {
  const Region head = model.Head(1.25);
  const Shape skull = Stack(
      {{-10, 14, 14, 4}, {0, 20, 19, 4}, {12, 19, 18, 3}, {23, 14, 14, 1}, {28, 7, 8}, {29, 0, 0}},
      {.sides = 24});
  const Shape jaw =
      Ball({23, 13, 19}, {.sides = 24, .squareness = 0.45}).At({0, -9 - 2 * expression.snarl, 11});
  head.Add(kSkin, skull + jaw);
  head.Add(kNose, Tube({{{0, 13, 18}, 3},
                        {{0, 9, 25}, 5.4},
                        {{0, 3.5, 31}, 7.6},
                        {{0, -0.5, 35}, 5.4},
                        {{0, -2, 36.4}, 0}}));
  head.AddPair(kNose, Ball(4.2).At({6.6, 2, 26}));
  AddEyes(head, skull,
          {.place = {9, 12},
           .radii = {3.5, 3},
           .slant = -6,
           .iris = kRust,
           .iris_size = 0.52,
           .brow = kRust,
           .brow_radius = 2.3,
           .scowl = 1.6},
          expression);
  AddMouth(head, jaw, {.y = -7.5, .width = 16, .smile = -2, .gape = 9, .fangs = 4}, expression);
  const Shape tusk =
      Tube({{{0, -2, -2}, 3.4}, {{1, 4, 2}, 3}, {{3, 10, 2.6}, 1.9}, {{4, 15, 1}, 0}});
  head.AddPair(kIvory, tusk.At(jaw.Front(15, -10 - 5 * expression.snarl).translation));
  head.AddPair(kIvory,
               Tube({{{10, 21, 3}, 5}, {{20, 26, 4}, 4.4}, {{26, 34, 7}, 2.8}, {{25, 43, 11}, 0}},
                    {.steps = 3, .across = {0, 0, 1}}));
  for (const float z : {9.f, 3.f, -3.f})
    head.Add(kRust, Tube({{{0, 24, z}, 4.6}, {{0, 32, z + 1}, 3.6}, {{0, 39, z + 5}, 0}}));

  const Region ears = model.Pair("ear", "head", {{24, 12, 4}, {36, 10, 6}, {49, 1, 8}});
  ears.AddPair(
      kSkin,
      Tube({{{21, 12, 4}, 3, 4}, {{35, 10, 6}, 3, 8.6}, {{45, 4, 8}, 2.2, 5.6}, {{52, -4, 9}, 0}},
           {.sides = 10, .across = {0, 0, 1}}));
}

void AddBack(const Region& trunk, const Shape& torso) {
  struct Growth {
    Float3 from;
    float size;
  };
  constexpr Float3 kHeart = {0, 182, 0};
  for (const auto [from, size] : {Growth{{0, 1, -0.35}, 17},
                                  {{0.55, 0.8, -0.5}, 13},
                                  {{-0.5, 0.7, -0.6}, 15},
                                  {{0.05, 0.35, -1}, 16},
                                  {{0.5, -0.1, -1}, 11},
                                  {{-0.3, -0.35, -1}, 12}}) {
    const Transform place = torso.Surface(kHeart, from);
    trunk.Add(kStone, Rock({size, 0.9f * size, 1.25f * size}).In(place));
    trunk.Add(
        kMoss,
        Ball({1.35f * size, 1.25f * size, 0.42f * size}, {.sides = 12}).At({0, 0, -2}).In(place));
  }
  for (const auto [from, size] : {Growth{{0.55, 1, 0.1}, 1}, {{0.78, 1, 0.22}, 0.65}}) {
    const Transform place = {
        torso.Surface(kHeart, from).translation, Turned({.roll = -14}), {size, size, size}};
    trunk.Add(kIvory, Stack({{-4, 3.2, 3.2}, {12, 2.2, 2.2}}).In(place));
    trunk.Add(kRust,
              Stack({{11, 9.6, 9.6}, {15, 7.6, 7.6}, {18, 3.6, 3.6}, {18.6, 0, 0}}).In(place));
  }
}

void AddTrunk(Model& model) {
  const Region trunk = model.Trunk();
  const Shape torso = Stack({{98, 33, 27},
                             {110, 40, 35, 5},
                             {130, 47, 45, 12},
                             {158, 44, 41, 4},
                             {188, 55, 43, -3},
                             {210, 46, 38, -4},
                             {227, 23, 22, -5},
                             {231, 0, 0, -5}},
                            {.steps = 3});
  trunk.Add(kSkin, torso);
  const Shape belly = Ball({38, 31, 28}).At({0, 133, 34});
  trunk.Add(kBelly, belly);
  trunk.Add(kSkin, Ball({2, 2.6, 1}).In(belly.Front(0, 125)));
  trunk.AddPair(kSkin, Ball({23, 16, 13}).At({20, 173, 31}, {.pitch = -14, .yaw = 24, .roll = 8}));
  model.Neck().Add(kSkin, Tube({{{0, 196, 8}, 29}, {{0, 202, 32}, 24}, {{0, 207, 48}, 19}}));
  AddBack(trunk, torso);

  for (const float y : {99.f, 104.f}) trunk.Add(kRope, Band({y, 41.5, 36.5, 3}, 2.8));
  model.Skirt().Add(kHide, Ball({36, 17, 27}).At({0, 97, 0}));
  model.Skirt().Add(kHide, Drape({{100, 39.5, 34.5, 3}, {90, 45, 34, 2}, {77, 47, 32, 1}},
                                 {.folds = 9, .fold_depth = 3, .tatters = 12}));

  const Region tail =
      model.Tail("tail", "hips", {{0, 2, -34}, {0, -10, -52}, {0, -30, -62}, {0, -52, -68}});
  tail.Add(kSkin,
           Tube({{{0, 8, -24}, 7}, {{0, -9, -51}, 5}, {{0, -30, -62}, 3.6}, {{0, -44, -66}, 3}},
                {.steps = 3}));
  tail.Add(kRust,
           Tube({{{0, -38, -64.5}, 3}, {{0, -48, -67}, 8}, {{0, -68, -72}, 0}}, {.steps = 3}));
}

void AddLimbs(Model& model, Side side) {
  const Region arm = model.Arm(side);
  arm.Add(kSkin, Stack({{22, 0, 0},
                        {17, 15, 15},
                        {0, 23, 23},
                        {-18, 17.5, 18},
                        {-30, 16.5, 18, 1},
                        {-47, 14, 14},
                        {-66, 20, 20},
                        {-88, 14.6, 15},
                        {-104, 10.5, 13}}));
  arm.Add(kStone, Rock({9, 8, 10}).At({14, 13, 0}) + Rock({6, 6, 6}).At({20, -1, 7}));
  model.Hand(side).Add(kSkin, Fist(kHandSize));

  model.Leg(side).Add(kSkin, Stack({{8, 12, 13},
                                    {-8, 19, 20},
                                    {-28, 17.5, 18},
                                    {-42, 14.6, 15, 1},
                                    {-58, 15.4, 16, -1},
                                    {-78, 12, 11.6},
                                    {-90, 12, 10}}));
  AddBareFoot(model.Foot(side), kSkin, kBuild.leg_scale, 14);
}

void AddSlab(const Region& arm) {
  const std::vector<Float2> outline = {{-8, -30}, {14, -27}, {23, -6},  {19, 21},
                                       {2, 29},   {-18, 22}, {-23, -10}};
  arm.Add(kStone, Plate(outline, 6, 0.72).Scaled(1.15).At({22, -76, 0}, {.yaw = 90, .roll = 6}));
  arm.Add(kRope, Band({-66, 21.6, 21.6}, 2.4) + Band({-85, 17.4, 17.8}, 2.4));
}

void AddClub(const Region& hand) {
  const Transform grip = Grip(kHandSize);
  const Shape trunk = Tube({{{0, -28, 0}, 6.4},
                            {{0, -14, 0}, 4.8},
                            {{0, 24, 0}, 5.6},
                            {{-2, 62, 0}, 11},
                            {{1, 98, 0}, 17},
                            {{0, 116, 0}, 14},
                            {{0, 121, 0}, 0}},
                           {.sides = 9});
  hand.Add(kLeather, trunk.Faceted().In(grip));
  hand.Add(kRope, (Band({30, 7.8, 7.8}, 2) + Band({34.5, 8.2, 8.2}, 2)).In(grip));
  for (int i = 0; i < 7; ++i) {
    const Float3 from = Rotate(Turned({.yaw = 90 + 137.f * i}), {0, 0, 1});
    hand.Add(kIvory,
             Spike(4, 13).At({0, 0, -2}).In(trunk.Surface({0, 108 - 5.f * i, 0}, from)).In(grip));
  }
}

void Sculpt(Model& model, const Expression& expression) {
  AddHead(model, expression);
  AddTrunk(model);
  for (const Side side : kSides) AddLimbs(model, side);
  AddSlab(model.Arm(kLeft));
  AddClub(model.Hand(kRight));
}

}  // namespace
}  // namespace troll

sinew::packer::RawSource MakeTroll() { return Model::Make(troll::kBuild, troll::Sculpt); }

}  // namespace cast
