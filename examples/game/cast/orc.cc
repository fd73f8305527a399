// A brawler who is all shoulders and jaw, with a topknot and an axe.

#include "sinew/examples/game/cast/anatomy.h"
#include "sinew/examples/game/cast/cast.h"

namespace cast {
namespace orc {
namespace {

constexpr Build kBuild = {.leg_scale = 1.02,
                          .hip_width = 13,
                          .spine = {0, 13, 0},
                          .chest = {0, 20, 1},
                          .neck = {0, 33, 6},
                          .head = {0, 6, 7},
                          .shoulder = {35, 23, 0},
                          .upper_arm = 32,
                          .forearm = 31};

constexpr Paint kSkin = {"skin", 0x5f9a45};
constexpr Paint kHair = {"hair", 0x26232e};
constexpr Paint kIron = {"iron", 0x5d6470};
constexpr Paint kFur = {"fur", 0xa8906f, true};
constexpr Paint kRed = {"red cloth", 0xa82a26, true};
constexpr float kHandSize = 1.85;

void AddHead(Model& model, const Expression& expression) {
  const Region head = model.Head(1.1);
  const Shape skull = Stack({{-2, 9, 9, 2},
                             {6, 13.6, 13.6, 1},
                             {15, 13.4, 13.6, 1},
                             {23, 10.6, 11.4},
                             {27, 6, 7},
                             {28, 0, 0}},
                            {.sides = 24});
  const Shape jaw =
      Ball({15, 8.4, 12.6}, {.sides = 24, .squareness = 0.6}).At({0, 1.5f - expression.snarl, 6});
  head.Add(kSkin, skull + jaw);
  head.Add(kSkin, Ball({3, 2.8, 3}).At({0, 11, 15.4}));
  head.AddPair(kSkin, Ball({2.4, 1.8, 2.2}).At({2.9, 10, 15.4}));
  head.AddPair(kSkin, Tube({{{11, 11, 0}, 1.6, 3}, {{17, 14, -2}, 1.4, 4.2}, {{25, 21, -6}, 0}},
                           {.sides = 8, .across = {0, 0, 1}}));
  head.Add(kGold, Ball({1, 2.2, 2.2}).At({17, 9.4, -1}));
  AddEyes(head, skull,
          {.place = {6, 15},
           .radii = {2.9, 2.1},
           .slant = 12,
           .iris = kRed,
           .iris_size = 0.5,
           .brow = kHair,
           .brow_radius = 1.6,
           .scowl = 2.4},
          expression);
  AddMouth(head, jaw, {.y = 4, .width = 9.5, .smile = -1.4, .gape = 5.5, .fangs = 4}, expression);
  const Shape tusk =
      Tube({{{0, -1, -1}, 2.2}, {{0.8, 3, 1.6}, 2}, {{1.8, 7, 2}, 1.2}, {{1.8, 10.5, 0.8}, 0}});
  head.AddPair(kIvory, tusk.At(jaw.Front(8.4, 2 - 3 * expression.snarl).translation));
  head.Add(kHair, Tube({{{0, -3, 14}, 4.4, 3}, {{0, -8, 17}, 3.6, 2.6}, {{0, -15, 19}, 0}}));

  head.Add(kHair, Ball({7, 4, 9}).At({0, 25.5, -1.5}));
  head.Add(kRed, Band({0, 4, 4}, 2.4).At({0, 31, -3}, {.pitch = -20}));
  const Region hair =
      model.Tail("hair", "head", {{0, 42, -7}, {0, 42, -18}, {0, 32, -27}, {0, 18, -30}});
  hair.Add(kHair, Tube({{{0, 31, -2}, 3},
                        {{0, 42, -7}, 4.4},
                        {{0, 43, -18}, 5.6},
                        {{0, 32, -27}, 4},
                        {{0, 16, -31}, 0}},
                       {.steps = 3}));
}

void AddTrunk(Model& model) {
  const Region trunk = model.Trunk();
  const Shape pectoral = Ball({14.5, 11, 8}, {.squareness = 0.4})
                             .At({13, 139, 16}, {.pitch = -12, .yaw = 16, .roll = 8});
  const Shape torso = Stack({{90, 21, 15},
                             {104, 21, 17, 1.5},
                             {120, 26, 19, 1.5},
                             {138, 33, 22, 0},
                             {152, 31, 19, -1},
                             {163, 17, 13, 0},
                             {168, 0, 0, 2}});
  const Shape body = torso + pectoral + pectoral.Mirrored();
  trunk.Add(kSkin, body);
  for (const float y : {111.f, 121.f})
    trunk.AddPair(
        kSkin, Ball({6.6, 5.4, 2.6}, {.squareness = 0.5}).At({0, 0, -0.8}).In(torso.Front(6, y)));
  model.Neck().Add(kSkin, Tube({{{0, 150, 2}, 13}, {{0, 160, 9}, 11.5}, {{0, 168, 14}, 10}}));
  const std::vector<Float2> baldric = {{-19, 103}, {-13, 113}, {-5, 124},  {3, 133},
                                       {11, 143},  {18, 153},  {21, 159.5}};
  for (const float z : {1.f, -1.f}) trunk.Add(kDarkLeather, Strap(body, baldric, 4, {0, 0, z}));

  trunk.Add(kDarkLeather, Band({98, 24, 19.6, 1}, 6));
  const Transform buckle = {{0, 98, 21}};
  trunk.Add(kIvory,
            (Ball({6.6, 6, 4}) + Ball({4, 4, 3}, {.squareness = 1}).At({0, -4.6, 0.4})).In(buckle));
  trunk.AddPair(kInk, Ball({1.7, 1.9, 1}).At({2.7, -0.4, 3.3}).In(buckle));

  const Region skirt = model.Skirt();
  skirt.Add(kDarkLeather, Ball({22, 13, 15}).At({0, 87, 0}));
  skirt.Add(kFur, Drape({{95, 22.6, 18, 1}, {86, 27, 19.6}, {77, 29, 20}},
                        {.folds = 12, .fold_depth = 2, .tatters = 7}));
  for (const float from : {-20.f, 160.f}) {
    skirt.Add(kRed,
              Drape({{95, 24, 19.6, 1}, {82, 24, 23}, {62, 13, 23.5}},
                    {.from = from, .to = from + 40, .folds = 2, .fold_depth = 1, .tatters = 6}));
  }
}

void AddLimbs(Model& model, Side side) {
  const Region arm = model.Arm(side);
  arm.Add(kSkin, Stack({{12, 0, 0},
                        {9, 8, 8},
                        {0, 12.6, 12.6},
                        {-10, 10.6, 11},
                        {-19, 10.8, 12, 1},
                        {-31, 8, 8.2},
                        {-41, 10.2, 10.2},
                        {-56, 7, 7.4},
                        {-66, 6, 7}}));
  arm.Add(kLeather, Stack({{-46, 10.8, 10.8}, {-60, 8, 8.4}}));
  for (const Slice rim : {Slice{-46, 11.6, 11.6}, Slice{-59, 9, 9.4}})
    arm.Add(kIron, Band(rim, 1.6));
  model.Hand(side).Add(kSkin, Fist(kHandSize));

  const Region leg = model.Leg(side);
  leg.Add(
      kDarkLeather,
      Stack(
          {{6, 7, 8}, {-7, 12, 12.6}, {-23, 11.6, 12}, {-35, 9, 9.4}, {-42, 8.6, 9}, {-52, 8, 8}}));
  leg.Add(kLeather, Stack({{-48, 9.6, 10}, {-60, 9, 9.4}, {-71, 7.4, 7.8}, {-79, 7.6, 7.6}}));
  leg.Add(kFur, Drape({{-43, 8, 8.4}, {-46, 11.6, 12}, {-53, 11.6, 12}},
                      {.folds = 7, .fold_depth = 1.4, .tatters = 5}));
  model.Foot(side).Add(kLeather, Boot(8.8).Scaled(kBuild.leg_scale));
  model.Foot(side).Add(kIron, Sole(8.8).Scaled(kBuild.leg_scale));
}

void AddPauldron(const Region& arm) {
  const Transform tipped = {{2, 0, 0}, Turned({.roll = -24})};
  const Shape shell = Stack({{-3, 16, 16.6}, {5, 14.8, 15.4}, {12, 9, 9.6}, {15, 0, 0}});
  arm.Add(kIron, (shell + Band({-3, 17.2, 17.8}, 1.8)).In(tipped));
  for (const Float3 from : {Float3{0.5, 1, 0}, Float3{0.5, 0.6, 0.8}, Float3{0.5, 0.6, -0.8}}) {
    arm.Add(kIvory, Spike(3.6, 14).At({0, 0, -1}).In(shell.Surface({}, from)).In(tipped));
  }
}

void AddAxe(const Region& hand) {
  const Transform grip = Grip(kHandSize);
  const std::vector<Float2> blade = {{-17, -5}, {-6, -8}, {1, -22}, {11, -15}, {16, 0},
                                     {12, 14},  {3, 22},  {-5, 8},  {-17, 6}};
  hand.Add(kLeather, Stack({{-22, 3, 3}, {0, 2.5, 2.5}, {82, 2.8, 2.8}}).In(grip));
  hand.Add(kSteel, Plate(blade, 1.6, 0.7).At({19, 64, 0}).In(grip));
  hand.Add(kIron, Plate(blade, 2.2, 0.85).Scaled({0.8, 0.74, 1}).At({15, 64, 0}).In(grip));
  hand.Add(kIron, (Band({64, 4.8, 4.4}, 8) + Band({-22, 4, 4}, 2.4) +
                   Spike(4, 17).At({-3, 64, 0}, {.yaw = -90}))
                      .In(grip));
  hand.Add(kRed, Band({48, 3.8, 3.8}, 4).In(grip));
}

void Sculpt(Model& model, const Expression& expression) {
  AddHead(model, expression);
  AddTrunk(model);
  for (const Side side : kSides) AddLimbs(model, side);
  AddPauldron(model.Arm(kLeft));
  model.Arm(kRight).Add(kRed, Band({-12, 11.6, 12.2, 0.3}, 2));
  AddAxe(model.Hand(kRight));
}

}  // namespace
}  // namespace orc

sinew::packer::RawSource MakeOrc() { return Model::Make(orc::kBuild, orc::Sculpt); }

}  // namespace cast
