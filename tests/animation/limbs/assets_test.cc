// Two-bone IK and aim as assets, and so the way of any transformation from sinew.json to a pose.

#include <string>

#include "sinew/animation/actors/stage.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/contains.h"

namespace sinew::testing {
namespace {

constexpr char kAssets[] = R"(
  "reach": {"type": "two_bone_ik", "joints": ["hips", "spine", "hand"], "target": "goal", "space": "world",
            "weight": "grip"},
  "point": {"type": "aim", "joint": "leg", "forward": [1, 0, 0], "target": [0, 9, 0]},
  "legs": {"type": "mask", "skeleton": "still/skeleton", "joints": {"leg": 1}},
  "level": {"type": "scene", "actors": [{"skeleton": "still/skeleton", "transformations": ["point"]},
      {"skeleton": "still/skeleton", "position": [10000, 0, 0], "yaw": 90, "transformations": ["reach", "point"],
       "parameters": {"goal": [10000.25, 1.5, 0.5], "grip": 1}}]})";

using Transformations = World;

TEST_F(Transformations, RunInOrderOnEachActorOfAScene) {
  Pack(kAssets);
  Stage stage(allocator_, loader_);
  ASSERT_OK(stage.Open(Id("level")));
  ASSERT_OK(stage.Update({}, kFrame, scratch_));
  Actor &idler = *stage.actors()[0], &reacher = *stage.actors()[1];
  EXPECT_NEAR(AngleOf(idler, kLeg), 90, 1e-3);
  EXPECT_LT(Distance(PlaceOf(idler, kHand), {0.5f, 1.5f, 0}), 1e-6);
  EXPECT_LT(Distance(PlaceOf(reacher, kHand), {-0.5f, 1.5f, 0.25f}), 1e-4);
  const Float3 way = Normalize(Float3{0, 9, 0} - PlaceOf(reacher, kLeg));
  EXPECT_LT(Distance(Xyz(reacher.model()[kLeg].columns[0]), way), 1e-5);

  ASSERT_OK(reacher.SetParameter(Id("grip"), -3));
  ASSERT_OK(stage.Update({}, kFrame, scratch_));
  EXPECT_LT(Distance(PlaceOf(reacher, kHand), {0.5f, 1.5f, 0}), 1e-6);
}

TEST_F(Transformations, RunApartAndRestWhereTheirJointsAreDropped) {
  Pack(kAssets);
  const AssetId details[] = {Id("legs")}, transformations[] = {Id("reach"), Id("point")};
  Actor actor = Make("still/clip", {.details = details, .transformations = transformations});
  ASSERT_OK(actor.SetParameter(Id("goal"), {0, 1.2f, 0.6f}));
  ASSERT_OK(actor.SetParameter(Id("grip"), 1));
  Pose pose;
  ASSERT_OK(actor.Evaluate(scratch_, &pose));
  ASSERT_OK(actor.Correct(pose, scratch_));
  ASSERT_OK(actor.ToModel(pose));
  EXPECT_LT(Distance(PlaceOf(actor, kHand), {0, 1.2f, 0.6f}), 1e-4);
  EXPECT_EQ(actor.Correct({}, scratch_).code(), StatusCode::kInvalidArgument);

  ASSERT_OK(actor.SetDetail(1));
  Step(actor);
  EXPECT_LT(Distance(PlaceOf(actor, kHand), {0.5f, 1.5f, 0}), 1e-3);
  EXPECT_NEAR(AngleOf(actor, kLeg), 90, 0.05);
}

TEST_F(Transformations, AWarpsTargetIsCarriedWithTheActor) {
  Pack(kAssets);
  Actor actor = Make("still/clip");
  ASSERT_OK(actor.Warp({0, 0, 2}, kSecond, scratch_));
  ASSERT_OK(actor.Carry({5000, 0, 0, FromAxisAngle({0, 1, 0}, static_cast<float>(kPi / 2))}));
  Step(actor, kFrame, 60);
  EXPECT_NEAR(actor.location().x, 5002, 1e-4);
  EXPECT_NEAR(YawOf(actor.location()), 90, 1e-3);
}

TEST_F(Transformations, ThatDoNotFitAreRefusedWhenPackedOrBound) {
  const auto scene = [](const std::string& joints) {
    return R"("ik": {"type": "two_bone_ik", "target": [0, 0, 0], "joints": )" + joints + R"(},
        "level": {"type": "scene", "actors": [{"skeleton": "still/skeleton", "transformations": ["ik"]}]})";
  };
  const std::string misspelt = ErrorOf(scene(R"(["spine", "arm", "hnad"])"));
  EXPECT_TRUE(Contains(misspelt, "sinew.json:1: error: 'level': "));
  EXPECT_TRUE(Contains(misspelt, "'ik' does not fit: 'still/skeleton' has no joint 'hnad'"));
  EXPECT_TRUE(Contains(ErrorOf(scene(R"(["spine", "arm", "leg"])")), "'leg' is not below 'arm'"));
  EXPECT_TRUE(Contains(ErrorOf(scene(R"(["spine", "arm"])")), "needs three names"));
  EXPECT_TRUE(Contains(
      ErrorOf(
          R"("a": {"type": "aim", "joint": "head", "target": "t", "skeleton": "still/skeleton"})"),
      "has no joint 'head'"));
  EXPECT_TRUE(Contains(ErrorOf(R"("a": {"type": "aim", "joint": "arm", "target": [1, 2]})"),
                       "three numbers"));
  EXPECT_TRUE(Contains(
      ErrorOf(R"("a": {"type": "aim", "joint": "arm", "target": "t", "forward": [0, 0, 0]})"),
      "no length"));

  Pack(R"("a": {"type": "aim", "joint": "head", "target": "t"},
          "b": {"type": "two_bone_ik", "joints": ["hand", "arm", "spine"], "target": "t"})");
  Blueprint blueprint(allocator_, loader_);
  for (const AssetId id : {Id("a"), Id("b")}) {
    EXPECT_EQ(blueprint.Bind({.body = Id("still/skeleton"), .transformations = {&id, 1}}).code(),
              StatusCode::kMismatch);
  }
}

TEST_F(Transformations, ThatDoNotFitAreReportedInTheirOwnFile) {
  Write("project/rigs/sinew.json", R"({"assets": {

      "gun": {"type": "aim", "joint": "head", "target": [0, 0, 1]}}})");
  EXPECT_TRUE(Contains(ErrorOf(R"("level": {"type": "scene", "actors": [
                           {"skeleton": "still/skeleton", "transformations": ["rigs/gun"]}]})"),
                       "rigs/sinew.json:3: error: 'level': 'rigs/gun' does not fit"));
}

TEST_F(Transformations, AnAimsUpMustNotLieAlongItsForwardIfItIsUsed) {
  const auto error_of = [&](const std::string& keys) {
    return ErrorOf(R"("a": {"type": "aim", "joint": "arm", "target": [0, 0, 1], )" + keys + "}");
  };
  for (const char* keys : {R"("forward": [0, -2, 0], "pole": "sky")", R"("up": [0, 0.001, 1])"}) {
    EXPECT_TRUE(Contains(error_of(keys), "'forward' is parallel to 'up'"));
  }
  EXPECT_TRUE(Contains(error_of(R"("up": [0, 0, 0])"), "'up' has no length"));
  EXPECT_EQ(error_of(R"("forward": [0, 1, 0])"), "");
}

TEST_F(Transformations, ASceneMustGiveATargetThreeNumbers) {
  const auto scene = [](const std::string& keys) {
    return R"("gun": {"type": "aim", "joint": "arm", "target": "foe", "pole": "sky", "weight": "keen"},
        "level": {"type": "scene", "actors": [{"skeleton": "still/skeleton", "transformations": ["gun"], )" +
           keys + "}]}";
  };
  const auto warnings_of = [&](const std::string& keys) {
    Pack(scene(keys));
    return warnings_;
  };
  EXPECT_TRUE(Contains(ErrorOf(R"("a": {"type": "aim", "joint": "arm", "target": 1})"), "three"));
  EXPECT_TRUE(Contains(ErrorOf(scene(R"("parameters": {"foe": 1})")),
                       "sinew.json:2: error: 'level': 'foe' is a single number"));
  EXPECT_TRUE(Contains(warnings_of(R"("parameters": {"keen": 1})"),
                       "has the target 'foe', which nothing sets"));
  EXPECT_TRUE(Contains(warnings_of(R"("bindings": [{"parameter": "foe", "input": "mouse.x"}])"),
                       "binds 'foe' to a single number"));
  for (
      const char* keys :
      {R"("parameters": {"foe": [0, 0, 1]})", R"("parameters": {"foe": 0})",
       R"("bindings": [{"parameter": "foe", "value": [0, 1, 2]}, {"parameter": "foe", "input": "mouse.x"}])"}) {
    EXPECT_EQ(warnings_of(keys), "") << keys;
  }
}

TEST_F(Transformations, ReachOnAGameCharacter) {
  if (!Borrow("kaykit/Knight.glb", "knight.glb")) GTEST_SKIP() << "no Knight.glb";
  Pack(
      R"("reach": {"type": "two_bone_ik", "joints": ["upperarm.r", "lowerarm.r", "wrist.r"], "target": [-0.3, 1, 0.3]})");
  const AssetId reach = Id("reach");
  Actor actor =
      Make("knight/Walking_A", {.body = Id("knight/character"), .transformations = {&reach, 1}});
  const int wrist = loader_.Find<Skeleton>(Id("knight/skeleton"))->FindJoint(Id("wrist.r"));
  for (int frame = 0; frame < 60; ++frame) {
    Step(actor);
    ASSERT_LT(Distance(PlaceOf(actor, wrist), {-0.3f, 1, 0.3f}), 1e-4);
  }
}

}  // namespace
}  // namespace sinew::testing
