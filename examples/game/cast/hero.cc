// A young knight with a plumed helmet, a cape, a sword and a shield.

#include "sinew/examples/game/cast/anatomy.h"
#include "sinew/examples/game/cast/cast.h"

namespace cast {
namespace hero {
namespace {

constexpr Paint kSkin = {"skin", 0xf5bf98};
constexpr Paint kHair = {"hair", 0x6b3a1e};
constexpr Paint kBlue = {"blue cloth", 0x2f6bd0, true};
constexpr Paint kRed = {"red cloth", 0xd6333a, true};
constexpr Paint kHose = {"hose", 0x39405e};
constexpr float kHeadSize = 1.1, kHandSize = 1.2;

void AddFace(const Region& head, const Expression& expression) {
  const Shape skull = Stack({{-3, 0, 0, 5},
                             {-1.5, 6, 6, 4},
                             {4, 11.8, 11.5, 1.8},
                             {12, 14, 13.6, 0.6},
                             {21, 13.6, 13.6},
                             {27, 9, 9},
                             {29, 0, 0}},
                            {.sides = 24});
  head.Add(kSkin, skull);
  head.Add(kSkin, Ball({1.8, 2, 2.2}).In(skull.Front(0, 8.2)));
  AddEyes(head, skull,
          {.place = {5.7, 12},
           .radii = {2.8, 3.2},
           .iris = kBlue,
           .iris_size = 0.68,
           .brow = kHair,
           .brow_radius = 0.8,
           .scowl = 0.9},
          expression);
  AddMouth(head, skull, {.y = 3.8, .width = 4, .smile = 1, .gape = 3}, expression);
  head.Add(kHair, Ball({14.4, 11, 11.5}).At({0, 12, -4}));
  for (const float x : {-8.f, -3.f, 2.5f, 8.f}) {
    const Shape lock =
        Tube({{{0, 3, -0.5}, 3, 1.5}, {{0.5, 0, 0.4}, 2.8, 1.4}, {{2.4, -3, 0.2}, 0}});
    head.Add(kHair, lock.In(skull.Front(x, 20)));
  }
}

void AddHelmet(Model& model) {
  const Region head = model.Head(kHeadSize);
  const Transform tipped = {{0, 19, -0.3}, Turned({.pitch = -12})};
  head.Add(kSteel, Stack({{0, 15.6, 16}, {6, 14.4, 14.8}, {12, 9, 9.6}, {15, 0, 0}},
                         {.sides = 24, .steps = 3})
                       .In(tipped));
  head.Add(kGold, Band({0.4, 16.5, 16.9}, 1.7).In(tipped));
  head.AddPair(kSteel, Tube({{{14.4, 19, 1}, 1.2, 6},
                             {{14.6, 11, 1.6}, 1.4, 5.6},
                             {{12.6, 4, 4}, 1.1, 3.4},
                             {{10.5, 1, 6}, 0}},
                            {.sides = 8}));
  head.AddPair(kGold, Ball({1.4, 2.4, 2.4}).At({15.8, 15, 1}));
  head.Add(kGold,
           Plate({{0, -3.4}, {3, 0}, {0, 6}, {-3, 0}}, 1.2, 0.1).At({0, 23.5, 16}, {.pitch = -16}));
  head.Add(kGold, Stack({{32, 3.4, 3.4, -3}, {35, 2, 2, -3.4}, {37.5, 2.9, 2.9, -4}}));

  const Region plume =
      model.Tail("plume", "head", {{0, 46, -9}, {0, 46, -20}, {0, 37, -30}, {0, 23, -32}});
  plume.Add(kRed, Tube({{{0, 40, -4}, 1.8},
                        {{0, 46, -8}, 3.4, 4.4},
                        {{0, 47, -19}, 4.4, 6},
                        {{0, 37, -30}, 3.6, 5},
                        {{0, 21, -33}, 0}},
                       {.steps = 3}));
  plume.AddPair(
      kRed,
      Tube({{{0, 41, -4.5}, 1.5}, {{2.6, 44, -11}, 2.6}, {{4, 40, -20}, 3}, {{4.5, 27, -25}, 0}}));
}

void AddTrunk(Model& model) {
  const Region trunk = model.Trunk();
  trunk.Add(
      kBlue,
      Stack({{88, 16, 11.5}, {99, 14.4, 10.6}, {116, 17.5, 12}, {131, 19, 10.5}, {138, 7, 6}}));
  const Shape breastplate = Stack({{105, 15.8, 12, 0.4},
                                   {112, 18, 14, 1},
                                   {122, 19.6, 15, 1.2},
                                   {132, 18.5, 12.4, 0.4},
                                   {138, 9, 8}});
  trunk.Add(kSteel, breastplate);
  trunk.Add(kGold, Band({105.4, 16.6, 12.8, 0.4}, 1.1));
  trunk.Add(kGold,
            Plate({{0, -6}, {4.2, 0}, {0, 5}, {-4.2, 0}}, 1.5, 0.1).In(breastplate.Front(0, 120)));
  trunk.Add(kLeather, Band({95, 16.6, 12.6}, 3));
  trunk.Add(kGold, Ball({4, 3.6, 1.3}, {.sides = 12, .squareness = 1}).At({0, 95, 12.6}));
  trunk.Add(kLeather,
            Ball({4.5, 5, 3}, {.sides = 12, .squareness = 0.8}).At({-15, 90, -7}, {.yaw = 55}));
  model.Neck().Add(kSkin, Stack({{134, 5.6, 5.6}, {147, 5.4, 5.4}}));

  const Region skirt = model.Skirt();
  skirt.Add(kHose, Ball({16, 10, 11}).At({0, 85, 0}));
  for (const float from : {4.f, 184.f}) {
    const Cut half = {.from = from, .to = from + 172, .folds = 4, .fold_depth = 1};
    skirt.Add(kBlue, Drape({{94, 15.6, 11.6}, {84, 19.6, 14}, {72, 22, 15.4}}, half));
    skirt.Add({"trim", kGold.srgb, true}, Drape({{72.6, 23, 16.4}, {69.6, 23.6, 16.8}},
                                                {.from = half.from, .to = half.to, .folds = 4}));
  }
}

void AddCape(Model& model) {
  model.Trunk().Add(kRed,
                    Stack({{133, 12, 11}, {136, 13.6, 12.4, 0.4}, {140, 10.6, 10}, {142.5, 7, 7}}));
  const Region cape =
      model.Pair("cape", "chest", {{9, 18, -14}, {12, -6, -20}, {15, -32, -24}, {17, -60, -27}});
  cape.Add(kRed, Drape({{24, 10, 9, -1},
                        {18, 19, 13, -2},
                        {-6, 24, 15, -6},
                        {-32, 28, 16, -10},
                        {-60, 32, 17, -13}},
                       {.from = 112, .to = 248, .folds = 5, .fold_depth = 4.5, .tatters = 2.5}));
}

void AddLimbs(Model& model, Side side) {
  const Region arm = model.Arm(side);
  arm.Add(kBlue, Stack({{6, 0, 0},
                        {3, 5.4, 5.4},
                        {-7, 6.8, 6.8},
                        {-20, 5.4, 5.6},
                        {-26, 5, 5},
                        {-32, 5, 5},
                        {-38, 4.4, 4.4}}));
  arm.Add(
      kSteel,
      Stack({{-5, 9.2, 9.8}, {1, 8.8, 9.4}, {6, 5.6, 6}, {8, 0, 0}}).At({1, 0, 0}, {.roll = 14}));
  arm.Add(kGold, Band({-5, 9.9, 10.5}, 1.1).At({1, 0, 0}, {.roll = 14}));
  arm.Add(kLeather, Stack({{-34, 7, 7}, {-40, 5.6, 5.6}, {-47, 4.2, 4.6}, {-52, 4, 4.6}}));
  model.Hand(side).Add(kLeather, Fist(kHandSize));

  const Region leg = model.Leg(side);
  leg.Add(kHose, Stack({{5, 5, 6},
                        {-6, 8.6, 9},
                        {-22, 7.8, 8.2},
                        {-33, 6.4, 6.6},
                        {-40, 6, 6.2},
                        {-48, 5.8, 6}}));
  leg.Add(kSteel, Ball({5.2, 5.8, 3.6}).At({0, -36, 4.6}));
  leg.Add(kLeather, Stack({{-46, 7, 7.4}, {-55, 6.8, 7.2, -0.4}, {-68, 5.2, 5.6}, {-77, 5.4, 6}}));
  leg.Add(kLeather, Stack({{-44, 8.8, 9}, {-48, 8.4, 8.7}, {-53, 7.4, 7.8}}));
  model.Foot(side).Add(kLeather, Boot(6.6));
  model.Foot(side).Add(kDarkLeather, Sole(6.6));
}

void AddSword(const Region& hand) {
  const Transform grip = Grip(kHandSize);
  hand.Add(kDarkLeather, Stack({{-9, 1.7, 1.7}, {8, 1.7, 1.7}}).In(grip));
  hand.Add(kGold, Ball(3).At({0, -10.5, 0}).In(grip));
  hand.Add(kGold, Tube({{{-13, 12, 0}, 0},
                        {{-10, 9.6, 0}, 2},
                        {{0, 8.6, 0}, 2.4},
                        {{10, 9.6, 0}, 2},
                        {{13, 12, 0}, 0}},
                       {.across = {0, 0, 1}})
                      .In(grip));
  hand.Add(kSteel, Plate({{-4, -36}, {4, -36}, {5.2, 22}, {0, 36}, {-5.2, 22}}, 1.3, 0.1)
                       .At({0, 45, 0})
                       .In(grip));
}

void AddShield(const Region& hand) {
  const std::vector<Float2> outline = {{0, -34},  {11, -26}, {19, -13},  {23, 4},
                                       {23, 22},  {11, 24},  {0, 28},    {-11, 24},
                                       {-23, 22}, {-23, 4},  {-19, -13}, {-11, -26}};
  const std::vector<Float2> star = {{0, -19}, {3.6, -3.6}, {13, 0},  {3.6, 3.6},
                                    {0, 15},  {-3.6, 3.6}, {-13, 0}, {-3.6, -3.6}};
  const Transform strapped = {{8, 1, 0}, Turned({.pitch = 90}) * Turned({.yaw = 90})};
  hand.Add(kSteel, Plate(outline, 1.6, 0.92).In(strapped));
  hand.Add(kBlue, Plate(outline, 1, 0.94).Scaled({0.84, 0.85, 1}).At({0, 0, 1.5}).In(strapped));
  hand.Add(kLeather, Plate(outline, 1, 0.94).Scaled({0.84, 0.85, 1}).At({0, 0, -1}).In(strapped));
  hand.Add(kGold, Plate(star, 2, 0.05).At({0, 1.5, 2.5}).In(strapped));
}

void Sculpt(Model& model, const Expression& expression) {
  AddFace(model.Head(kHeadSize), expression);
  AddHelmet(model);
  AddTrunk(model);
  AddCape(model);
  for (const Side side : kSides) AddLimbs(model, side);
  AddSword(model.Hand(kRight));
  AddShield(model.Hand(kLeft));
}

}  // namespace
}  // namespace hero

sinew::packer::RawSource MakeHero() { return Model::Make(kHeroBuild, hero::Sculpt); }

}  // namespace cast
