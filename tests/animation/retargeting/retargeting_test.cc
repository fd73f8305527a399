#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <functional>
#include <random>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/animation/actors/stage.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/tests/animation/actors/walker.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/simd_targets.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

// The left side's upper arm, forearm, hand, thigh, shin, foot and toes, with a # for the side.
struct Names {
  std::string At(size_t part, size_t side) const {
    return std::string(parts[part]).replace(std::string(parts[part]).find('#'), 1, sides[side]);
  }

  const char* skeleton;
  std::array<const char*, 7> parts;
  std::array<const char*, 2> sides;
};
constexpr Names kCmu = {"walk/skeleton",
                        {"#Arm", "#ForeArm", "#Hand", "#UpLeg", "#Leg", "#Foot", "#ToeBase"},
                        {"Left", "Right"}};
constexpr Names kKnight = {
    "knight/skeleton",
    {"upperarm.#", "lowerarm.#", "wrist.#", "upperleg.#", "lowerleg.#", "foot.#", "toes.#"},
    {"l", "r"}};
constexpr Names kMannequin = {"mannequin/skeleton",
                              {"DEF-upper_arm.#", "DEF-forearm.#", "DEF-hand.#", "DEF-thigh.#",
                               "DEF-shin.#", "DEF-foot.#", "DEF-toe.#"},
                              {"L", "R"}};

struct Body {
  explicit Body(const Skeleton* skeleton)
      : skeleton(*skeleton),
        memory(skeleton->pose_shape().storage_size()),
        pose(skeleton->pose_shape(), memory),
        model(skeleton->joint_count()) {
    EXPECT_OK(pose.CopyFrom(skeleton->rest_pose()));
    Update();
  }
  void Update() {
    EXPECT_OK((LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run()));
  }
  void Play(const Animation* clip, Ticks time) {
    EXPECT_OK((SampleJob{clip, time, skeleton.rest_pose(), pose}.Run()));
    Update();
  }
  void Follow(const Retargeter* retargeter, const Body& source) {
    EXPECT_OK((RetargetJob{retargeter, source.pose, pose}.Run()));
    Update();
  }
  const Matrix& Of(const std::string& joint) const {
    return model.at(skeleton.FindJoint(Id(joint)));
  }
  Float3 At(const std::string& joint) const { return Translation(Of(joint)); }

  const Skeleton& skeleton;
  std::vector<PoseStorage> memory;
  Pose pose;
  std::vector<Matrix> model;
};

float WorstLimbDegrees(const Body& a, const Names& of_a, const Body& b, const Names& of_b) {
  float worst = 0;
  for (const size_t side : {0, 1}) {
    for (const size_t bone : {0, 1, 3, 4}) {
      const auto way = [&](const Body& body, const Names& names) {
        return Normalize(body.At(names.At(bone + 1, side)) - body.At(names.At(bone, side)));
      };
      worst = Worst(worst, Angle(RotationBetween(way(a, of_a), way(b, of_b))) * 57.2958f);
    }
  }
  return worst;
}

// How far the lowest ankle or toe is above where it rests.
float FootLift(const Body& body, const Body& rest, const Names& names) {
  float lift = 1e9;
  for (const size_t side : {0, 1}) {
    for (const size_t part : {5, 6}) {
      lift = std::min(lift, body.At(names.At(part, side)).y - rest.At(names.At(part, side)).y);
    }
  }
  return lift;
}

class Retargeting : public World {
 protected:
  template <typename T>
  const T* Get(const std::string& path) const {
    return loader_.Find<T>(Id(path));
  }

  // The made-up figure at twice the size, with a joint more and its hand under another name.
  void WriteGiant() const {
    Write("project/giant.bvh", R"(HIERARCHY
ROOT hips { OFFSET 0 2 0 CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT extra { OFFSET 0 0.5 0 CHANNELS 1 Zrotation
    JOINT arm { OFFSET 0 0.5 0 CHANNELS 1 Zrotation
      JOINT claw { OFFSET 1 0 0 CHANNELS 1 Zrotation } } } }
MOTION
Frames: 1
Frame Time: 1
0 2 0 0 0 0 0 90 0
)");
  }
  static std::string ToGiant(const std::string& more = "") {
    return R"("map": {"type": "retargeter", "from": "still/skeleton", "to": "giant/skeleton")" +
           more + "}";
  }
};

TEST_F(Retargeting, CmuClipsKeepLimbDirectionsAndFeetOnTheGroundWithNoMap) {
  if (!Borrow("cmu/02_01.bvh", "walk.bvh") || !Borrow("cmu/09_01.bvh", "run.bvh") ||
      !Borrow("cmu/05_11.bvh", "dance.bvh") || !Borrow("kaykit/Knight.glb", "knight.glb") ||
      !Borrow("quaternius/AnimationLibrary_Godot_Standard.gltf", "mannequin.gltf") ||
      !Borrow("quaternius/AnimationLibrary_Godot_Standard.bin",
              "AnimationLibrary_Godot_Standard.bin")) {
    GTEST_SKIP() << "no real files";
  }
  std::string assets = R"("knight": {"partition": "free"}, "mannequin": {"partition": "free"},
      "bodies": {"type": "group", "members": ["*/skeleton"]})";
  for (const std::string clip : {"walk", "run", "dance"}) {
    for (const Names& to : {kKnight, kMannequin}) {
      const std::string name = std::string(clip).append(1, to.skeleton[0]);
      std::array<char, 300> text;
      std::snprintf(text.data(), text.size(),
                    R"(, "%s": {"type": "retarget", "clip": "%s/clip", "to": "%s"},
                    "live_%s": {"type": "retargeter", "from": "%s/skeleton", "to": "%s"})",
                    name.c_str(), clip.c_str(), to.skeleton, name.c_str(), clip.c_str(),
                    to.skeleton);
      assets += text.data();
    }
  }
  Pack(assets, R"("import": {"scale": 0.056444})");

  for (const std::string clip : {"walk", "run", "dance"}) {
    for (const Names& to : {kKnight, kMannequin}) {
      const std::string name = std::string(clip).append(1, to.skeleton[0]);
      SCOPED_TRACE(name);
      Body source(Get<Skeleton>(clip + "/skeleton"));
      Body baked(Get<Skeleton>(to.skeleton)), live(&baked.skeleton), rest(&baked.skeleton);
      const auto* original = Get<Animation>(clip + "/clip");
      ASSERT_EQ(Get<Animation>(name)->duration(), original->duration());
      float worst = 0;
      std::vector<float> lifts, live_lifts;
      for (Ticks time = kFrame; time <= original->duration(); time += kFrame) {
        source.Play(original, time);
        baked.Play(Get<Animation>(name), time);
        live.Follow(Get<Retargeter>("live_" + name), source);
        worst = Worst(worst, WorstLimbDegrees(source, kCmu, baked, to),
                      WorstLimbDegrees(source, kCmu, live, to));
        lifts.push_back(FootLift(baked, rest, to));
        live_lifts.push_back(FootLift(live, rest, to));
      }
      std::ranges::sort(lifts);
      std::ranges::sort(live_lifts);
      std::printf("%s: %.3f degrees; lift %.4f to %.4f m, and live %.4f to %.4f m\n", name.c_str(),
                  worst, lifts[0], lifts.back(), live_lifts[0], live_lifts.back());
      EXPECT_LT(worst, 5);
      for (const std::vector<float>& sorted : {lifts, live_lifts}) {
        EXPECT_GT(sorted[0], -0.001);
        EXPECT_LT(sorted[sorted.size() / 20], 0.002);
        if (clip == "walk") {
          EXPECT_LT(sorted.back(), 0.015);  // A walker never leaves the ground.
        }
      }
    }
  }
}

// A capture of the made-up walker, on a body whose legs are two thirds as long, and mostly shin.
class Floors : public Retargeting {
 protected:
  using Motion = std::function<Walker::Moment(double)>;
  using Heights = std::function<double(double)>;

  static constexpr double kSeconds = 6;

  // Stands on each height for two seconds.
  static Heights Stairs(std::array<double, 3> heights) {
    return [heights](double time) { return heights.at(std::min(2, static_cast<int>(time / 2))); };
  }

  void Capture(const Motion& motion, const std::string& keys = "", const Walker& source = {},
               const Walker& target = {0.2, 0.4, true}) {
    Write("project/from.bvh", source.Bvh(kSeconds, motion));
    Write("project/to.bvh", target.Bvh(0, [](double) { return Walker::Moment(); }));
    Pack(R"("baked": {"type": "retarget", "clip": "from/clip", "to": "to/skeleton")" + keys + R"(},
        "live": {"type": "retargeter", "from": "from/skeleton", "to": "to/skeleton")" +
         keys + "}");
  }
  void Climb(const Heights& ground, const std::string& keys = "", const Walker& source = {}) {
    Capture([&](double time) { return Walker::Moment{ground(time)}; }, keys, source);
  }

  // The most that the target's soles are from two thirds of `soles`, baked or live.
  double Miss(const Heights& soles, bool is_live) const {
    Body source(Get<Skeleton>("from/skeleton")), target(Get<Skeleton>("to/skeleton"));
    double most = 0;
    for (int frame = 1; frame <= kSeconds * 32; ++frame) {
      source.Play(Get<Animation>("from/clip"), frame * kSecond / 32);
      is_live ? target.Follow(Get<Retargeter>("live"), source)
              : target.Play(Get<Animation>("baked"), frame * kSecond / 32);
      const double height = target.At("LeftToeBase").y - Walker::kToes;
      most = Worst(most, std::abs(height - soles(frame / 32.0) * 2 / 3));
    }
    return most;
  }
  double Miss(const Heights& soles) const { return Worst(Miss(soles, false), Miss(soles, true)); }
};

TEST_F(Floors, FeetStayOnThemInACrouchOnOtherProportionsWithTheSameBitsOnEveryTarget) {
  Capture([](double time) { return Walker::Moment{.crouch = 15 * time}; });
  EXPECT_LT(Miss(Stairs({0, 0, 0})), 0.001);

  Body source(Get<Skeleton>("from/skeleton")), target(Get<Skeleton>("to/skeleton"));
  source.Play(Get<Animation>("from/clip"), 4 * kSecond);
  target.Follow(Get<Retargeter>("live"), source);
  const std::vector<Matrix> first = target.model;
  ForEachSimdTarget([&] {
    target.Follow(Get<Retargeter>("live"), source);
    EXPECT_TRUE(target.model == first);
  });
}

TEST_F(Floors, StepsUpAndDownAndJumpsKeepTheirHeights) {
  const Heights jump = [](double time) { return std::abs(time - 3) < 0.3 ? 0.2 : 0; };
  for (const Heights& ground : {Stairs({0, 0.15, 0.3}), Stairs({0.15, 0, -0.15}), jump}) {
    for (const bool rests_on_ground : {false, true}) {
      Climb(ground, "", {.rests_on_ground = rests_on_ground});
      EXPECT_LT(Miss(ground), 0.001) << ground(0) << " " << ground(3) << " " << rests_on_ground;
    }
  }
}

TEST_F(Floors, UnevenGroundThatNeverComesDownToZeroStandsOnIt) {
  const Heights ground = Stairs({0.4, 0.15, 0.3});
  Climb(ground);
  EXPECT_LT(Miss(ground), 0.005);  // How far the toes are above the soles can only be guessed.
}

TEST_F(Floors, FarFromZeroTheLowestGroundIsTheFloor) {
  Climb(Stairs({0.5, 0.5, 0.5}));
  EXPECT_LT(Miss(Stairs({0, 0, 0})), 0.001);
  Climb(Stairs({-0.7, -1, -0.8}));
  EXPECT_LT(Miss(Stairs({0.3, 0, 0.2})), 0.001);
}

TEST_F(Floors, ThatDriftByCentimetresAreLevelledWhateverTheFirstFrame) {
  Climb([](double time) { return time == 0 ? -0.5 : time / 100; });
  EXPECT_LT(Miss(Stairs({0, 0, 0}), true), 0.003);
  EXPECT_LT(Miss(Stairs({0, 0, 0}), false), 0.004);
}

TEST_F(Floors, ThatAreGivenKeepEveryHeight) {
  Climb(Stairs({1, 1.05, 0.97}), R"(, "from_floor": 1.03)");
  EXPECT_LT(Miss(Stairs({0, 0.05, -0.03})), 0.001);
  Capture([](double) { return Walker::Moment(); }, R"(, "to_floor": 0.23)", {}, {0.2, 0.4});
  EXPECT_LT(Miss(Stairs({0.3, 0.3, 0.3})), 0.001);
}

TEST_F(Floors, ACaptureOnUnevenGroundKeepsItsHeightAboveZero) {
  if (!Borrow("cmu/03_01.bvh", "from.bvh")) GTEST_SKIP() << "no real files";
  Write("project/to.bvh",
        Walker{.rests_on_ground = true}.Bvh(0, [](double) { return Walker::Moment(); }));
  Pack(R"("from": {"import": {"scale": 0.056444}},
      "baked": {"type": "retarget", "clip": "from/clip", "to": "to/skeleton"},
      "live": {"type": "retargeter", "from": "from/skeleton", "to": "to/skeleton"})");
  Body source(Get<Skeleton>("from/skeleton")), baked(Get<Skeleton>("to/skeleton"));
  Body live(&baked.skeleton);
  const auto toes = [](const Body& body) {
    return std::min(body.At("LeftToeBase").y, body.At("RightToeBase").y);
  };
  // It stands on blocks of three heights. On CMU's floor, toes are about 4 cm up.
  for (const Ticks time : {kSecond, kSecond * 7 / 4, kSecond * 3}) {
    source.Play(Get<Animation>("from/clip"), time);
    baked.Play(Get<Animation>("baked"), time);
    live.Follow(Get<Retargeter>("live"), source);
    const double expected = (toes(source) - 0.04) * Get<Retargeter>("live")->scale();
    EXPECT_GT(expected, 0.1);
    EXPECT_NEAR(toes(baked) - Walker::kToes, expected, 0.025);
    EXPECT_NEAR(toes(live) - Walker::kToes, expected, 0.025);
  }
}

// A line of joints, each `offset` from the last, with `below` inside the last.
std::string Line(const std::vector<std::string>& names, Float3 offset, std::string below = "") {
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    std::ostringstream text;
    text << "JOINT " << *name << " { OFFSET " << offset.x << " " << offset.y << " " << offset.z
         << " CHANNELS 1 Zrotation " << below << "}\n";
    below = text.str();
  }
  return below;
}

// One frame, in which every joint is turned about Z.
std::string Bvh(const std::string& joints, int degrees) {
  std::string text = "HIERARCHY\nROOT hips { OFFSET 0 1 0 CHANNELS 1 Zrotation " + joints +
                     "}\nMOTION\nFrames: 1\nFrame Time: 1\n0";
  for (int64_t i = std::ranges::count(joints, '{'); i > 0; --i) {
    text.append(" ").append(std::to_string(degrees));
  }
  return text + "\n";
}

TEST_F(Retargeting, ATPosesArmsAndFingersLeadAnAPosesUnderOtherNames) {
  const Float3 up = {0, 0.2f, 0}, left = {0.2f, 0, 0}, right = {-0.2f, 0, 0};
  const Float3 left_leg = {0.02f, -0.3f, 0}, right_leg = {-0.02f, -0.3f, 0};
  Write("project/t.bvh",
        Bvh(Line({"Spine"}, up,
                 Line({"Head"}, up) + Line({"RightArm", "RightForeArm", "RightHand"}, right) +
                     Line({"LeftArm", "LeftForeArm", "LeftHand", "LeftHandRing1", "LeftHandRing2",
                           "LeftHandRing3"},
                          left)) +
                Line({"LeftUpLeg", "LeftLeg", "LeftFoot"}, left_leg) +
                Line({"RightUpLeg", "RightLeg", "RightFoot"}, right_leg),
            20));
  Write("project/a.bvh",
        Bvh(Line({"spine_01", "spine_02"}, up,
                 Line({"head"}, up) + Line({"upperarm_r", "lowerarm_r", "hand_r"}, right - up) +
                     Line({"upperarm_l", "lowerarm_l", "hand_l", "ring_metacarpal_l", "ring_01_l",
                           "ring_02_l", "ring_03_l"},
                          left - up)) +
                Line({"thigh_l", "calf_l", "foot_l"}, left_leg) +
                Line({"thigh_r", "calf_r", "foot_r"}, right_leg),
            0));
  Pack(R"("map": {"type": "retargeter", "from": "t/skeleton", "to": "a/skeleton"})");
  Body t(Get<Skeleton>("t/skeleton")), a(Get<Skeleton>("a/skeleton"));
  t.Play(Get<Animation>("t/clip"), 0);
  a.Follow(Get<Retargeter>("map"), t);
  // The spine and each joint on the way add 20 degrees.
  for (const auto& [from, to, degrees] : {std::tuple("upperarm_l", "lowerarm_l", 40.0f),
                                          {"lowerarm_l", "hand_l", 60.0f},
                                          {"ring_01_l", "ring_02_l", 100.0f},
                                          {"ring_02_l", "ring_03_l", 120.0f}}) {
    const Float3 way = a.At(to) - a.At(from);
    EXPECT_NEAR(std::atan2(way.y, way.x) * 57.2958f, degrees, 0.2) << from;
  }
}

TEST_F(Retargeting, ABipedsNumberedFingersLeadNamedOnes) {
  const Float3 up = {0, 0.2f, 0}, down = {0, -0.4f, 0}, left = {0.2f, 0, 0};
  // Both have the same trunk and limbs. Finger 0 is the thumb, and 1 the index.
  const auto body = [&](const std::string& fingers) {
    return Line({"Spine"}, up,
                Line({"Head"}, up) + Line({"RightArm", "RightForeArm", "RightHand"}, -left) +
                    Line({"LeftArm", "LeftForeArm", "LeftHand"}, left, fingers)) +
           Line({"LeftUpLeg", "LeftLeg", "LeftFoot"}, down + left / 9) +
           Line({"RightUpLeg", "RightLeg", "RightFoot"}, down - left / 9);
  };
  Write("project/biped.bvh",
        Bvh(body(Line({"Bip01_L_Finger1", "Bip01_L_Finger11", "Bip01_L_Finger12"}, left) +
                 Line({"Bip01_L_Finger0", "Bip01_L_Finger01", "Bip01_L_Finger0Nub"}, up)),
            10));
  Write("project/named.bvh", Bvh(body(Line({"thumb_01_l", "thumb_02_l"}, left) +
                                      Line({"index_01_l", "index_02_l", "index_03_l"}, left)),
                                 0));
  Pack(R"("map": {"type": "retargeter", "from": "biped/skeleton", "to": "named/skeleton"})");
  Body biped(Get<Skeleton>("biped/skeleton")), named(Get<Skeleton>("named/skeleton"));
  biped.Play(Get<Animation>("biped/clip"), 0);
  named.Follow(Get<Retargeter>("map"), biped);
  // The hand is turned by 40 degrees, and each joint adds 10. The thumb starts at right angles.
  for (const auto& [from, to, degrees] : {std::tuple("thumb_01_l", "thumb_02_l", 140.0f),
                                          {"index_01_l", "index_02_l", 50.0f},
                                          {"index_02_l", "index_03_l", 60.0f}}) {
    const Float3 way = named.At(to) - named.At(from);
    EXPECT_NEAR(std::atan2(way.y, way.x) * 57.2958f, degrees, 0.2) << from;
  }
}

TEST_F(Retargeting, ValuesAreCopiedByNameBakedAndLive) {
  WriteGiant();
  // Two times; both weights at each; and a triangle, which is also each morph target.
  const float numbers[] = {0, 1, 0.1f, 0.2f, 0.9f, 0.6f, 0, 0, 0, 1, 0, 0, 0, 1, 0};
  Write("project/face.bin", {reinterpret_cast<const char*>(numbers), sizeof(numbers)});
  Write("project/face.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"name": "hips", "mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 2}, "targets": [{"POSITION": 2}, {"POSITION": 2}]}]}],
    "animations": [{"name": "smile", "samplers": [{"input": 0, "output": 1}],
                    "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}],
    "buffers": [{"uri": "face.bin", "byteLength": 60}], "bufferViews": [{"buffer": 0, "byteLength": 60}],
    "accessors": [
      {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
      {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 4, "type": "SCALAR"},
      {"bufferView": 0, "byteOffset": 24, "componentType": 5126, "count": 3, "type": "VEC3",
       "min": [0, 0, 0], "max": [1, 1, 0]}]})");
  Pack(R"("more": {"type": "channels", "extends": "giant/channels",
                   "channels": {"hips/1": "weight", "glow": "float", "blush": "weight"}},
      "giant": {"import": {"channels": "more"}},
      "baked": {"type": "retarget", "clip": "face/smile", "to": "giant/skeleton"},
      "map": {"type": "retargeter", "from": "face/skeleton", "to": "giant/skeleton"})");
  Body face(Get<Skeleton>("face/skeleton")), baked(Get<Skeleton>("giant/skeleton"));
  Body live(&baked.skeleton);
  face.Play(Get<Animation>("face/smile"), kSecond / 2);
  baked.Play(Get<Animation>("baked"), kSecond / 2);
  live.Follow(Get<Retargeter>("map"), face);
  for (const Body* body : {&baked, &live}) {
    for (const auto& [name, value] : {std::pair("hips/1", 0.4), {"glow", 0}, {"blush", 0}}) {
      const int channel = body->skeleton.channels().Find(Id(name));
      ASSERT_GE(channel, 0);
      EXPECT_NEAR(body->pose.GetValue(channel), value, 0.002) << name;
    }
  }
  EXPECT_NE(ErrorOf(R"("a": {"type": "retarget", "clip": "giant/clip", "to": "face/character"})")
                .find("Name that character's skeleton: '/face/skeleton'."),
            std::string::npos);
}

TEST_F(Retargeting, JointsTurnAsTheirLeadersDoInAnyPoseWithTheSameBitsOnEveryTarget) {
  WriteGiant();
  // The claw follows a joint on another branch.
  Pack(ToGiant(R"(, "joints": {"claw": "leg"})"));
  Body source(Get<Skeleton>("still/skeleton")), giant(Get<Skeleton>("giant/skeleton"));
  std::mt19937 random(7);
  const auto number = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
  for (int round = 0; round < 200; ++round) {
    for (int channel = 0; channel < source.pose.shape().transform_count; ++channel) {
      Transform local = source.pose.GetTransform(channel);
      local.rotation = Normalize(Quaternion{number(), number(), number(), number()});
      ASSERT_OK(source.pose.SetTransform(channel, local));
    }
    source.Update();
    giant.Follow(Get<Retargeter>("map"), source);
    for (const auto& [joint, leader] :
         {std::pair("hips", "hips"), {"arm", "arm"}, {"claw", "leg"}}) {
      for (size_t axis = 0; axis < 3; ++axis) {
        ASSERT_LT(Distance(giant.Of(joint).columns[axis], source.Of(leader).columns[axis]), 1e-5);
      }
    }
    const std::vector<Matrix> first = giant.model;
    ForEachSimdTarget([&] {
      giant.Follow(Get<Retargeter>("map"), source);
      ASSERT_TRUE(giant.model == first);
    });
  }
}

TEST_F(Retargeting, EachSidesReferencePoseMayBeAFrameOfAClip) {
  WriteGiant();
  Clip("raise", 1, [](double t) { return Stance{.arm = 60 * t}; });
  Pack(ToGiant(
      R"(, "from_pose": {"clip": "raise/clip", "time": 0.5}, "to_pose": {"clip": "giant/clip"})"));
  Body source(Get<Skeleton>("still/skeleton")), giant(Get<Skeleton>("giant/skeleton"));
  source.Play(Get<Animation>("raise/clip"), kSecond);
  giant.Follow(Get<Retargeter>("map"), source);
  // 30 degrees beyond the reference, where the giant's arm is at 90.
  EXPECT_LT(Distance(giant.At("claw") - giant.At("arm"), Float3{-0.5f, 0.866025f, 0}), 1e-3);
}

TEST_F(Retargeting, BakedAndLiveActorsKeepTheClipsKeysAndScaleItsRootMotion) {
  WriteGiant();
  Clip("go", 2, [](double t) { return Stance{.z = t, .arm = 20 * t}; });
  Pack(ToGiant(R"(, "joints": {"claw": "hand"})") + R"(,
      "go/clip": {"from": 1, "loop": true, "root_motion": {"joint": "hips"}, "sync_points": [0.5],
                  "events": [{"name": "step", "time": 0.25}]},
      "baked": {"type": "retarget", "clip": "go/clip", "to": "giant/skeleton", "joints": {"claw": "hand"}},
      "level": {"type": "scene", "actors": [
        {"skeleton": "giant/skeleton", "controller": "go/clip", "retargeter": "map"},
        {"skeleton": "giant/skeleton", "controller": "baked"}]})");
  ASSERT_FLOAT_EQ(Get<Retargeter>("map")->scale(), 2);
  EXPECT_EQ(Get<Animation>("baked")->sync_points()[0], kSecond / 2);
  const AssetId giant = Id("giant/skeleton");
  for (const bool is_live : {false, true}) {
    Actor actor =
        Make(is_live ? "go/clip" : "baked", {.body = giant, .retargeter = is_live ? Id("map") : 0});
    EXPECT_EQ(Spell(Step(actor, kFrame, 90), {"step"}), "step step");
    EXPECT_NEAR(actor.location().z, 3, 1e-3);
    EXPECT_LT(Distance(PlaceOf(actor, 3), Float3{0.866025f, 3.5f, 0}), 1e-3);
  }

  Stage stage(allocator_, loader_);
  ASSERT_OK(stage.Open(Id("level")));
  ASSERT_OK(stage.Update({}, kSecond / 2, scratch_));
  for (Actor* actor : stage.actors()) EXPECT_NEAR(actor->location().z, 1, 1e-3);
}

TEST_F(Retargeting, PosesAndBodiesWithOtherChannelsAreRefused) {
  WriteGiant();
  Pack(ToGiant());
  const Body source(Get<Skeleton>("still/skeleton")), giant(Get<Skeleton>("giant/skeleton"));
  const auto* map = Get<Retargeter>("map");
  EXPECT_EQ((RetargetJob{nullptr, source.pose, giant.pose}.Run().code()),
            StatusCode::kInvalidArgument);
  EXPECT_EQ((RetargetJob{map, source.pose, {}}.Run().code()), StatusCode::kInvalidArgument);
  EXPECT_EQ((RetargetJob{map, giant.pose, source.pose}.Run().code()), StatusCode::kMismatch);
  Blueprint blueprint(allocator_, loader_);
  EXPECT_EQ(blueprint.Bind({.body = Id("still/skeleton"), .retargeter = Id("map")}).code(),
            StatusCode::kMismatch);
}

TEST_F(Retargeting, MistakesAreExplainedAtPackTime) {
  WriteGiant();
  const std::string baked =
      R"("b": {"type": "retarget", "clip": "still/clip", "to": "giant/skeleton"})";
  const std::pair<std::string, const char*> cases[] = {
      {ToGiant(R"(, "joints": {"clow": "hand"})"), "Did you mean 'claw'?"},
      {ToGiant(R"(, "joints": {"claw": "paw"})"), "the source has no joint 'paw'"},
      {ToGiant(R"(, "joints": {"hips": "", "arm": ""})"), "no joints share a name"},
      {ToGiant(R"(, "from_pose": {"clip": "still/clip", "time": 9})"), "is only 1 s long"},
      {ToGiant(R"(, "from_floor": 0)"), "'from_floor' has no effect"},
      {R"("hero": {"type": "character", "skeleton": "giant/skeleton"},
          "b": {"type": "retarget", "clip": "still/clip", "to": "hero"})",
       "Name that character's 'skeleton'."},
      {R"("s": {"type": "scene", "actors": [{"skeleton": "giant/skeleton", "controller": "still/clip"}]})",
       "give the actor a 'retargeter'"},
      {baked + R"(, "c": {"type": "animation", "clip": "b"})", "retarget last"},
      {baked + R"(, "still/clip": {"additive": {"rest": true}})", "additive clip cannot be baked"},
      {ToGiant() + R"(, "s": {"type": "scene", "actors": [{"skeleton": "giant/skeleton",
           "controller": "giant/clip", "retargeter": "map"}]})",
       "other channels than the 'from'"}};
  for (const auto& [assets, words] : cases) {
    const std::string error = ErrorOf(assets);
    EXPECT_NE(error.find(words), std::string::npos) << words << " is not in: " << error;
  }
}

}  // namespace
}  // namespace sinew::testing
