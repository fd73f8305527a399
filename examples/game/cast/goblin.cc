// A small archer who is mostly ears, nose and grin.

#include "sinew/examples/game/cast/anatomy.h"
#include "sinew/examples/game/cast/cast.h"

namespace cast {
namespace goblin {
namespace {

constexpr Build kBuild = {.leg_scale = 0.56,
                          .hip_width = 6,
                          .spine = {0, 6, 0},
                          .chest = {0, 10, 1},
                          .neck = {0, 15, 2},
                          .head = {0, 5, 2},
                          .shoulder = {12.5, 10, 0},
                          .upper_arm = 18,
                          .forearm = 18};

constexpr Paint kSkin = {"skin", 0xb4c43e};
constexpr Paint kPink = {"pink", 0xdd8c6c};
constexpr Paint kAmber = {"amber", 0xf59a1b};
constexpr Paint kPurple = {"purple cloth", 0x74409e, true};
constexpr Paint kSacking = {"sacking", 0x96663c, true};
constexpr float kHandSize = 0.95;

void AddHead(Model& model, const Expression& expression) {
  const Region head = model.Head();
  const Shape skull = Stack({{-3, 0, 0, 6},
                             {-1.6, 7, 6.5, 5},
                             {4, 14.4, 12, 3},
                             {12, 17, 14, 1.5},
                             {21, 15, 13.4},
                             {27, 9, 9},
                             {29, 0, 0}},
                            {.sides = 24});
  head.Add(kSkin, skull);
  head.Add(kSkin,
           Tube({{{0, 12, 13}, 2.4}, {{0, 11, 19}, 3.2}, {{0, 9, 25}, 2.2}, {{0, 6, 29}, 0}}));
  AddEyes(head, skull,
          {.place = {7.4, 14.4},
           .radii = {4.4, 4},
           .slant = 14,
           .iris = kAmber,
           .iris_size = 0.6,
           .brow = kDarkLeather,
           .brow_radius = 1,
           .scowl = 2.6},
          expression);
  AddMouth(head, skull, {.y = 3.6, .width = 10, .smile = 3.4, .gape = 4.4, .fangs = 4}, expression);

  const Region ears = model.Pair("ear", "head", {{15, 14, 0}, {29, 18, -3}, {46, 26, -7}});
  const Style flat = {.sides = 10, .steps = 3, .across = {0, 0, 1}};
  ears.AddPair(
      kSkin,
      Tube({{{13, 13, 0}, 2, 4}, {{25, 16, -2}, 1.8, 8}, {{37, 21, -5}, 1.2, 5}, {{48, 28, -8}, 0}},
           flat));
  ears.AddPair(kPink, Tube({{{16, 13.4, 1}, 1, 2},
                            {{25, 16, -0.8}, 1, 5.2},
                            {{35, 20, -3.6}, 0.8, 3.2},
                            {{42, 24, -5.8}, 0}},
                           flat));

  head.Add(kPurple, Band({0, 15.4, 14.8}, 2.2).At({0, 23, -1}, {.pitch = -14}));
  const Region cap =
      model.Tail("cap", "head", {{0, 36, -7}, {0, 41, -18}, {0, 35, -28}, {0, 25, -32}});
  cap.Add(kPurple, Tube({{{0, 23, -1}, 14.4, 13.8},
                         {{0, 32, -4}, 11},
                         {{0, 40, -14}, 6},
                         {{0, 37, -26}, 3},
                         {{0, 27, -32}, 1}},
                        {.steps = 3}));
  cap.Add(kGold, Ball(2.8).At({0, 25, -32}));
}

void AddTrunk(Model& model) {
  const Region trunk = model.Trunk();
  const Shape jerkin = Stack({{48, 10.6, 9},
                              {56, 11.6, 11, 1.6},
                              {66, 10.4, 9.4, 1.4},
                              {76, 11, 7.6, 1},
                              {81, 5, 4.6, 2.4}});
  trunk.Add(kSacking, jerkin);
  trunk.Add(kDarkLeather, Band({52.5, 12.2, 11.2, 1}, 1.8));
  trunk.Add(kGold, Ball({2.6, 2.4, 1}, {.squareness = 1}).At({0, 52.5, 12.2}));
  trunk.Add(kPurple, Drape({{83, 5, 5, 3}, {80.5, 14.6, 9.6, 1.6}, {73.5, 19, 11.6, 1.2}},
                           {.fold_depth = 0.8, .tatters = 4}));
  model.Neck().Add(kSkin, Tube({{{0, 78, 2}, 3.8}, {{0, 88, 5.5}, 3.8}}));
  model.Skirt().Add(kDarkLeather, Ball({10, 6, 8}).At({0, 47.5, 0}));
  model.Skirt().Add(kSacking, Drape({{52, 11, 10, 1}, {47, 12.6, 10.6}, {41, 14, 11}},
                                    {.folds = 7, .fold_depth = 1, .tatters = 5}));

  const Region tail = model.Tail(
      "tail", "hips", {{0, -2, -9}, {0, -8, -21}, {0, -7, -34}, {0, 1, -44}, {0, 13, -48}});
  tail.Add(kSkin, Tube({{{0, 0, -5}, 2.8},
                        {{0, -8, -21}, 2.1},
                        {{0, -7, -34}, 1.6},
                        {{0, 1, -44}, 1.2},
                        {{0, 10, -47}, 1}},
                       {.steps = 3}));
  tail.Add(kDarkLeather,
           Tube({{{0, 7, -46.4}, 1}, {{0, 12, -47.6}, 3}, {{0, 21, -47}, 0}}, {.steps = 3}));
}

Shape Fletching() {
  const Shape vane =
      Plate({{0, -4}, {2.2, -2}, {2.2, 4}, {0, 2.4}, {-2.2, 4}, {-2.2, -2}}, 0.3, 0.5);
  return vane + vane.At({}, {.yaw = 90});
}

void AddQuiver(const Region& trunk) {
  const Transform slung = {{0, 67, -12}, Turned({.pitch = -14, .roll = 32})};
  trunk.Add(kLeather,
            (Stack({{-12, 3.2, 3.2}, {12, 4.4, 4.4}}) + Band({11, 5.2, 5.2}, 1.4)).In(slung));
  for (const Float3 place : {Float3{-2, 19, 0}, Float3{1.8, 21, -1}, Float3{0.4, 17.5, 2}}) {
    trunk.Add(kDarkLeather, Stack({{-9, 0.5, 0.5}, {2, 0.5, 0.5}}).At(place).In(slung));
    trunk.Add(kAmber, Fletching().At(place).In(slung));
  }
}

void AddLimbs(Model& model, Side side) {
  const Region arm = model.Arm(side);
  arm.Add(kSkin, Stack({{3.6, 0, 0},
                        {1, 3.6, 3.6},
                        {-8, 3, 3.2},
                        {-15, 2.5, 2.5},
                        {-18, 2.9, 2.9},
                        {-24, 3.1, 3.1},
                        {-38, 2.4, 2.8}}));
  arm.Add(kLeather, Stack({{-26, 4, 4}, {-34, 3.3, 3.6}}));
  model.Hand(side).Add(kSkin, Fist(kHandSize));

  const Region leg = model.Leg(side);
  leg.Add(kSkin, Stack({{2, 3, 3},
                        {-5, 4.6, 4.8},
                        {-16, 3.2, 3.4},
                        {-21, 3.7, 3.9, 0.4},
                        {-25, 3.1, 3.3},
                        {-29, 3.4, 3.6, -0.4},
                        {-43, 2.5, 2.7}}));
  for (const float y : {-34.f, -37.f}) leg.Add(kSacking, Band({y, 3.8, 4}, 1.6));
  AddBareFoot(model.Foot(side), kSkin, kBuild.leg_scale, 9);
}

// Drawing bends the limbs, and brings the arrow out of the handle, where it hides.
void AddBow(const Region& hand, float drawn) {
  const Transform grip = Grip(kHandSize);
  const Float3 tip = Lerp(Float3{-11, 37, 0}, Float3{-18, 33, 0}, drawn);
  const Float3 nock = Lerp(Float3{-11, 0, 0}, Float3{-41, 5, 11}, drawn);
  const Shape limb = Tube({{{}, 1.5},
                           {{0.5, 9, 0}, 1.9, 1.4},
                           {{-4 - 2 * drawn, 24 - drawn, 0}, 1.7, 1.1},
                           {tip, 1},
                           {tip + Float3{2.5, 6, 0}, 0}},
                          {.steps = 3, .across = {0, 0, 1}});
  for (const float flip : {0.f, 180.f}) {
    hand.Add(kLeather, limb.At({}, {.pitch = flip}).In(grip));
    const Float3 end = Rotate(Turned({.pitch = flip}), tip);
    hand.Add(
        kIvory,
        Tube({{end, 0.3}, {nock, 0.3}}, {.sides = 4, .steps = 1, .across = {0, 0, 1}}).In(grip));
  }
  constexpr Float3 kRest = {0, 5.5, 0};
  const float size = Lerp(0.01f, 1, drawn);
  const Transform arrow = {
      Lerp(kRest, nock, drawn), Pointing(kRest - nock, {0, 0, 1}), {size, size, size}};
  hand.Add(kDarkLeather, Stack({{0, 0.55, 0.55}, {-54, 0.55, 0.55}}).In(arrow).In(grip));
  hand.Add(kAmber, Fletching().At({0, -6, 0}).In(arrow).In(grip));
  hand.Add(kSteel, Spike(1.9, 8).At({0, -53, 0}, {.pitch = 90}).In(arrow).In(grip));
}

void Sculpt(Model& model, const Expression& expression) {
  AddHead(model, expression);
  AddTrunk(model);
  AddQuiver(model.Trunk());
  for (const Side side : kSides) AddLimbs(model, side);
  AddBow(model.Hand(kLeft), expression.aim);
}

}  // namespace
}  // namespace goblin

sinew::packer::RawSource MakeGoblin() { return Model::Make(goblin::kBuild, goblin::Sculpt); }

}  // namespace cast
