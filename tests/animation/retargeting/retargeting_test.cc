#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/animation/actors/stage.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/base/simd/target.h"
#include "sinew/tests/animation/actors/world.h"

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
      worst = std::max(worst, Angle(RotationBetween(way(a, of_a), way(b, of_b))) * 57.2958f);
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

  std::string ErrorOf(const std::string& assets) {
    try {
      Pack(assets);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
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
        worst = std::max({worst, WorstLimbDegrees(source, kCmu, baked, to),
                          WorstLimbDegrees(source, kCmu, live, to)});
        lifts.push_back(FootLift(baked, rest, to));
        live_lifts.push_back(FootLift(live, rest, to));
      }
      std::ranges::sort(lifts);
      std::ranges::sort(live_lifts);
      std::printf("%s: %.3f degrees; lift %.4f to %.4f m, and live %.4f to %.4f m\n", name.c_str(),
                  worst, lifts[0], lifts.back(), live_lifts[0], live_lifts.back());
      EXPECT_LT(worst, 5);
      EXPECT_GT(lifts[0], -0.001);
      EXPECT_LT(lifts[lifts.size() / 20], 0.002);
      EXPECT_NEAR(live_lifts[lifts.size() / 10], 0, 0.03);
      if (clip == "walk") EXPECT_LT(lifts.back(), 0.015);  // A walker never leaves the ground.
    }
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

TEST_F(Retargeting, JointsTurnAsTheirLeadersDoInAnyPoseWithTheSameBitsOnEveryTarget) {
  WriteGiant();
  // The claw follows a joint on another branch.
  Pack(ToGiant(R"(, "joints": {"claw": "leg"})"));
  Body source(Get<Skeleton>("still/skeleton")), giant(Get<Skeleton>("giant/skeleton"));
  std::mt19937 random(7);
  const auto number = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
  const SimdTarget usual = ActiveSimdTarget();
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
    for (const SimdTarget target : kSimdTargets) {
      if (!SetSimdTarget(target).ok()) continue;
      giant.Follow(Get<Retargeter>("map"), source);
      ASSERT_TRUE(giant.model == first);
    }
    ASSERT_OK(SetSimdTarget(usual));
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
