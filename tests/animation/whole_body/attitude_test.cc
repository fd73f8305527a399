#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/tests/animation/whole_body/people.h"
#include "sinew/tests/support/contains.h"

namespace sinew::testing {
namespace {

constexpr float kDegree = kPi / 180;

constexpr char kMoods[] = R"(
    "mood": {"type": "attitude", "skeleton": "person/skeleton", "postures": {
        "proud": {"weight": "proud"}, "tired": {"weight": "tired"}, "afraid": {"weight": "afraid"}}},
    "bow": {"type": "attitude", "skeleton": "person/skeleton", "postures": {
        "bow": {"joints": {"spine": {"turn": [30, 0, 0]}}}}})";

class AttitudeOfEach : public PeopleTest, public ::testing::WithParamInterface<int> {
 protected:
  void SetUp() override {
    if (!Bring(person_)) GTEST_SKIP() << "no test data";
    Pack(kMoods);
  }

  int Find(const std::string& joint) const { return skeleton().FindJoint(HashName(joint)); }

  const Person& person_ = People()[GetParam()];
};

INSTANTIATE_TEST_SUITE_P(People, AttitudeOfEach, ::testing::Range(0, 3),
                         [](const auto& info) { return People()[info.param].name; });

TEST_P(AttitudeOfEach, FeetStayWhereTheMotionHasThemInAnyMix) {
  Chance chance(1);
  for (const std::string& clip : person_.clips) {
    for (const Float3 scale : {Float3{1, 1, 1}, {-2, 2, 2}}) {
      Actor plain = MakeWith("", "person/" + clip), moody = MakeWith("mood", "person/" + clip);
      for (Actor* actor : {&plain, &moody}) ASSERT_OK(actor->SetJointScale(0, scale));
      for (int frame = 0; frame < 60; ++frame) {
        for (const char* mood : {"proud", "tired", "afraid"})
          ASSERT_OK(moody.SetParameter(HashName(mood), chance.Between(-1, 1.5f)));
        Step(plain);
        Step(moody);
        for (const std::string& foot : {person_.ends[2], person_.ends[3]}) {
          ASSERT_LT(Distance(Where(moody, foot), Where(plain, foot)), 1e-4f)
              << clip << " " << frame;
          ASSERT_LT(TurnBetween(moody.model()[Find(foot)], plain.model()[Find(foot)]),
                    0.1f * kDegree)
              << clip << " " << frame;
        }
      }
    }
  }
}

TEST_P(AttitudeOfEach, TheProudLookUpTheTiredDroopAndTheAfraidCrouch) {
  const Figure rest(skeleton());
  const auto feel = [&](const char* mood) {
    Actor actor = MakeWith("mood");
    EXPECT_OK(actor.SetParameter(HashName(mood), 1));
    Step(actor);
    return actor;
  };
  Matrix from_rest;
  ASSERT_TRUE(Invert(rest.matrix(Find(person_.head)), &from_rest));
  const auto gaze = [&](Actor& actor) {
    return TransformVector(actor.model()[Find(person_.head)] * from_rest, {0, 0, 1});
  };

  Actor proud = feel("proud"), tired = feel("tired"), afraid = feel("afraid");
  EXPECT_GT(gaze(proud).y, 0.15f);
  EXPECT_LT(gaze(tired).y, -0.5f);
  EXPECT_GT(Where(tired, person_.head).z, rest.Place(person_.head).z + 0.1f);
  EXPECT_LT(Where(afraid, person_.hips).y, rest.Place(person_.hips).y - 0.04f);
  for (const std::string& foot : {person_.ends[2], person_.ends[3]}) {
    const int knee = skeleton().parent(Find(foot));
    EXPECT_GT(PlaceOf(afraid, knee).z, rest.Place(knee).z + 0.03f);
  }
}

TEST_P(AttitudeOfEach, ATurnIsAboutTheBodysAxesWhateverTheJoints) {
  const Figure rest(skeleton());
  Actor actor = MakeWith("bow");
  Step(actor);
  const Matrix bowed = ToMatrix(Transform{.rotation = FromAxisAngle({1, 0, 0}, 30 * kDegree)}) *
                       rest.matrix(Find(person_.head));
  EXPECT_LT(TurnBetween(actor.model()[Find(person_.head)], bowed), 1e-4f);
}

class Attitude : public PeopleTest {};

TEST_F(Attitude, PosturesAddByTheirWeightsAndTurnWithTheBody) {
  PackMadeUp(R"("mix": {"type": "attitude", "weight": 0.5, "pelvis": "Hips", "postures": {
      "shy": {"weight": "shy", "joints": {"Hips": {"offset": [0, 0, -0.4]}, "Neck": {"turn": [80, 0, 0]}}},
      "keen": {"weight": 0.25, "joints": {"Neck": {"turn": [80, 0, 0]}}}}})");
  Actor plain = MakeWith("", "person/clip"), actor = MakeWith("mix", "person/clip");
  ASSERT_OK(actor.SetParameter(HashName("shy"), 0.5f));
  Step(plain, kSecond);
  Step(actor, kSecond);
  EXPECT_LT(Distance(Where(actor, "Hips"), {-0.1f, 1, 0}), 1e-4f);  // By now it faces +X.
  const int neck = skeleton().FindJoint(HashName("Neck"));
  EXPECT_LT(TurnBetween(actor.model()[neck],
                        plain.model()[neck] * ToMatrix(Transform{.rotation = FromAxisAngle(
                                                                     {1, 0, 0}, 30 * kDegree)})),
            1e-3f);
}

TEST_F(Attitude, KneesBendUnderALoweredPelvisAndHoldDownARaisedOne) {
  PackMadeUp(R"("legs": {"type": "attitude", "pelvis": "Hips",
      "legs": [{"hip": "LeftUpLeg", "knee": "LeftLeg", "foot": "LeftFoot", "hinge": [1, 0, 0]}],
      "postures": {"low": {"weight": "low", "joints": {"Hips": {"offset": [0, -0.18, 0]}}},
                   "high": {"weight": "high", "joints": {"Hips": {"offset": [0, 0.5, 0]}}}}})");
  Actor actor = MakeWith("legs");
  ASSERT_OK(actor.SetParameter(HashName("low"), 1));
  Step(actor);
  EXPECT_LT(Distance(Where(actor, "LeftLeg"), {0.1f, 0.41f, 0.27f}), 1e-4f);  // 3, 4, 5.
  ASSERT_OK(actor.SetParameter(HashName("high"), 1));
  Step(actor);
  EXPECT_LT(Distance(Where(actor, "Hips"), {0, 1, 0}), 1e-4f);
}

TEST_F(Attitude, NoWeightAndBadArgumentsChangeNothing) {
  PackMadeUp("");
  const Figure rest(skeleton());
  PostureJoint part;
  PostureLeg leg;
  AttitudeJob job;
  const std::function<void()> changes[] = {[&] { job.weight = 0; },
                                           [&] { job.weight = 2; },
                                           [&] { job.body.model = {}; },
                                           [&] { job.pelvis = kNoJoint; },
                                           [&] { part.joint = 99; },
                                           [&] { part.turn.x = NAN; },
                                           [&] { leg.knee = rest.Find("RightLeg"); }};
  for (const auto& change : changes) {
    Figure figure = rest;
    part = {0, {1, 0, 0}, {0, -0.1f, 0}};
    leg = {rest.Find("LeftUpLeg"), rest.Find("LeftLeg"), rest.Find("LeftFoot")};
    job = {.body = figure.body(), .posture = {&part, 1}, .pelvis = 0, .legs = {&leg, 1}};
    change();
    EXPECT_EQ(job.Run().code(),
              &change == changes ? StatusCode::kOk : StatusCode::kInvalidArgument);
    EXPECT_TRUE(figure.HasThePoseOf(rest));
  }
}

TEST_F(Attitude, StaysFiniteForAnyPosture) {
  PackMadeUp("");
  Chance chance(5);
  for (int i = 0; i < 500; ++i) {
    Figure figure = AnyFrame(People()[0], chance, {1, static_cast<float>(i % 3 - 1), 1});
    const Float3 box = Float3{1, 1, 1} * std::pow(10.0f, chance.Between(-40, 8.9f));
    const PostureJoint part = {static_cast<int>(chance.Below(19)), chance.Within(box),
                               chance.Within(box)};
    const PostureLeg leg = {figure.Find("LeftUpLeg"), figure.Find("LeftLeg"),
                            figure.Find("LeftFoot")};
    ASSERT_OK(
        (AttitudeJob{.body = figure.body(), .posture = {&part, 1}, .pelvis = 0, .legs = {&leg, 1}}
             .Run()));
    ASSERT_TRUE(figure.IsInStep()) << i;
  }
}

TEST_F(Attitude, ThePackerSaysWhatIsWrong) {
  const auto refusal = [&](const std::string& fields) {
    return Refusal(R"("mood": {"type": "attitude", )" + fields + "}");
  };
  EXPECT_TRUE(Contains(refusal(R"("postures": {})"), "'postures' is empty"));
  EXPECT_TRUE(
      Contains(refusal(R"("postures": {"proud": {}})"), "give a 'skeleton' that is a humanoid's"));
  EXPECT_TRUE(Contains(refusal(R"("skeleton": "person/skeleton", "postures": {"smug": {}})"),
                       "no posture 'smug' is built in"));
  EXPECT_TRUE(Contains(
      refusal(
          R"("postures": {"a": {"joints": {}}}, "legs": [{"hip": "a", "knee": "b", "foot": "c"}])"),
      "need a 'pelvis'"));
  EXPECT_TRUE(Contains(refusal(R"("skeleton": "person/skeleton", "postures": {"proud": {}},
      "legs": [{"hip": "LeftUpLeg", "knee": "RightLeg", "foot": "RightFoot"}])"),
                       "'RightLeg' is not below 'LeftUpLeg'"));
}

}  // namespace
}  // namespace sinew::testing
