#include <cmath>
#include <numbers>
#include <random>
#include <string>

#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

constexpr double kQuarter = std::numbers::pi / 2;

// A quarter of a circle of radius 2 each second, to the left.
Stance OnCircle(double t) {
  return {.x = 2 - 2 * std::cos(t * kQuarter), .z = 2 * std::sin(t * kQuarter), .yaw = 90 * t};
}

double Apart(const Location& a, const Location& b) {
  return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

class Motion : public World {
 protected:
  void SetUp() override {
    Clip("walk", 1,
         [](double t) { return Stance{.z = 1.5 * t + 0.05 * std::sin(8 * kQuarter * t)}; });
    Clip("run", 0.625, [](double t) { return Stance{.z = 4 * t}; });
    Clip("side", 1, [](double t) { return Stance{.x = 1.5 * t}; });
    Clip("curve", 1, OnCircle);
    Clip("left", 1, [](double t) { return Stance{.yaw = 120 * t, .leg = 20}; });
    Clip("right", 1, [](double t) { return Stance{.yaw = -120 * t, .leg = -20}; });
    Clip("chop", 1, [](double t) { return Stance{.z = t, .arm = 90 * t}; });
    Pack(R"(
      "*/clip": {"loop": true, "root_motion": {"joint": "hips", "axes": "xz", "yaw": true}},
      "walk/clip": {"sync_points": [0.1, 0.6]},
      "run/clip": {"sync_points": [0.2, 0.45]},
      "slice": {"type": "animation", "clip": "curve/clip", "from": 0.25, "to": 0.75, "loop": true},
      "move": {"type": "blend_array", "parameter": "speed", "children": [
          {"controller": "still/clip", "at": 0},
          {"controller": "walk/clip", "at": 1.5}, {"controller": "run/clip", "at": 4}]},
      "veer": {"type": "blend", "children": [
          {"controller": "walk/clip", "weight": 1}, {"controller": "curve/clip", "weight": 2}]},
      "tour": {"type": "sequence", "loop": true, "children": [
          {"controller": "walk/clip"}, {"controller": "curve/clip"}]},
      "legs": {"type": "locomotion", "facing": "facing", "idle": "still/clip",
          "moves": ["walk/clip", "run/clip", "side/clip"],
          "turn_left": "left/clip", "turn_right": "right/clip"})");
  }

  // After it has had time to settle.
  Float3 VelocityOf(Actor& actor) {
    Step(actor, kFrame, 240);
    const Location start = actor.location();
    Step(actor, kFrame, 3600);
    const Location end = actor.location();
    return Float3{static_cast<float>(end.x - start.x), 0, static_cast<float>(end.z - start.z)} / 60;
  }
};

TEST_F(Motion, OfALoopMovesAndTurnsTheActorAsTheSourceDoes) {
  Actor actor = Make("curve/clip");
  for (int frame = 1; frame <= 5 * 32; ++frame) {
    Step(actor, kSecond / 32);
    const Stance source = OnCircle(frame / 32.0);
    ASSERT_LT(Apart(actor.location(), {source.x, 0, source.z}), 1e-4) << frame;
    ASSERT_NEAR(std::remainder(YawOf(actor.location()) - source.yaw, 360), 0, 1e-3);
    ASSERT_LT(Distance(PlaceOf(actor, kHand), {0.5, 1.5, 0}), 2e-4);
  }
}

TEST_F(Motion, AddsUpToTheSameHoweverTimeIsSplit) {
  std::mt19937 random(1);
  for (const char* controller : {"curve/clip", "slice", "move", "veer", "tour"}) {
    Actor whole = Make(controller), split = Make(controller);
    static_cast<void>(whole.SetParameter(Id("speed"), 2.2f));
    static_cast<void>(split.SetParameter(Id("speed"), 2.2f));
    Ticks total = 0;
    double way = 0;
    for (int i = 0; i < 700; ++i) {
      const auto step = static_cast<Ticks>(random() % (i % 50 == 0 ? 3 * kSecond : kSecond / 30));
      Step(split, step);
      way += Length(split.root_motion().translation);
      total += step;
    }
    Step(whole, total);
    EXPECT_GT(way, 20) << controller;
    EXPECT_LT(Apart(whole.location(), split.location()), 1e-4 * way) << controller;
    EXPECT_NEAR(YawOf(whole.location()), YawOf(split.location()), 1e-2) << controller;
  }
}

TEST_F(Motion, OfABlendHasTheBlendedSpeed) {
  for (const float speed : {0.f, 0.6f, 1.5f, 2.f, 2.75f, 3.9f, 4.f}) {
    Actor actor = Make("move");
    ASSERT_OK(actor.SetParameter(Id("speed"), speed));
    EXPECT_NEAR(VelocityOf(actor).z, speed, 0.005);
  }
}

TEST_F(Motion, IsTheGamesToApplyAlterOrIgnore) {
  Actor actor = Make("run/clip");
  ASSERT_OK(actor.Advance(kSecond / 4));
  EXPECT_NEAR(actor.root_motion().translation.z, 1, 1e-4);
  EXPECT_EQ(actor.location().z, 0);

  ASSERT_OK(actor.Teleport({1e6, 0, 0, FromAxisAngle({0, 1, 0}, static_cast<float>(kQuarter))}));
  ASSERT_OK(actor.Move({actor.root_motion().translation * 0.001f}));
  EXPECT_NEAR(actor.location().x, 1e6 + 0.001, 1e-6);
  EXPECT_EQ(actor.Move({{NAN, 0, 0}}).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(actor.SetLocation({0, 0, 0, {0, 0, 0, 0}}).code(), StatusCode::kInvalidArgument);
}

TEST_F(Motion, IsPredictedWithoutChangingTheActor) {
  Actor actor = Make("tour");
  RootMotion motion;
  ASSERT_OK(actor.Predict(2 * kSecond, scratch_, &motion));
  EXPECT_LT(Distance(motion.translation, {2, 0, 3.5}), 1e-3);
  EXPECT_NEAR(motion.yaw, kQuarter, 1e-4);
  Step(actor, kSecond);
  EXPECT_NEAR(actor.location().z, 1.5, 1e-3);
}

TEST_F(Motion, IsWarpedOntoATargetWithoutAJump) {
  Actor actor = Make("curve/clip");
  const Location target = {1, 0.5, 3, FromAxisAngle({0, 1, 0}, 0.5f)};
  ASSERT_OK(actor.Warp(target, kSecond, scratch_));
  for (int frame = 0; frame < 60; ++frame) {
    Step(actor);
    ASSERT_LT(Length(actor.root_motion().translation), 0.1) << frame;
  }
  EXPECT_LT(Apart(actor.location(), target), 1e-4);
  EXPECT_NEAR(YawOf(actor.location()), 0.5 * 90 / kQuarter, 1e-2);
  Step(actor, kSecond);
  EXPECT_LT(Distance(actor.root_motion().translation, {2, 0, 2}), 1e-3);
}

TEST_F(Motion, OfOneJointCanBeSampledWithinAStep) {
  Actor actor = Make("chop/clip", {.sweeps = true});
  Matrix hand;
  EXPECT_EQ(actor.SampleJoint(kHand, 0, scratch_, &hand).code(), StatusCode::kFailedPrecondition);
  Step(actor, kSecond / 4);
  Step(actor, kSecond / 2);
  for (int i = 0; i <= 16; ++i) {
    const auto t = static_cast<float>(0.25 + i / 32.0), angle = static_cast<float>(t * kQuarter);
    ASSERT_OK(actor.SampleJoint(kHand, i * kSecond / 32, scratch_, &hand));
    EXPECT_LT(Distance(Translation(hand), {std::cos(angle) / 2, 1.5f + std::sin(angle) / 2, t}),
              3e-4);
  }
  EXPECT_EQ(actor.SampleJoint(kHand, kSecond, scratch_, &hand).code(),
            StatusCode::kInvalidArgument);
  EXPECT_EQ(actor.SampleJoint(5, 0, scratch_, &hand).code(), StatusCode::kInvalidArgument);

  // A sweep ends where the game has put the actor, but does not span a teleport.
  ASSERT_OK(actor.Move({{2, 0, 0}}));
  ASSERT_OK(actor.SampleJoint(kHips, kSecond / 4, scratch_, &hand));
  EXPECT_LT(Distance(Translation(hand), {1, 1, 0.5}), 3e-4);
  ASSERT_OK(actor.Teleport({50, 0, 0}));
  ASSERT_OK(actor.SampleJoint(kHips, 0, scratch_, &hand));
  EXPECT_LT(Distance(Translation(hand), {50, 1, 0}), 3e-4);
}

TEST_F(Motion, OfLocomotionHasTheWantedVelocity) {
  for (const Float3 wanted :
       {Float3{0, 0, 0}, {0, 0, 0.4f}, {0, 0, 1.5f}, {2, 0, 2}, {-4, 0, 0}, {0, 0, -4.8f}}) {
    Actor actor = Make("legs");
    ASSERT_OK(actor.SetParameter(Id("velocity"), wanted));
    EXPECT_LT(Distance(VelocityOf(actor), wanted), 0.01) << wanted.x << ", " << wanted.z;
    const Float3 facing = Rotate(actor.location().rotation, {0, 0, 1});
    EXPECT_LT(Distance(facing, Normalize(wanted, {0, 0, 1})), 1e-3);
  }
}

TEST_F(Motion, OfLocomotionStrafesWhenGivenAFacing) {
  for (const Float3 wanted : {Float3{1.5f, 0, 0}, {1, 0, 1}}) {
    Actor actor = Make("legs");
    ASSERT_OK(actor.SetParameter(Id("velocity"), wanted));
    ASSERT_OK(actor.SetParameter(Id("facing"), {0, 0, 1}));
    EXPECT_LT(Distance(VelocityOf(actor), wanted), 0.03);
    EXPECT_NEAR(YawOf(actor.location()), 0, 1e-2);
  }
}

TEST_F(Motion, OfLocomotionTurnsOnTheSpotWithItsTurningClips) {
  for (const float side : {1.f, -1.f}) {
    Actor actor = Make("legs");
    ASSERT_OK(actor.SetParameter(Id("facing"), {side, 0, 0}));
    Step(actor, kFrame, 30);
    EXPECT_NEAR(YawOf(actor.location()), 60 * side, 0.1);
    EXPECT_NEAR(AngleOf(actor, kLeg), 20 * side, 0.5);
    Step(actor, kFrame, 60);
    EXPECT_NEAR(YawOf(actor.location()), 90 * side, 0.01);
    EXPECT_NEAR(AngleOf(actor, kLeg), 0, 0.5);
    EXPECT_LT(Apart(actor.location(), {}), 1e-3);
  }
}

}  // namespace
}  // namespace sinew::testing
