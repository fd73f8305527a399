#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <string>
#include <vector>

#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/jobs/head_tracking_job.h"
#include "sinew/tests/animation/feet_and_head/puppet.h"

namespace sinew::testing {
namespace {

constexpr Float3 kX = {1, 0, 0}, kY = {0, 1, 0}, kZ = {0, 0, 1};
constexpr float kAnkleHeight = 0.08f, kToesHeight = 0.02f;  // Of the figure.
// How much a straight leg of it shortens when its foot is moved, to keep the knee from snapping.
constexpr float kSlack = 0.02f * 2 * figure::kLegBone;

Leg LegOf(const Puppet& puppet, const std::string& side) {
  return {puppet["upperleg" + side], puppet["lowerleg" + side], puppet["foot" + side],
          puppet["toes" + side]};
}

struct Biped : Puppet {
  using Puppet::Puppet;

  void Plant(Float3 travel = {}, Ticks step = kFrame) {
    job.step = step;
    job.moved.translation = -travel;
    place += travel;
    ASSERT_OK(job.Run());
  }
  // A frame in which the pose is at rest.
  void Stand(Float3 travel = {}, Ticks step = kFrame) {
    Rest();
    Plant(travel, step);
  }
  float Clearance(const std::string& joint, int side) const {
    return Dot(At(joint) - grounds[side].point, grounds[side].normal);
  }

  Float3 place;
  Leg legs[2] = {LegOf(*this, ".l"), LegOf(*this, ".r")};
  GroundPlane grounds[2];
  FootState feet[2];
  FootPlantingJob job = {
      .body = body(), .legs = legs, .pelvis = (*this)["hips"], .grounds = grounds, .feet = feet};
};

TEST(FootPlantingJob, LeavesAPoseOnTheFloorAlone) {
  Biped biped;
  const std::vector<Matrix> before = biped.model();
  biped.Plant();
  for (size_t i = 0; i < before.size(); ++i) {
    EXPECT_LT(Distance(Translation(before[i]), Translation(biped.model()[i])), 5e-4) << i;
  }
}

TEST(FootPlantingJob, PutsBothSolesOnAnySlopeWhateverTheJointsAxes) {
  PoseRandom random(1);
  for (int round = 0; round < 40; ++round) {
    Biped biped(FigureWithOtherAxes(random));
    const float bearing = random.Between(0, 7), slope = random.Between(0, 34) * kDegree;
    for (GroundPlane& ground : biped.grounds) {
      ground = {kY * random.Between(-0.15f, 0.15f),
                {Sin(slope) * Sin(bearing), Cos(slope), Sin(slope) * Cos(bearing)}};
    }
    biped.Plant();
    for (const int i : {0, 1}) {
      const std::string side = i == 0 ? ".l" : ".r";
      EXPECT_NEAR(biped.Clearance("foot" + side, i), kAnkleHeight, 1e-4);
      EXPECT_NEAR(biped.Clearance("toes" + side, i), kToesHeight, 1e-4);
      EXPECT_GT(biped.At("lowerleg" + side).z, -1e-3) << "a knee bends backwards";
    }
    EXPECT_TRUE(biped.IsFiniteAndInStep());
  }
}

TEST(FootPlantingJob, SinksThePelvisToTheLowerFootByItsWeight) {
  for (const float weight : {0.f, 0.5f, 1.f}) {
    Biped biped;
    biped.grounds[0].point.y = -0.2f;
    biped.job.weight = weight;
    biped.Plant();
    EXPECT_NEAR(biped.At("hips").y,
                figure::kHips.y - 0.2f * weight - std::min(kSlack, 0.025f * weight), 1e-4);
    EXPECT_NEAR(biped.At("foot.l").y, kAnkleHeight - 0.2f * weight, 1e-4);
    EXPECT_NEAR(biped.At("foot.r").y, kAnkleHeight, 1e-4);
  }
}

TEST(FootPlantingJob, LimitsTheTiltAndKeepsTheToesOutOfTheHill) {
  Biped biped;
  biped.grounds[0].normal = {0, Cos(40 * kDegree), -Sin(40 * kDegree)};
  biped.job.max_tilt = 15 * kDegree;
  biped.Plant();
  EXPECT_NEAR(DegreesBetween(biped.Along("foot.l", kY), kY), 15, 0.01);
  EXPECT_NEAR(biped.Clearance("toes.l", 0), kToesHeight, 1e-4);
}

TEST(FootPlantingJob, IgnoresAbsentGroundACliffAndAWall) {
  for (const GroundPlane& ground :
       {GroundPlane{kY * 0.1f, kY, false}, {kY * -3}, {kZ * 0.01f, -kZ}}) {
    Biped biped;
    biped.grounds[0] = ground;
    biped.Plant();
    EXPECT_NEAR(biped.At("foot.l").y, kAnkleHeight, 1e-5);
    EXPECT_NEAR(biped.At("hips").y, figure::kHips.y, 1e-5);
  }
}

TEST(FootPlantingJob, EasesOntoNewGroundAlikeAtAnyRate) {
  for (const int rate : {30, 60, 120, 240}) {
    Biped biped;
    biped.Plant();
    biped.grounds[0].point.y = 0.2f;
    for (int i = 0; i < rate / 10; ++i) biped.Stand({}, kSecond / rate);
    // A critically damped spring, with a rate of 5 over the smoothing time, after 0.1 s.
    EXPECT_NEAR(biped.At("foot.l").y, kAnkleHeight + 0.2 * (1 - 3.5 * std::exp(-2.5)), 1e-4);
  }
}

TEST(FootPlantingJob, HidesAHopOfTheOriginUpAStair) {
  Biped biped;
  biped.Plant();
  for (GroundPlane& ground : biped.grounds) ground.point.y = -0.18f;
  biped.Stand(kY * 0.18f);
  EXPECT_NEAR(biped.At("hips").y + 0.18f, figure::kHips.y, 1e-4);
  EXPECT_NEAR(biped.At("foot.l").y + 0.18f, kAnkleHeight, 1e-4);
}

TEST(FootPlantingJob, RollsFromHeelToToesAndLetsGoSmoothly) {
  Biped biped;
  const auto frame = [&](float toes_up, float lift) {
    biped.Rest();
    biped.Move("hips", kY * lift);
    biped.Move("foot.l", {}, FromAxisAngle(kX, -toes_up * kDegree));
    biped.Plant(kZ * 0.004f);
    return biped.At("foot.l") + biped.place;
  };
  const Float3 heel = frame(30, 0);
  for (int degrees = 28; degrees > 14; degrees -= 2) {
    EXPECT_LT(Distance(frame(static_cast<float>(degrees), 0), heel), 1e-4);
    EXPECT_EQ(biped.feet[0].contact, FootContact::kHeel);
  }
  frame(10, 0);
  const float toes = biped.At("toes.l").z + biped.place.z;
  for (int degrees = 8; degrees >= -12; degrees -= 2) {
    frame(static_cast<float>(degrees), 0);
    EXPECT_NEAR(biped.At("toes.l").z + biped.place.z, toes, 1e-4);
    EXPECT_EQ(biped.feet[0].contact, FootContact::kToes);
  }
  float behind = biped.At("foot.l").z;
  ASSERT_LT(behind, -0.05);
  for (int i = 0; i < 60; ++i) {
    frame(0, 0.1f);
    EXPECT_EQ(biped.feet[0].contact, FootContact::kNone);
    EXPECT_NEAR(biped.At("foot.l").z, behind, 0.012);
    behind = biped.At("foot.l").z;
  }
  EXPECT_EQ(biped.feet[0].own.slip, Float3());
}

TEST(FootPlantingJob, RaisesTheHeelOfAFootThatALockHoldsBack) {
  Biped biped;
  biped.job.max_slip = 0.5f;
  for (int i = 0; i <= 30; ++i) biped.Stand(kZ * 0.01f);
  EXPECT_LT(Distance(biped.At("toes.l"), {0.09f, kToesHeight, figure::kFootToToes.z - 0.3f}), 1e-4);
  EXPECT_LT(DegreesBetween(biped.Along("toes.l", kY), kY), 0.01);
  EXPECT_GT(biped.At("foot.l").y, kAnkleHeight + 0.03f);
  // With a flat foot, the straight leg would pull the hips down by 5.5 cm.
  EXPECT_NEAR(biped.At("hips").y, figure::kHips.y - kSlack, 0.015);
}

TEST(FootPlantingJob, BreaksALockThatIsDraggedTooFarAndTakesAnother) {
  Biped biped;
  float farthest = 0;
  for (int i = 0; i < 44; ++i) {
    biped.Stand(kZ * 0.005f);
    farthest = std::max(farthest, figure::kFootToToes.z - biped.At("toes.l").z);
  }
  EXPECT_NEAR(farthest, biped.job.max_slip, 0.006);
  for (int i = 0; i < 30; ++i) biped.Stand();
  EXPECT_NEAR(biped.At("foot.l").z, 0, 0.011);
  EXPECT_EQ(biped.feet[0].contact, FootContact::kToes);
}

// Stands for a time, and checks that a foot goes over the ground only while it alone is in the air.
// Gives how high the toes rise.
float StandAndStep(Biped& biped, int rate, float seconds, float degrees_a_second = 0) {
  const auto frames = static_cast<int>(seconds * static_cast<float>(rate));
  biped.job.moved.rotation =
      FromAxisAngle(kY, -degrees_a_second * kDegree / static_cast<float>(rate));
  float highest = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const Float3 last[] = {biped.At("toes.l"), biped.At("toes.r")};
    biped.Stand({}, kSecond / rate);
    const Float3 now[] = {biped.At("toes.l"), biped.At("toes.r")};
    for (const int i : {0, 1}) {
      const Float3 move = now[i] - Rotate(biped.job.moved.rotation, last[i]);
      highest = std::max(highest, now[i].y - kToesHeight);
      EXPECT_LT(Length(move) * static_cast<float>(rate), 1.5) << "too fast at " << frame;
      if (std::hypot(move.x, move.z) < 1e-3f) continue;
      EXPECT_GT(std::max(now[i].y, last[i].y), kToesHeight + 0.005f) << "a slide at " << frame;
      EXPECT_NEAR(now[1 - i].y, kToesHeight, 1e-4) << "a hop at " << frame;
    }
  }
  return highest;
}

TEST(FootPlantingJob, StepsBackWithOneFootAtATimeOnceTheActorStands) {
  for (const int rate : {30, 60, 240}) {
    Biped biped;
    for (int i = 0; i <= 30; ++i) biped.Stand(kZ * 0.005f);
    EXPECT_LT(StandAndStep(biped, rate, 0.2f), 1e-4);
    EXPECT_NEAR(biped.At("toes.l").z, figure::kFootToToes.z - 0.15f, 1e-4);
    EXPECT_NEAR(StandAndStep(biped, rate, 0.8f), 0.06, 0.01);
    EXPECT_LT(StandAndStep(biped, rate, 1), 1e-4);
    for (const FootState& foot : biped.feet) EXPECT_EQ(foot.contact, FootContact::kToes);
    for (const char* foot : {"foot.l", "foot.r"}) EXPECT_NEAR(biped.At(foot).z, 0, 1e-4);
  }
}

TEST(FootPlantingJob, StepsRoundAsTheActorTurnsOnTheSpot) {
  Biped biped;
  const std::vector<Matrix> rest = biped.model();
  biped.Stand();
  EXPECT_GT(StandAndStep(biped, 60, 2, 90), 0.03);
  StandAndStep(biped, 60, 1);
  for (const char* toes : {"toes.l", "toes.r"})
    EXPECT_LT(Distance(biped.At(toes), Translation(rest[biped[toes]])), 0.02);
}

TEST(FootPlantingJob, TakesNoStepForALittleSlip) {
  Biped biped;
  for (int i = 0; i <= 3; ++i) biped.Stand(kZ * 0.005f);
  EXPECT_LT(StandAndStep(biped, 60, 1), 1e-4);
}

TEST(FootPlantingJob, NeitherLocksNorLetsGoInAPause) {
  Biped skimming, held;
  held.job.smoothing = 0;
  for (int i = 0; i < 20; ++i) {
    skimming.Stand(kZ * 0.05f);
    held.Stand(kZ * 0.005f);
  }
  for (int i = 0; i < 3; ++i) {
    skimming.Stand({}, 0);
    held.Stand({}, 0);
    EXPECT_EQ(skimming.feet[0].contact, FootContact::kNone);
    EXPECT_NEAR(held.At("toes.l").z, figure::kFootToToes.z - 19 * 0.005f, 1e-4);
  }
}

TEST(FootPlantingJob, LocksNoFootOfALegThatLies) {
  Biped biped;
  for (int i = 0; i < 20; ++i) {
    biped.Rest();
    biped.Move("hips", kY * (kAnkleHeight - figure::kHips.y), FromAxisAngle(kX, -90 * kDegree));
    const Float3 animated = biped.At("foot.l");
    ASSERT_NEAR(animated.y, kAnkleHeight, 0.01);
    biped.Plant(kX * 0.005f);
    EXPECT_EQ(biped.feet[0].contact, FootContact::kNone);
    EXPECT_NEAR(biped.At("foot.l").x, animated.x, 1e-4);
  }
}

TEST(FootPlantingJob, LocksNoFootThatSkimsTheGroundOrMayNotSlip) {
  Biped fast, unlocked;
  unlocked.job.max_slip = 0;
  for (int i = 0; i < 10; ++i) {
    fast.Stand(kZ * 0.05f);
    unlocked.Stand(kZ * 0.005f);
  }
  EXPECT_NEAR(fast.At("foot.l").z, 0, 1e-5);
  EXPECT_NEAR(unlocked.At("foot.l").z, 0, 1e-5);
}

TEST(FootPlantingJob, PlantsSixLegsWithoutToes) {
  packer::RawSkeleton raw = {{{"body", -1, {kY * 0.5f}}}};
  for (int i = 0; i < 6; ++i) {
    const Float3 out = {Sin(static_cast<float>(i)), 0, Cos(static_cast<float>(i))};
    const std::string name = std::to_string(i);
    raw.joints.push_back({"hip" + name, 0, {out * 0.2f}});
    raw.joints.push_back({"knee" + name, 3 * i + 1, {out * 0.3f + kY * 0.1f}});
    raw.joints.push_back({"tip" + name, 3 * i + 2, {out * 0.1f - kY * 0.6f}});
  }
  const Puppet beetle(raw);
  Leg legs[6];
  GroundPlane grounds[6];
  FootState feet[6];
  for (int i = 0; i < 6; ++i) {
    legs[i] = {3 * i + 1, 3 * i + 2, 3 * i + 3};
    grounds[i].point.y = 0.05f * static_cast<float>(i - 4);
  }
  ASSERT_OK(
      FootPlantingJob(
          {.body = beetle.body(), .legs = legs, .pelvis = 0, .grounds = grounds, .feet = feet})
          .Run());
  for (int i = 0; i < 6; ++i) {
    EXPECT_NEAR(beetle.At("tip" + std::to_string(i)).y, grounds[i].point.y, 1e-4);
    EXPECT_EQ(feet[i].contact, FootContact::kHeel);
  }
}

TEST(FootPlantingJob, RefusesBadArgumentsAndChangesNothing) {
  const std::function<void(Biped&)> faults[] = {
      [](Biped& b) { b.job.body.skeleton = nullptr; },
      [](Biped& b) { b.job.feet = b.job.feet.subspan(1); },
      [](Biped& b) { b.job.grounds = b.job.grounds.subspan(1); },
      [](Biped& b) { b.job.pelvis = b["head"]; },
      [](Biped& b) { b.legs[1].knee = b.legs[0].knee; },
      [](Biped& b) { b.legs[1].toes = 1000; },
      [](Biped& b) { b.legs[1].ankle_height = NAN; },
      [](Biped& b) { b.grounds[1].normal = {}; },
      [](Biped& b) { b.job.step = -1; },
      [](Biped& b) { b.job.max_slip = -1; },
      [](Biped& b) { b.job.moved.translation.x = INFINITY; },
      [](Biped& b) { b.job.weight = 2; }};
  for (const auto& fault : faults) {
    Biped biped;
    biped.grounds[0].point.y = 0.1f;
    const std::vector<Matrix> before = biped.model();
    fault(biped);
    EXPECT_EQ(biped.job.Run().code(), StatusCode::kInvalidArgument);
    EXPECT_TRUE(biped.model() == before);
    EXPECT_EQ(biped.feet[0].contact, FootContact::kNone);
  }
}

struct Watcher : Puppet {
  using Puppet::Puppet;

  // A frame from the rest pose. It gives the way that the head then faces.
  Float3 Look(Float3 target, Ticks step = kFrame) {
    Rest();
    job.target = target;
    job.step = step;
    EXPECT_OK(job.Run());
    return Facing("head");
  }
  Float3 Facing(const std::string& joint) const {
    Matrix inverse;
    EXPECT_TRUE(Invert(rest[(*this)[joint]], &inverse));
    return Along(joint, TransformVector(inverse, kZ));
  }
  float YawOf(const std::string& joint) const {
    return Atan2(Facing(joint).x, Facing(joint).z) / kDegree;
  }
  Float3 Towards(float yaw, float pitch = 0) const {
    const Float3 way = {Sin(yaw * kDegree), Tan(pitch * kDegree), Cos(yaw * kDegree)};
    return Translation(rest[joints[2]]) + Normalize(way) * 1000;
  }

  std::vector<Matrix> rest = model();
  int joints[3] = {(*this)["chest"], (*this)["neck"], (*this)["head"]};
  GazeState state;
  HeadTrackingJob job = {.body = body(), .joints = joints, .smoothing = 0, .state = &state};
};

TEST(HeadTrackingJob, LooksAtATargetWithinItsLimitsWhateverTheJointsAxes) {
  PoseRandom random(2);
  for (int round = 0; round < 40; ++round) {
    Watcher watcher(FigureWithOtherAxes(random));
    watcher.job.limits_from = round % 2 == 0 ? GazeLimits::kFromBody : GazeLimits::kFromPose;
    watcher.job.offset = random.Vector(-1, 1);
    watcher.job.target = {random.Between(-1, 1), random.Between(1.2f, 2), random.Between(1, 2)};
    watcher.Move("spine", {}, Nlerp({}, random.Rotation(), 0.1f));
    watcher.Move("neck", {}, Nlerp({}, random.Rotation(), 0.1f));
    ASSERT_OK(watcher.job.Run());
    const Float3 eyes = TransformPoint(watcher.MatrixOf("head"), watcher.job.offset);
    EXPECT_LT(DegreesBetween(watcher.Facing("head"), watcher.job.target - eyes), 0.05);
    EXPECT_TRUE(watcher.IsFiniteAndInStep());
  }
}

TEST(HeadTrackingJob, SharesTheTurnAndWeighsIt) {
  const float shares[] = {1, 2, 3};
  for (const float weight : {0.f, 0.5f, 1.f}) {
    Watcher watcher;
    watcher.job.shares = shares;
    watcher.job.weight = weight;
    watcher.Look(watcher.Towards(60));
    EXPECT_NEAR(watcher.YawOf("chest"), 10 * weight, 0.01);
    EXPECT_NEAR(watcher.YawOf("neck"), 30 * weight, 0.01);
    EXPECT_NEAR(watcher.YawOf("head"), 60 * weight, 0.01);
  }
}

TEST(HeadTrackingJob, StopsAtItsLimitsAndDoesNotRoll) {
  Watcher watcher;
  watcher.job.max_yaw = 45 * kDegree;
  watcher.job.max_pitch = 20 * kDegree;
  EXPECT_NEAR(DegreesBetween(watcher.Look(watcher.Towards(-100, 60)), kY), 70, 0.01);
  EXPECT_NEAR(watcher.YawOf("head"), -45, 0.01);
  EXPECT_NEAR(watcher.Along("head", kX).y, 0, 1e-5);
}

TEST(HeadTrackingJob, CountsLimitsFromTheBodyOrThePose) {
  for (const GazeLimits limits : {GazeLimits::kFromBody, GazeLimits::kFromPose}) {
    Watcher watcher;
    watcher.Move("hips", {}, FromAxisAngle(kY, 10 * kDegree));
    watcher.Move("head", {}, FromAxisAngle(kY, 25 * kDegree));
    watcher.job.max_yaw = 30 * kDegree;
    watcher.job.limits_from = limits;
    watcher.job.target = watcher.Towards(90);
    ASSERT_OK(watcher.job.Run());
    EXPECT_NEAR(watcher.YawOf("head"), limits == GazeLimits::kFromBody ? 40 : 65, 0.01);
  }
}

TEST(HeadTrackingJob, AimsTheAxisThatItIsGiven) {
  Watcher watcher;
  watcher.job.forward = {2, 0, 2};
  watcher.Look(watcher.Towards(0));
  EXPECT_NEAR(watcher.YawOf("head"), -45, 0.01);
}

TEST(HeadTrackingJob, NeverFlipsAsTheTargetCirclesEvenWithNoSmoothing) {
  for (const Float3 across : {kX, kY, Normalize(Float3{0.1f, 1, 0})}) {
    Watcher watcher;
    const Float3 centre = watcher.At("head");
    Float3 last = watcher.Look(centre + kZ * 3);
    for (int i = 1; i <= 3600; ++i) {
      const float angle = static_cast<float>(i) * kDegree / 10;
      const Float3 facing = watcher.Look(centre + (kZ * Cos(angle) + across * Sin(angle)) * 3);
      ASSERT_LT(DegreesBetween(facing, last), 2) << i;
      if (i == 1800) {
        EXPECT_LT(DegreesBetween(facing, kZ), 0.01);
      }
      last = facing;
    }
  }
}

TEST(HeadTrackingJob, TurnsAlikeAtAnyRateAndComesToRest) {
  for (const int rate : {6, 30, 60, 144}) {
    Watcher watcher;
    watcher.job.smoothing = kSecond / 3;
    watcher.Look(watcher.Towards(0));
    for (int i = 0; i < rate / 6; ++i) watcher.Look(watcher.Towards(60), kSecond / rate);
    EXPECT_NEAR(watcher.YawOf("head"), 60 * (1 - 3.5 * std::exp(-2.5)), 0.01);
    for (int i = 0; i < 2 * rate; ++i) watcher.Look(watcher.Towards(60), kSecond / rate);
    EXPECT_EQ(watcher.state.own.velocity, Float3());
  }
}

TEST(HeadTrackingJob, RefusesBadArgumentsAndChangesNothing) {
  static constexpr float kZeros[3] = {}, kNegative[] = {1, -1, 1}, kFew[] = {1};
  const std::function<void(Watcher&)> faults[] = {
      [](Watcher& w) { w.job.joints = {}; },        [](Watcher& w) { w.joints[1] = w["foot.l"]; },
      [](Watcher& w) { w.joints[2] = 1000; },       [](Watcher& w) { w.job.shares = kZeros; },
      [](Watcher& w) { w.job.shares = kNegative; }, [](Watcher& w) { w.job.shares = kFew; },
      [](Watcher& w) { w.job.target.y = NAN; },     [](Watcher& w) { w.job.max_yaw = 4; },
      [](Watcher& w) { w.job.smoothing = -1; },     [](Watcher& w) { w.job.weight = -1; }};
  for (const auto& fault : faults) {
    Watcher watcher;
    watcher.job.target = {1, 1, 1};
    fault(watcher);
    EXPECT_EQ(watcher.job.Run().code(), StatusCode::kInvalidArgument);
    EXPECT_TRUE(watcher.model() == watcher.rest);
    EXPECT_EQ(watcher.state.direction, Float3());
  }
}

TEST(BothJobs, StayFiniteForAnyNumbersAndAnyState) {
  PoseRandom random(3);
  const auto size = [&] {
    constexpr float kSizes[] = {0, 1e-40f, 1e-6f, 0.1f, 1, 1e4f, 1e9f};
    return kSizes[random.Below(7)];
  };
  const auto point = [&] { return random.Vector(-1, 1) * size(); };
  const auto time = [&] { return SecondsToTicks(size()) + random.Below(2); };
  Biped biped;
  Watcher watcher;
  for (int round = 0; round < 5000; ++round) {
    biped.Rest();
    for (const char* joint : {"hips", "upperleg.l", "lowerleg.l"}) {
      if (random.Below(4) == 0) biped.Move(joint, point() / 100, random.Rotation());
    }
    if (random.Below(9) == 0) biped.Move("foot.r", kY * figure::kLegBone);  // A shin of no length.
    if (random.Below(50) == 0) {
      std::memset(static_cast<void*>(biped.feet), random.Below(256), sizeof(biped.feet));
      std::memset(static_cast<void*>(&watcher.state), random.Below(256), sizeof(watcher.state));
    }
    FootPlantingJob& job = biped.job;
    for (GroundPlane& ground : biped.grounds) ground = {point(), Rotate(random.Rotation(), kY)};
    for (float* number :
         {&job.contact_height, &job.contact_speed, &job.max_slip, &job.max_step, &job.max_tilt})
      *number = size();
    job.smoothing = watcher.job.smoothing = time();
    job.moved.rotation = watcher.job.moved.rotation = random.Rotation();
    const Float3 travel = point();
    biped.Plant(travel, time());
    ASSERT_TRUE(biped.IsFiniteAndInStep()) << round;

    watcher.job.forward = point();
    watcher.job.offset = point();
    const Float3 target = random.Below(9) == 0 ? watcher.At("head") : point();
    watcher.Look(target, time());
    ASSERT_TRUE(watcher.IsFiniteAndInStep()) << round;
  }
}

}  // namespace
}  // namespace sinew::testing
