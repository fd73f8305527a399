#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/contains.h"

namespace sinew::testing {
namespace {

// On its back, a little way off.
const Transform kFall = {{2, 0.1f, 1}, FromAxisAngle({1, 0, 0}, -kPi / 2)};

Float3 PointOf(const Location& at) { return Translation(ToMatrix(at)); }

Float3 InWorld(Actor& actor, int joint) {
  return TransformPoint(ToMatrix(actor.location()), PlaceOf(actor, joint));
}

class Ragdoll : public World {
 protected:
  Ragdoll() {
    Clip("lift", 1, [](double time) { return Stance{.arm = 90 * time}; });
    Pack(R"("doll": {"type": "ragdoll", "weight": "limp", "bodies": [
        {"joint": "arm", "position": [0.25, 0, 0], "rotation": [0, 0, 1, 1]},
        {"joint": "hips", "position": [0, 0.1, 0]}]},
        "legs": {"type": "mask", "skeleton": "still/skeleton", "joints": {"leg": 1}})");
  }

  Actor Doll(const std::string& controller = "still/clip") {
    const AssetId details[] = {Id("legs")}, ids[] = {Id("doll")};
    return Make(controller, {.details = details, .transformations = ids});
  }

  // Lays the bodies down as they are, from an actor at the origin.
  void Fell(Actor& actor) {
    Step(actor);
    BodyMotion standing[2];
    ASSERT_OK(actor.GetBodies(Id("doll"), standing));
    for (int i = 0; i < 2; ++i) {
      const Float3 at = TransformPoint(kFall, PointOf(standing[i].location));
      fallen_[i] = {at.x, at.y, at.z, kFall.rotation * standing[i].location.rotation};
    }
    ASSERT_OK(actor.SetBodies(Id("doll"), fallen_));
    ASSERT_OK(actor.SetParameter(Id("limp"), 1));
    Step(actor);
  }

  Location fallen_[2];
};

TEST_F(Ragdoll, BodiesStartWithTheAnimationsPlacesAndVelocities) {
  Actor actor = Doll("lift/clip");
  const Quaternion facing_x = FromAxisAngle({0, 1, 0}, kPi / 2);
  for (int i = 1; i <= 120; ++i) {
    ASSERT_OK(actor.SetLocation({10'000 + i / 120.0, 0, 0, facing_x}));
    Step(actor, kSecond / 240);
  }
  BodyMotion bodies[2];
  ASSERT_OK(actor.GetBodies(Id("doll"), bodies));
  const auto& [arm, hips] = bodies;
  EXPECT_NEAR(hips.location.x, 10'001, 1e-6);
  EXPECT_NEAR(hips.location.y, 1.1, 1e-6);
  EXPECT_LT(Distance(hips.velocity, {2, 0, 0}), 1e-3);
  EXPECT_LT(Length(hips.angular_velocity), 1e-3);

  // The arm is 45 degrees up along the world's -Z, and turns a quarter of a circle a second.
  const float side = 0.25f * std::sqrt(0.5f), rate = kPi / 2;
  EXPECT_NEAR(arm.location.y, 1.5 + side, 1e-4);
  EXPECT_NEAR(arm.location.z, -side, 1e-4);
  EXPECT_LT(Distance(Rotate(arm.location.rotation, {0, -0.25f, 0}), {0, side, -side}), 1e-4);
  EXPECT_LT(Distance(arm.angular_velocity, {rate, 0, 0}), 0.02);
  EXPECT_LT(Distance(arm.velocity, {2, side * rate, side * rate}), 0.01);
}

TEST_F(Ragdoll, JointsFollowTheBodiesAndLimbsKeepTheirLengths) {
  Actor actor = Doll();
  Fell(actor);
  EXPECT_LT(Distance(InWorld(actor, kHand), TransformPoint(kFall, {0.5f, 1.5f, 0})), 1e-5);
  EXPECT_LT(Distance(InWorld(actor, kLeg), TransformPoint(kFall, {0, 0.5f, 0})), 1e-5);

  fallen_[0].x += 3;  // The engine has torn the arm off.
  ASSERT_OK(actor.SetBodies(Id("doll"), fallen_));
  for (const float weight : {1.0f, 0.7f, 0.5f, 0.1f}) {
    ASSERT_OK(actor.SetParameter(Id("limp"), weight));
    Step(actor);
    EXPECT_NEAR(Distance(PlaceOf(actor, kHips), PlaceOf(actor, kArm)), 0.5, 1e-5);
    EXPECT_NEAR(Distance(PlaceOf(actor, kArm), PlaceOf(actor, kHand)), 0.5, 1e-5);
    const Float3 hips = Lerp({0, 1, 0}, TransformPoint(kFall, {0, 1, 0}), weight);
    EXPECT_LT(Distance(PlaceOf(actor, kHips), hips), 1e-5);
    EXPECT_NEAR(actor.model()[kHips].columns[1].y, std::cos(weight * kPi / 2), 1e-5);
  }
}

TEST_F(Ragdoll, TheBodyStaysWhereItFellAsTheActorMovesUnderItAndGetsUp) {
  Actor actor = Doll();
  Fell(actor);
  Float3 hand = InWorld(actor, kHand);
  ASSERT_OK(actor.SetLocation({2, 0, 0, FromAxisAngle({0, 1, 0}, 0.7f)}));
  Step(actor, kFrame, 100);
  EXPECT_LT(Distance(InWorld(actor, kHand), hand), 1e-5);

  for (int i = 59; i >= 0; --i) {
    ASSERT_OK(actor.SetParameter(Id("limp"), i / 60.0f));
    Step(actor);
    EXPECT_LT(Distance(InWorld(actor, kHand), hand), 0.04);
    hand = InWorld(actor, kHand);
  }
  EXPECT_LT(Distance(PlaceOf(actor, kHand), {0.5f, 1.5f, 0}), 1e-6);
}

TEST_F(Ragdoll, BodiesWrittenBeforeOrAfterAMoveAreInTheWorld) {
  Actor before = Doll(), after = Doll(), unposed = Doll();
  Fell(before);
  Fell(after);
  const Float3 hand = InWorld(before, kHand);
  const Location there = {-4, 1, 2, FromAxisAngle({0, 1, 0}, 2)};
  ASSERT_OK(unposed.SetParameter(Id("limp"), 1));
  ASSERT_OK(after.SetLocation(there));
  for (Actor* actor : {&before, &after, &unposed}) {
    ASSERT_OK(actor->SetBodies(Id("doll"), fallen_));
    ASSERT_OK(actor->SetLocation(there));
    Step(*actor);
    EXPECT_LT(Distance(InWorld(*actor, kHand), hand), 1e-5);
  }
}

TEST_F(Ragdoll, TheFallenPoseGoesAlongWithAnOriginShiftAndASnapshot) {
  Actor actor = Doll(), copy = Doll();
  Fell(actor);
  const Float3 hand = PlaceOf(actor, kHand);
  ASSERT_OK(actor.Carry({10'000, 0, -10'000}));
  std::vector<uint8_t> snapshot(actor.snapshot_size());
  ASSERT_OK(actor.Save(snapshot));
  ASSERT_OK(copy.Restore(snapshot));
  Step(copy);
  EXPECT_LT(Distance(PlaceOf(copy, kHand), hand), 1e-6);
  BodyMotion bodies[2];
  ASSERT_OK(copy.GetBodies(Id("doll"), bodies));
  EXPECT_NEAR(bodies[0].location.x, fallen_[0].x + 10'000, 1e-5);
  EXPECT_LT(Length(bodies[0].velocity), 1e-3);
}

TEST_F(Ragdoll, TheBodyStaysWhereItFellThroughALevelOfDetailThatDropsItsArm) {
  Actor actor = Doll();
  Fell(actor);
  ASSERT_OK(actor.SetDetail(1));
  ASSERT_OK(actor.SetLocation({2, 0, 0, FromAxisAngle({0, 1, 0}, 0.7f)}));
  Step(actor, kFrame, 3);
  EXPECT_LT(Distance(InWorld(actor, kLeg), TransformPoint(kFall, {0, 0.5f, 0})), 1e-5);
  BodyMotion bodies[2];
  EXPECT_EQ(actor.GetBodies(Id("doll"), bodies).code(), StatusCode::kFailedPrecondition);

  // The engine goes on meanwhile, and swings the arm half a turn about the vertical.
  fallen_[0].rotation = Quaternion{0, 1, 0, 0} * fallen_[0].rotation;
  ASSERT_OK(actor.SetBodies(Id("doll"), fallen_));
  Step(actor);
  ASSERT_OK(actor.SetDetail(0));
  Step(actor);
  EXPECT_LT(Distance(InWorld(actor, kHand), TransformPoint(kFall, {-0.5f, 1.5f, 0})), 1e-5);
  ASSERT_OK(actor.GetBodies(Id("doll"), bodies));
  EXPECT_EQ(bodies[0].velocity, Float3());
}

TEST_F(Ragdoll, RefusesBadCallsAndDoesNothingWithoutBodies) {
  Actor actor = Doll();
  BodyMotion two[2], three[3];
  EXPECT_EQ(Actor().GetBodies(Id("doll"), two).ok(), false);
  EXPECT_EQ(actor.GetBodies(Id("doll"), two).code(), StatusCode::kFailedPrecondition);
  EXPECT_EQ(actor.GetBodies(Id("doll"), three).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(actor.GetBodies(Id("other"), two).code(), StatusCode::kNotFound);
  const Location lost[] = {{}, {.x = std::numeric_limits<double>::quiet_NaN()}};
  EXPECT_EQ(actor.SetBodies(Id("doll"), lost).code(), StatusCode::kInvalidArgument);

  ASSERT_OK(actor.SetParameter(Id("limp"), 1));
  Step(actor);
  EXPECT_EQ(PlaceOf(actor, kHand), (Float3{0.5f, 1.5f, 0}));
}

TEST_F(Ragdoll, ThePackerSaysWhatIsWrong) {
  const auto fault_of = [&](const std::string& bodies) {
    return ErrorOf(R"("doll": {"type": "ragdoll", "bodies": [)" + bodies + "]}");
  };
  EXPECT_TRUE(Contains(fault_of(""), "needs 1 to 128 bodies"));
  EXPECT_TRUE(Contains(fault_of(R"({"joint": "arm"}, {"joint": "arm"})"), "'arm' has two bodies"));
  EXPECT_TRUE(Contains(fault_of(R"({"joint": "arm", "rotation": [0, 0, 0, 0]})"), "quaternion"));
  EXPECT_TRUE(Contains(fault_of(R"({"joint": "arm", "position": [1, 2]})"), "three numbers"));
}

}  // namespace
}  // namespace sinew::testing
