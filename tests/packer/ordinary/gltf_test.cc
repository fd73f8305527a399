// Each file goes all the way to a pose from the runtime, which is held against a formula.

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "sinew/tests/packer/ordinary/packed_source.h"

namespace sinew::packer::testing {
namespace {

constexpr Point kAlongX = {1, 0, 0};
constexpr char kShoulder[] = R"("name":"shoulder")";
constexpr char kArmSkin[] =
    R"(,"skins":[{"joints":[0,1,2]}])";  // Makes joints of those with no keys.

std::string Members(Gltf& gltf, const std::vector<Keys>& tracks,
                    const std::string& nodes = kArmNodes) {
  return R"("nodes":[)" + nodes + R"(],"animations":[)" + AddClip(gltf, tracks) + "]";
}

// A file with one clip, and with no mesh or scene.
PackedSource Pack(const std::vector<Keys>& tracks, const std::string& nodes = kArmNodes) {
  Gltf gltf;
  const std::string members = Members(gltf, tracks, nodes);
  return PackedSource(gltf.Import(members + kArmSkin));
}

std::string ArmWith(const std::string& shoulder_members) {
  return With(kArmNodes, kShoulder, std::string(kShoulder) + "," + shoulder_members);
}

// The node turns by 90 degrees in a second.
Keys Swing(int node) { return {node, "rotation", {0, 1}, TurnsAboutZ({0, 90})}; }

Point Hand(double shoulder, double elbow) {
  return Turned(kAlongX, 'Z', shoulder) + Turned(kAlongX, 'Z', shoulder + elbow);
}

Floats Joined(const std::vector<Floats>& parts) {
  Floats all;
  for (const Floats& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

TEST(OrdinaryGltf, RotationsTakeTheShortWayWhateverTheirSigns) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 8; ++trial) {
    // Adding 360 degrees gives the same rotation with the other sign.
    std::vector<double> degrees = {0, 100, 200, 300, 400};
    for (double& turn : degrees) turn += random() % 2 == 0 ? 0 : 360;
    const PackedSource arm = Pack({{0, "rotation", {0, 1, 2, 3, 4}, TurnsAboutZ(degrees)}});
    for (const double t : {0.0, 0.3, 1.0, 1.5, 2.9, 3.25, 4.0}) {
      EXPECT_TRUE(IsAt(arm.Place("hand", t), Hand(100 * t, 0))) << t;
    }
  }
}

TEST(OrdinaryGltf, AnExactHalfTurnGoesAsWrittenEvenAfterASignFlip) {
  // From -90 degrees, by a flip to 0, and then on by +180, which the last two keys' signs say.
  const PackedSource arm =
      Pack({{0, "rotation", {0, 1, 2}, Joined({TurnsAboutZ({270}), {0, 0, 0, 1}, {0, 0, 1, 0}})}});
  EXPECT_TRUE(IsAt(arm.Place("hand", 0.5), Hand(-45, 0)));
  EXPECT_TRUE(IsAt(arm.Place("hand", 1.5), Hand(90, 0)));
}

TEST(OrdinaryGltf, CubicRotationsAreNormalised) {
  const Floats flat(4);
  const Floats values = Joined({flat, TurnsAboutZ({0}), flat, flat, TurnsAboutZ({120}), flat});
  const PackedSource arm = Pack({{0, "rotation", {0, 1}, values, "CUBICSPLINE"}});
  for (const double t : {0.1, 0.25, 0.5, 0.8}) {
    const double second = 3 * t * t - 2 * t * t * t;  // The weight of the second key.
    const double half = std::atan2(second * std::sqrt(0.75), 1 - second + second / 2);
    EXPECT_TRUE(IsAt(arm.Place("hand", t), Hand(half * 360 / std::numbers::pi, 0))) << t;
  }
}

TEST(OrdinaryGltf, CubicTangentsAreInUnitsASecond) {
  // Given its slopes, a spline is exactly the curve (t, t^2, t^3), however its keys are spaced.
  const Floats times = {0, 0.25f, 2};
  Floats values;
  for (const float t : times) {
    const Floats slope = {1, 2 * t, 3 * t * t};
    values = Joined({values, slope, {t, t * t, t * t * t}, slope});
  }
  const PackedSource arm = Pack({{0, "translation", times, values, "CUBICSPLINE"}});
  for (const double t : {0.1, 0.25, 0.7, 1.3, 1.9}) {
    EXPECT_TRUE(IsAt(arm.Place("shoulder", t), {t, t * t, t * t * t})) << t;
  }
}

TEST(OrdinaryGltf, AStepFallsAtItsOwnTime) {
  const Floats times = {0, 0.137f, 0.1371f, 0.4711f};
  const PackedSource arm =
      Pack({{0, "translation", times, {0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0}, "STEP"}, Swing(1)});
  for (size_t key = 1; key < times.size(); ++key) {
    const auto height = static_cast<double>(key);
    EXPECT_TRUE(IsAt(arm.Place("shoulder", times[key] - 1e-7), {0, height - 1, 0}));
    EXPECT_TRUE(IsAt(arm.Place("shoulder", times[key]), {0, height, 0}));
  }
}

TEST(OrdinaryGltf, OneKeyHoldsItsPose) {
  for (const float time : {0.0f, 2.0f}) {
    const Floats turn = TurnsAboutZ({40}), steep(4, 9);
    const PackedSource arm =
        Pack({{0, "rotation", {time}, turn},
              {1, "rotation", {time}, Joined({steep, turn, steep}), "CUBICSPLINE"}});
    EXPECT_EQ(arm.Duration(), time);
    for (const double t : {0, 1, 5}) EXPECT_TRUE(IsAt(arm.Place("hand", t), Hand(40, 40)));
  }
}

TEST(OrdinaryGltf, AClipWithNoLengthHasItsLastKeysPose) {
  const PackedSource arm = Pack({{0, "rotation", {0, 0}, TurnsAboutZ({10, 40})}});
  EXPECT_EQ(arm.Duration(), 0);
  EXPECT_TRUE(IsAt(arm.Place("hand", 0), Hand(40, 0)));
}

TEST(OrdinaryGltf, EachTrackHoldsItsFirstAndLastKeys) {
  const PackedSource arm = Pack({{0, "rotation", {1, 4}, TurnsAboutZ({30, 90})},
                                 {1, "rotation", {2, 3}, TurnsAboutZ({10, 50})}});
  EXPECT_EQ(arm.Duration(), 4);
  EXPECT_TRUE(IsAt(arm.Place("hand", 0), Hand(30, 10)));
  EXPECT_TRUE(IsAt(arm.Place("hand", 1.5), Hand(40, 10)));
  EXPECT_TRUE(IsAt(arm.Place("hand", 2.5), Hand(60, 30)));
  EXPECT_TRUE(IsAt(arm.Place("hand", 3.5), Hand(80, 50)));
}

TEST(OrdinaryGltf, ATrackMayHaveMoreKeysThan16BitsCount) {
  const auto height = [](int key) { return static_cast<float>(key % 251) / 256; };
  Keys keys = {0, "translation", {}, {}};
  for (int key = 0; key < 70'000; ++key) {
    keys.times.insert(keys.times.end(), static_cast<float>(key) / 64);
    keys.values.insert(keys.values.end(), {0, height(key), 0});
  }
  const PackedSource arm = Pack({keys});
  for (const int key : {1, 250, 251, 65'535, 65'536, 65'537, 69'999}) {
    EXPECT_TRUE(IsAt(arm.Place("shoulder", key / 64.0), {0, height(key), 0})) << key;
  }
}

TEST(OrdinaryGltf, KeysMayBeMinutesApart) {
  const PackedSource arm = Pack({{0, "rotation", {0, 600, 600.25f}, TurnsAboutZ({0, 150, 0})}});
  for (const double t : {1.0, 77.7, 300.0, 599.0})
    EXPECT_TRUE(IsAt(arm.Place("hand", t), Hand(t / 4, 0)));
  EXPECT_TRUE(IsAt(arm.Place("hand", 600.125), Hand(75, 0)));
}

TEST(OrdinaryGltf, JointsAndClipsKeepTheirOwnMotionUnderAnyNames) {
  const struct {
    const char *written, *joint, *clip;
  } names[] = {{"same", "same", "same"},       {"same", "same_3", "same_3"},
               {"same_2", "same_2", "same_2"}, {"", "node3", "clip3"},
               {"a/b", "a/b", "a_b"},          {R"(\"q\" \\)", R"("q" \)", R"("q" \)"},
               {"class", "class", "class"},    {"skeleton", "skeleton", "skeleton_2"},
               {"左腕", "左腕", "左腕"},       {R"(\u00e9\ud83d\ude00)", "é😀", "é😀"}};
  Gltf gltf;
  std::string nodes, clips;
  int index = 0;
  for (const auto& name : names) {
    const auto height = static_cast<float>(index + 1);
    const char* const comma = index == 0 ? "" : ",";
    nodes.append(comma).append(R"({"name":")").append(name.written).append(R"("})");
    clips.append(comma).append(
        AddClip(gltf, {{index++, "translation", {0}, {0, height, 0}}}, name.written));
  }
  const PackedSource source(
      gltf.Import(R"("nodes":[)" + nodes + R"(],"animations":[)" + clips + "]"));
  double height = 0;
  for (const auto& name : names) {
    EXPECT_TRUE(IsAt(source.Place(name.joint, 0, {}, name.clip), {0, ++height, 0})) << name.joint;
  }
}

TEST(OrdinaryGltf, AMatrixAboveTheSkeletonMovesIt) {
  // Z up becomes Y up, at twice the size, and then the same in a mirror and squashed flat.
  for (const double x_scale : {2, -2, 0}) {
    const std::string rig = R"(,{"children":[0],"matrix":[)" + std::to_string(x_scale) +
                            ",0,0,0, 0,0,-2,0, 0,2,0,0, 1,2,3,1]}";
    const Point hand = Hand(45, 45);
    EXPECT_TRUE(IsAt(Pack({Swing(0), Swing(1)}, kArmNodes + rig).Place("hand", 0.5),
                     {1 + x_scale * hand.x, 2, 3 - 2 * hand.y}));
  }
}

TEST(OrdinaryGltf, WhatHasNoKeysRests) {
  const std::string nodes =
      ArmWith(R"("rotation":[0.6,0,0,0.8],"scale":[2,2,2],"translation":[0,0,5])");
  const double tilt = 2 * std::atan2(0.6, 0.8) * 180 / std::numbers::pi;
  EXPECT_TRUE(IsAt(Pack({Swing(1)}, nodes).Place("hand", 0.5),
                   Point{0, 0, 5} + 2 * Turned(Hand(0, 45), 'X', tilt)));
}

TEST(OrdinaryGltf, ScaleMayBeNegativeZeroOrUneven) {
  const PackedSource arm = Pack({{0, "scale", {0, 2}, {1, 3, 1, -1, 1, 1}}, Swing(1), Swing(2)});
  for (const double t : {0.0, 0.4, 1.0, 1.5, 2.0}) {
    const double turn = 90 * std::fmin(t, 1);
    const Point tip = Hand(0, turn) + Turned({0.01, 0, 0}, 'Z', 2 * turn);
    EXPECT_TRUE(IsAt(arm.Place("hand", t, {0.01f, 0, 0}), {(1 - t) * tip.x, (3 - t) * tip.y, 0}))
        << t;
  }
  const PackedSource vanishing =
      Pack({{0, "scale", {0, 1, 2}, {1, 1, 1, 0, 0, 0, 0, 0, 0}}, Swing(1), Swing(2)});
  EXPECT_TRUE(IsAt(vanishing.Place("hand", 0.5), 0.5 * Hand(0, 45)));
  EXPECT_TRUE(IsAt(vanishing.Place("hand", 1.5), {}));
}

TEST(OrdinaryGltf, AnArmatureInCentimetresKeepsThePrecisionInMetres) {
  const std::string nodes =
      WithAll(kArmNodes, "[1,0,0]", "[100,0,0]") + R"(,{"children":[0],"scale":[0.01,0.01,0.01]})";
  const PackedSource arm = Pack({Swing(0), Swing(1), Swing(2)}, nodes);
  for (const double t : {0.1, 0.5, 0.77}) {
    EXPECT_TRUE(IsAt(arm.Place("hand", t, {3, 0, 0}),
                     Hand(90 * t, 90 * t) + Turned({0.03, 0, 0}, 'Z', 270 * t)));
  }
}

TEST(OrdinaryGltf, SeveralRootsAndSkinsMoveApart) {
  Gltf gltf;
  gltf.Add(3, {1, 0, 0, 1.03f, 0, 0, 1, 0.03f, 0})
      .View(std::string(12, '\0'))
      .Accessor(R"("bufferView":1,"componentType":5121,"type":"VEC4","count":3)")
      .Add(4, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
      .Add(16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1});
  // A skinned mesh's own transform plays no part.
  const std::string members = Members(
      gltf, {Swing(1), {3, "translation", {0, 1}, {0, 0, 0, 0, 0, 4}}},
      kArmNodes +
          std::string(
              R"(,{"name":"pet"},{"name":"sleeve","mesh":0,"skin":0,"translation":[9,9,9]},{"name":"fur","mesh":0,"skin":1})"));
  const PackedSource scene(
      gltf.Import(members + R"(,"skins":[{"joints":[1],"inverseBindMatrices":3},{"joints":[3]}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]}])"));
  EXPECT_TRUE(IsAt(scene.Skinned("sleeve", 1)[1], {1, 0.03, 0}));
  EXPECT_TRUE(IsAt(scene.Skinned("fur", 0.5)[1], {1.03, 0, 2}));
}

TEST(OrdinaryGltf, EveryWeightCountsAndTheirSumIsMadeOne) {
  Gltf gltf;
  gltf.Add(3, Floats(9))
      .View(Repeated(Bytes<uint8_t>({0, 1, 2, 3}), 3))
      .Accessor(R"("bufferView":1,"componentType":5121,"type":"VEC4","count":3)")
      .View(Repeated(Bytes<uint8_t>({4, 5, 0, 0}), 3))
      .Accessor(R"("bufferView":2,"componentType":5121,"type":"VEC4","count":3)")
      .Add(4, {1, 1, 1, 1, 0.1f, 0, 0, 0, 0, 0, 0, 0})
      .View(Bytes<uint8_t>({255, 255, 0, 0, 0, 51, 0, 0, 7, 0, 0, 0}))
      .Accessor(R"("bufferView":4,"componentType":5121,"normalized":true,"type":"VEC4","count":3)");
  std::vector<Keys> lifts(6);  // Joint i is i metres up.
  for (int i = 0; i < 6; ++i) lifts[i] = {i, "translation", {0}, {0, static_cast<float>(i), 0}};
  const std::string members =
      Members(gltf, lifts, R"({},{},{},{},{},{},{"name":"skin","mesh":0,"skin":0})");
  const std::vector<Float3> vertices =
      PackedSource(gltf.Import(members + R"(,"skins":[{"joints":[0,1,2,3,4,5]}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"JOINTS_1":2,"WEIGHTS_0":3,"WEIGHTS_1":4}}]}])"))
          .Skinned("skin", 0);
  EXPECT_TRUE(IsAt(vertices[0], {0, (0 + 1 + 2 + 3 + 4 + 5) / 6.0, 0}));
  EXPECT_TRUE(IsAt(vertices[1], {0, 5 * 0.2 / (0.1 + 0.2), 0}));
  EXPECT_TRUE(IsAt(vertices[2], {0, 4, 0}));
}

TEST(OrdinaryGltf, QuantisedKeysAndVerticesPlay) {
  Gltf gltf;
  gltf.Add(1, {0, 1})
      .View(Bytes<int16_t>({0, 0, 0, 32767, 0, 0, -23170, -23170}))
      .Accessor(R"("bufferView":1,"componentType":5122,"normalized":true,"type":"VEC4","count":2)")
      .View(Bytes<uint16_t>({0, 0, 0, 0, 300, 0, 0, 0, 0, 200, 0, 0}), R"("byteStride":8)")
      .Accessor(R"("bufferView":2,"componentType":5123,"type":"VEC3","count":3)");
  const PackedSource chip(gltf.Import(R"("extensionsRequired":["KHR_mesh_quantization"],
      "nodes":[{"children":[1]},{"name":"chip","mesh":0,"scale":[1e-4,1e-4,1e-4]}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":2}}]}],
      "animations":[{"name":"clip","samplers":[{"input":0,"output":1}],
                     "channels":[{"sampler":0,"target":{"node":0,"path":"rotation"}}]}])"));
  EXPECT_TRUE(IsAt(chip.Skinned("chip", 0.5)[1], Turned({0.03, 0, 0}, 'Z', 45)));
}

TEST(OrdinaryGltf, UrisMarksAndUnknownExtensionsMakeNoDifference) {
  Gltf gltf;
  const std::string members = Members(gltf, {{0, "translation", {0, 2}, {0, 0, 0, 0, 3, 0}}});
  const std::string json = gltf.Json(members);
  const std::string base64 = "AAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAABAQAAAAAA=";
  const std::string spellings[] = {
      With(json, "data.bin", "my%20keys%20%C3%A9.bin"),
      With(json, "data.bin", "./my keys é.bin"),
      With(json, "data.bin", "data:application/gltf-buffer;base64," + base64),
      "\xEF\xBB\xBF" + json,
      With(With(json, kShoulder,
                R"("extensions":{"X_new":{"matrix":1}},"extras":[7],"name":"shoulder")"),
           R"("nodes")", R"("extensionsUsed":["X_new"],"extensions":{"X_new":null},"nodes")"),
  };
  for (const std::string& text : spellings) {
    const Outcome outcome =
        TryImport("a.gltf", text, {{"data.bin", gltf.buffer()}, {"my keys é.bin", gltf.buffer()}});
    EXPECT_EQ(outcome.messages, "");
    EXPECT_TRUE(IsAt(PackedSource(outcome).Place("shoulder", 1), {0, 1.5, 0})) << text;
  }
}

TEST(OrdinaryGltf, APointerToANodesTransformIsAChannelLikeAnyOther) {
  Gltf gltf;
  const std::string members =
      Members(gltf, {Swing(1), Swing(2)}) + R"(,"extensionsRequired":["KHR_animation_pointer"])";
  const auto pointing_at = [&](const std::string& pointer) {
    return gltf.Import(
        With(members, R"("node":1,"path":"rotation")",
             R"("path":"pointer","extensions":{"KHR_animation_pointer":{"pointer":")" + pointer +
                 R"("}})"));
  };
  EXPECT_TRUE(IsAt(PackedSource(pointing_at("/nodes/1/rotation")).Place("hand", 0.5), Hand(0, 45)));
  EXPECT_TRUE(Warned(pointing_at("/cameras/0/perspective/yfov"), "are left out"));
  EXPECT_TRUE(Refused(pointing_at("/nodes/3/rotation"), "pointer: there is no nodes[3]"));
}

}  // namespace
}  // namespace sinew::packer::testing
