#include "sinew/animation/transformations/full_body_ik.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <string>
#include <vector>

#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/tests/animation/whole_body/people.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

constexpr float kDegree = kPi / 180;

// The axes of a joint's twist, bend and tilt.
std::array<Float3, 3> AxesOf(const IkJoint& joint) {
  const Float3 bone = Normalize(joint.bone), across = Normalize(Cross(bone, joint.hinge));
  return {bone, Cross(across, bone), across};
}

Quaternion ZeroOf(const IkJoint& joint, const Figure& start) {
  const bool is_from_pose = joint.origin == RangeOrigin::kPose;
  return (is_from_pose ? start.Local(joint.joint) : start.skeleton().rest_transform(joint.joint))
             .rotation *
         joint.neutral;
}

// As the header defines them, but by way of where the bone points.
std::array<float, 3> AnglesOf(const IkJoint& joint, const Figure& start, const Figure& figure) {
  const auto [bone, hinge, across] = AxesOf(joint);
  const Quaternion turn = Conjugate(ZeroOf(joint, start)) * figure.Local(joint.joint).rotation;
  const Quaternion swing = RotationBetween(bone, Rotate(turn, bone));
  const Float3 twisted = Rotate(Conjugate(swing) * turn, hinge),
               share = Axis(swing) * std::tan(Angle(swing) / 4);
  return {std::atan2(Dot(twisted, across), Dot(twisted, hinge)), 4 * std::atan(Dot(share, hinge)),
          4 * std::atan(Dot(share, across))};
}

Figure AnyPoseWithin(const std::vector<IkJoint>& joints, const Figure& start, Chance& chance) {
  Figure figure = start;
  for (const IkJoint& joint : joints) {
    const auto [bone, hinge, across] = AxesOf(joint);
    const float twist = chance.Between(joint.twist.min, joint.twist.max),
                bend = chance.Between(joint.bend.min, joint.bend.max),
                tilt = chance.Between(joint.tilt.min, joint.tilt.max);
    const Float3 share = hinge * std::tan(bend / 4) + across * std::tan(tilt / 4);
    Transform local = start.Local(joint.joint);
    local.rotation =
        Normalize(ZeroOf(joint, start) *
                  FromAxisAngle(Normalize(share, hinge), 4 * std::atan(Length(share))) *
                  FromAxisAngle(bone, twist));
    Matrix to_parent;
    const int parent = start.skeleton().parent(joint.joint);
    EXPECT_TRUE(parent == kNoJoint || Invert(start.matrix(parent), &to_parent));
    local.translation += TransformVector(to_parent, chance.Within(joint.travel));
    figure.SetLocal(joint.joint, local);
  }
  return figure;
}

::testing::AssertionResult BreaksNoLimit(const std::vector<IkJoint>& joints, const Figure& start,
                                         const Figure& end) {
  constexpr float kRounding = 1e-4f;
  Figure undone = end;
  for (const IkJoint& joint : joints) {
    const std::array<float, 3> before = AnglesOf(joint, start, start),
                               after = AnglesOf(joint, start, end);
    const AngleRange ranges[] = {joint.twist, joint.bend, joint.tilt};
    for (int i = 0; i < 3; ++i) {
      if (!(after[i] >= std::min(ranges[i].min, before[i]) - kRounding &&
            after[i] <= std::max(ranges[i].max, before[i]) + kRounding)) {
        return ::testing::AssertionFailure() << "angle " << i << " of joint " << joint.joint
                                             << " went from " << before[i] << " to " << after[i];
      }
    }
    Transform local = end.Local(joint.joint);
    local.rotation = start.Local(joint.joint).rotation;
    if (joint.travel != Float3()) {
      const Float3 moved = end.Place(joint.joint) - start.Place(joint.joint);
      const Float3 excess = ComponentMax(moved, -moved) - joint.travel;
      if (std::max({excess.x, excess.y, excess.z}) > kRounding * Length(joint.travel))
        return ::testing::AssertionFailure() << "it went too far";
      local.translation = start.Local(joint.joint).translation;
    }
    undone.SetLocal(joint.joint, local);
  }
  return ::testing::AssertionResult(undone.HasThePoseOf(start)) << "something else changed";
}

class FullBody : public PeopleTest {
 protected:
  // Takes the limits that the packer guesses.
  bool Prepare(const Person& person) {
    if (!Bring(person)) return false;
    Pack(
        R"("reach": {"type": "full_body_ik", "skeleton": "person/skeleton", "effectors": {"left_hand": {}}})");
    const auto& asset = *loader_.Find<internal::FullBodyIk>(Id("reach"));
    for (size_t i = 0; i < asset.joints().size(); ++i) {
      joints_.insert(joints_.end(), asset.joints()[i].limits)->joint =
          skeleton().FindJoint(asset.joint_names()[i]);
    }
    for (const std::string& end : person.ends)
      ends_.insert(ends_.end(), skeleton().FindJoint(HashName(end)));
    return true;
  }

  // The hands and the feet, where the figure has them.
  std::vector<IkEffector> EndsOf(const Figure& figure) const {
    std::vector<IkEffector> effectors(4);
    for (size_t i = 0; i < 4; ++i)
      effectors[i] = {.joint = ends_[i], .target = figure.Place(ends_[i]), .is_anchor = i >= 2};
    return effectors;
  }

  FullBodyIkJob JobFor(Figure& figure, const std::vector<IkEffector>& effectors) {
    return {.body = figure.body(), .joints = joints_, .effectors = effectors, .scratch = scratch_};
  }

  Figure Solved(Figure figure, const std::vector<IkEffector>& effectors) {
    // Exactly enough, for a sanitizer to watch.
    std::vector<PoseStorage> scratch(FullBodyIkJob::ScratchSize(joints_.size(), effectors.size()));
    FullBodyIkJob job = JobFor(figure, effectors);
    job.scratch = scratch;
    job.state = state_;
    job.step = step_;
    const auto start = std::chrono::steady_clock::now();
    EXPECT_OK(job.Run());
    microseconds_.push_back(
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count());
    EXPECT_TRUE(figure.IsInStep());
    return figure;
  }

  // From here on, each solve moves on from the last.
  void StartFilm(int rate) {
    state_.assign(FullBodyIkJob::StateSize(joints_.size(), 4), 0);
    step_ = kSecond / rate;
  }

  // As a definition with only a left hand has them: the feet keep their places and rotations.
  std::vector<IkEffector> Reaching(const Figure& figure, Float3 target) const {
    std::vector<IkEffector> effectors = EndsOf(figure);
    effectors[0].target = target;
    effectors[1].weight = 0;
    for (const size_t foot : {2, 3}) {
      effectors[foot].rotation = Decompose(figure.matrix(ends_[foot])).rotation;
      effectors[foot].rotation_weight = 1;
    }
    return effectors;
  }

  // Halves the first target's way ten times, towards where the body moves most. A fast move
  // shrinks with it, and a jump does not.
  float JumpOnTheWay(const Figure& start, std::vector<IkEffector> effectors, Float3 from) {
    const auto at = [&](Float3 target) {
      effectors[0].target = target;
      return Solved(start, effectors);
    };
    Float3 to = effectors[0].target;
    for (int i = 0; i < 10; ++i) {
      const Float3 middle = Lerp(from, to, 0.5f);
      const Figure between = at(middle);
      (between.DistanceTo(at(from)) > between.DistanceTo(at(to)) ? to : from) = middle;
    }
    return at(from).DistanceTo(at(to));
  }

  double MedianMicroseconds() {
    std::ranges::sort(microseconds_);
    return microseconds_[microseconds_.size() / 2];
  }

  // The first `count` cases, and then those that are listed, in order.
  void ExpectRandomTargetsMet(const Person& person, Float3 scale, int count,
                              const std::vector<int>& later = {}) {
    Chance chance(7);
    float worst = 0;
    for (int i = 0; i < count || (!later.empty() && i <= later.back()); ++i) {
      const Figure start = AnyFrame(person, chance, scale);
      const std::vector<IkEffector> effectors = EndsOf(AnyPoseWithin(joints_, start, chance));
      if (i >= count && !std::ranges::binary_search(later, i)) continue;
      const Figure end = Solved(start, effectors);
      float miss = 0;
      for (const IkEffector& effector : effectors)
        miss = std::max(miss, Distance(end.Place(effector.joint), effector.target));
      EXPECT_LT(miss, 0.005f * std::abs(scale.y)) << "case " << i << " at scale " << scale.x;
      ASSERT_TRUE(BreaksNoLimit(joints_, start, end)) << "case " << i;
      worst = std::max(worst, miss);
    }
    std::printf("scale %g: worst miss %.3f mm, median solve %.0f us\n", scale.x, worst * 1000,
                MedianMicroseconds());
  }

  std::vector<IkJoint> joints_;
  std::vector<int> ends_;
  std::vector<double> microseconds_;
  std::vector<float> state_;
  Ticks step_ = 0;
};

class FullBodyOfEach : public FullBody, public ::testing::WithParamInterface<int> {
 protected:
  void SetUp() override {
    if (!Prepare(person_)) GTEST_SKIP() << "no test data";
  }

  const Person& person_ = People()[GetParam()];
};

INSTANTIATE_TEST_SUITE_P(People, FullBodyOfEach, ::testing::Range(0, 3),
                         [](const auto& info) { return People()[info.param].name; });

TEST_P(FullBodyOfEach, BringsHandsAndFeetToReachableTargetsAndBreaksNoLimit) {
  // In these, an attempt from the pose has ended with a limb caught on its limits.
  const std::vector<int> hard[] = {{3570, 4512}, {7953}, {3005, 3150, 7511, 7516}};
  ExpectRandomTargetsMet(person_, {1, 1, 1}, 1000, hard[GetParam()]);
}

TEST_P(FullBodyOfEach, DoesSoWhenScaledStretchedOrMirrored) {
  const std::vector<IkJoint> unscaled = joints_;
  for (const Float3 scale :
       {Float3{0.01f, 0.01f, 0.01f}, {30, 30, 30}, {-1, 1, 1}, {1.3f, 0.9f, 1.1f}}) {
    for (size_t i = 0; i < joints_.size(); ++i) joints_[i].travel = unscaled[i].travel * scale.y;
    ExpectRandomTargetsMet(person_, scale, 100);
  }
}

TEST_P(FullBodyOfEach, LeavesThePoseAloneIfTheTargetsAreMet) {
  Chance chance(2);
  for (int i = 0; i < 100; ++i) {
    const Figure start = AnyFrame(person_, chance);
    ASSERT_TRUE(Solved(start, EndsOf(start)).HasThePoseOf(start));
  }
}

TEST_P(FullBodyOfEach, FollowsATargetOutOfReachSmoothlyAndKeepsItsFeet) {
  constexpr float kStep = 0.005f;
  Figure start(skeleton());
  start.Play(*loader_.Find<Animation>(Id("person/" + person_.clips[0])), 0);
  float worst = 0;
  for (const Float3 way : {Float3{0, 0, 1},
                           {1, 0, 0},
                           {0.2f, 1, 0.3f},
                           {0.3f, -0.6f, 1},
                           {-1, 0.3f, 1},
                           {1, 0.2f, -0.7f}}) {
    std::vector<IkEffector> effectors = EndsOf(start);
    effectors[1].weight = 0;
    Figure last = start;
    for (int i = 0; i < 600; ++i) {
      const Float3 from = effectors[0].target;
      effectors[0].target += Normalize(way) * kStep;
      const Figure now = Solved(start, effectors);
      // Knees move fast as they straighten, but a far target must hardly move anything.
      if (now.DistanceTo(last) > (i < 500 ? 4 : 1) * kStep) {
        ASSERT_LT(i, 500);
        ASSERT_LT(JumpOnTheWay(start, effectors, from), kStep)
            << "step " << i << " along " << way.x;
      }
      for (const int foot : {ends_[2], ends_[3]})
        ASSERT_LT(Distance(now.Place(foot), start.Place(foot)), 0.001f) << "step " << i;
      worst = std::max(worst, now.DistanceTo(last));
      last = now;
    }
    EXPECT_TRUE(BreaksNoLimit(joints_, start, last));
    EXPECT_GT(Distance(last.Place(ends_[0]), effectors[0].target), 0.5f);
    EXPECT_GT(Dot(last.Place(ends_[0]) - start.Place(ends_[0]), Normalize(way)), 0.4f);
  }
  std::printf("largest move %.1f mm, median solve %.0f us\n", worst * 1000, MedianMicroseconds());
}

// The bounds are multiples of the input's fastest move, so at four times the rate they are a
// quarter as large. A jump would not shrink.
TEST_P(FullBodyOfEach, MovesInProportionToAWalkAndItsTargetAtAndPastFullStretch) {
  const Animation& walk =
      *loader_.Find<Animation>(Id("person/" + person_.clips[GetParam() == 0 ? 0 : 1]));
  const Figure rest(skeleton());
  const Float3 shoulder = rest.Place(skeleton().parent(skeleton().parent(ends_[0])));
  const float height = shoulder.y;
  // Each goes from the first place to the second, in heights from the shoulder.
  const std::pair<Float3, Float3> paths[] = {{{0.1f, -0.2f, -0.5f}, {0.1f, -0.2f, -0.5f}},
                                             {{0.1f, 0, 0.9f}, {0.1f, 0, 0.9f}},
                                             {{0.3f, 0, 0.3f}, {1.1f, 0.1f, 0.6f}},
                                             {{0, 0.8f, 0.6f}, {0.2f, -0.6f, 0.5f}}};
  for (const int rate : {60, 240}) {
    const auto frames = static_cast<int>(TicksToSeconds(walk.duration()) * rate);
    float input = 0, hips = 0, any = 0, feet = 0, farthest = 0;
    for (const auto& [from, to] : paths) {
      StartFilm(rate);
      Figure last_pose = rest, last = rest;
      for (int frame = 0; frame <= frames; ++frame) {
        const float share = static_cast<float>(frame) / static_cast<float>(frames);
        const Float3 target = shoulder + Lerp(from, to, share) * height;
        Figure pose = rest;
        pose.Play(walk, share);
        const Figure now = Solved(pose, Reaching(pose, target));
        ASSERT_TRUE(BreaksNoLimit(joints_, pose, now));
        farthest = std::max(farthest, Distance(now.Place(ends_[0]), target));
        for (const int foot : {ends_[2], ends_[3]})
          feet = std::max(feet, Distance(now.Place(foot), pose.Place(foot)));
        if (frame > 0) {
          input = std::max({input, pose.DistanceTo(last_pose),
                            Distance(from, to) * height / static_cast<float>(frames)});
          hips = std::max(hips, Distance(now.Place(person_.hips), last.Place(person_.hips)));
          any = std::max(any, now.DistanceTo(last));
        }
        last_pose = pose;
        last = now;
      }
    }
    EXPECT_GT(farthest, 0.1f);
    EXPECT_LT(feet, 0.005f) << rate;
    EXPECT_LT(hips, 1.5f * input) << rate;
    EXPECT_LT(any, 3 * input) << rate;
    std::printf(
        "%d Hz: input %.0f mm, hips %.0f, any joint %.0f, feet off by %.1f; median %.0f us\n", rate,
        input * 1000, hips * 1000, any * 1000, feet * 1000, MedianMicroseconds());
  }
}

TEST_P(FullBodyOfEach, HoldsATargetInReachThroughAWalk) {
  const Animation& walk =
      *loader_.Find<Animation>(Id("person/" + person_.clips[GetParam() == 0 ? 0 : 1]));
  Figure pose(skeleton());
  const Float3 shoulder = pose.Place(skeleton().parent(skeleton().parent(ends_[0])));
  StartFilm(60);
  for (int frame = 0; frame <= 60; ++frame) {
    const float share = static_cast<float>(frame) / 60;
    pose.Play(walk, share);
    const std::vector<IkEffector> effectors =
        Reaching(pose, shoulder + Float3{0.1f, -0.4f * share, 0.4f} * shoulder.y);
    const Figure now = Solved(pose, effectors);
    for (const size_t i : {0, 2, 3})
      ASSERT_LT(Distance(now.Place(ends_[i]), effectors[i].target), 0.005f) << frame;
  }
}

TEST_P(FullBodyOfEach, ComesToRestOnAnyReachableTargetsFromAnyOthers) {
  Chance chance(5);
  for (int i = 0; i < 8; ++i) {
    StartFilm(10);
    const Figure start = AnyFrame(person_, chance);
    Solved(start, EndsOf(AnyPoseWithin(joints_, start, chance)));
    const std::vector<IkEffector> effectors = EndsOf(AnyPoseWithin(joints_, start, chance));
    for (int frame = 0; frame < 80; ++frame) Solved(start, effectors);
    const Figure end = Solved(start, effectors);
    state_.clear();
    EXPECT_LT(end.DistanceTo(Solved(start, effectors)), 0.001f) << "case " << i;
  }
}

TEST_F(FullBody, LetsGoOfOneHandAndThenOfTheOtherWithoutAJump) {
  Prepare(People()[0]);
  Figure pose(skeleton());
  pose.Play(*loader_.Find<Animation>(Id("person/clip")), 1);
  std::vector<IkEffector> effectors = Reaching(pose, {0.9f, 0.9f, -0.3f});
  effectors[1] = {.joint = ends_[1], .target = {0.5f, 1.5f, 0.3f}};
  StartFilm(240);
  Figure last = Solved(pose, effectors);
  for (const size_t hand : {1, 0}) {
    const float step = Distance(effectors[hand].target, pose.Place(ends_[hand])) / 120;
    for (int frame = 119; frame >= -20; --frame) {
      effectors[hand].weight = static_cast<float>(std::max(frame, 0)) / 120;
      const Figure now = Solved(pose, effectors);
      ASSERT_LT(now.DistanceTo(last), 4 * step) << "hand " << hand << ", " << frame << " to go";
      last = now;
    }
  }
  EXPECT_TRUE(last.HasThePoseOf(pose));
}

TEST_F(FullBody, LeavesAWristAloneThatOnlyHasToBeSomewhere) {
  Prepare(People()[0]);
  Figure pose(skeleton());
  pose.SetLocal(ends_[0], {pose.Local(ends_[0]).translation, FromAxisAngle({1, 0, 0}, 1)});
  EXPECT_EQ(Solved(pose, Reaching(pose, {0.3f, 1, 0.4f})).Local(ends_[0]), pose.Local(ends_[0]));
}

TEST_P(FullBodyOfEach, StaysFiniteAndWithinLimitsForAnyTargetsAndAnyState) {
  Chance chance(3);
  for (int i = 0; i < 300; ++i) {
    if (i == 200) StartFilm(60);
    if (i > 200) step_ = SecondsToTicks(std::pow(10.0f, chance.Between(-10, 6)));
    if (i > 200 && i % 4 == 0)
      std::memset(state_.data(), static_cast<int>(chance.Below(256)),
                  state_.size() * sizeof(float));
    const Figure start = AnyFrame(person_, chance);
    std::vector<IkEffector> effectors = EndsOf(start);
    for (IkEffector& effector : effectors) {
      effector.target = chance.Within({1, 1, 1}) * std::pow(10.0f, chance.Between(-2, 8.9f));
      effector.weight = i % 5 == 0 ? 1e-40f : 1;
      effector.rotation = FromAxisAngle(Normalize(chance.Within({1, 1, 1})), 3);
      effector.rotation_weight = static_cast<float>(i % 3) / 2;
    }
    ASSERT_TRUE(BreaksNoLimit(joints_, start, Solved(start, effectors))) << "case " << i;
  }
}

TEST_P(FullBodyOfEach, TurnsHandsAndFeetToo) {
  Chance chance(4);
  for (int i = 0; i < 100; ++i) {
    const float mirror = i % 2 == 0 ? 1 : -1;
    const Figure start = AnyFrame(person_, chance, {mirror, 1, 1}),
                 far = AnyPoseWithin(joints_, start, chance);
    Figure wanted = start;
    for (const IkJoint& joint : joints_)
      wanted.SetLocal(joint.joint, Lerp(start.Local(joint.joint), far.Local(joint.joint), 0.25f));
    std::vector<IkEffector> effectors = EndsOf(wanted);
    for (IkEffector& effector : effectors) {
      effector.rotation =
          Decompose(wanted.matrix(effector.joint) * ToMatrix({.scale = {mirror, 1, 1}})).rotation;
      effector.rotation_weight = 1;
    }
    const Figure end = Solved(start, effectors);
    for (const int joint : ends_) {
      EXPECT_LT(Distance(end.Place(joint), wanted.Place(joint)), 0.005f) << "case " << i;
      EXPECT_LT(TurnBetween(end.matrix(joint), wanted.matrix(joint)), kDegree) << "case " << i;
    }
  }
}

TEST_P(FullBodyOfEach, GuessesKneesThatBendForwardsAndElbowsBackwards) {
  const Figure rest(skeleton());
  for (size_t i = 0; i < 4; ++i) {
    std::vector<IkEffector> effectors = EndsOf(rest);
    const int middle = skeleton().parent(ends_[i]), top = skeleton().parent(middle);
    effectors[i].target = Lerp(rest.Place(ends_[i]), rest.Place(top), 0.3f);
    const Figure end = Solved(rest, effectors);
    const Float3 sticks_out = end.Place(middle) - Lerp(end.Place(top), end.Place(ends_[i]), 0.5f);
    EXPECT_GT(Normalize(sticks_out).z * (i < 2 ? -1 : 1), 0.8f) << person_.ends[i];
    EXPECT_LT(Distance(end.Place(person_.hips), rest.Place(person_.hips)), 0.03f);
  }
}

TEST_F(FullBody, AWeightTakesTheGoalPartOfTheWay) {
  Prepare(People()[0]);
  const Figure rest(skeleton());
  std::vector<IkEffector> effectors = EndsOf(rest);
  effectors[0].target = {0.4f, 1.1f, 0.4f};
  effectors[0].weight = 0.5f;
  Figure figure = rest;
  float miss = 1;
  FullBodyIkJob job = JobFor(figure, effectors);
  job.miss = &miss;
  job.weight = 0;
  ASSERT_OK(job.Run());
  EXPECT_TRUE(figure.HasThePoseOf(rest));
  job.weight = 0.5f;
  ASSERT_OK(job.Run());
  EXPECT_LT(Distance(figure.Place("LeftHand"), {0.7f, 1.4f, 0.1f}), 1e-4f);
  EXPECT_LT(miss, 1e-4f);
}

TEST_F(FullBody, ALoneHingeStopsAtItsLimit) {
  Prepare(People()[0]);
  Figure figure(skeleton());
  joints_ = {{.joint = figure.Find("LeftForeArm"),
              .bone = {1, 0, 0},
              .hinge = {0, 0, 2},
              .bend = {0, 30 * kDegree}}};
  const std::vector<IkEffector> effectors = {{.joint = ends_[0], .target = {0.5f, 1.8f, 0}}};
  float miss = 0;
  FullBodyIkJob job = JobFor(figure, effectors);
  job.miss = &miss;
  ASSERT_OK(job.Run());
  EXPECT_LT(Distance(figure.Place("LeftHand"), {0.5f + 0.15f * std::sqrt(3.0f), 1.65f, 0}), 1e-5f);
  EXPECT_NEAR(miss, 0.3f,
              1e-5f);  // The hand, the elbow and the target make an equilateral triangle.
}

TEST_F(FullBody, StaysFiniteOnABodyWithNoSize) {
  Prepare(People()[0]);
  for (const Float3 scale :
       {Float3{}, {1, 0, 1}, {1e-30f, 1e-30f, 1e-30f}, {1e20f, 1e20f, 1e20f}}) {
    EXPECT_TRUE(Solved(Figure(skeleton(), scale), EndsOf(Figure(skeleton()))).IsInStep());
  }
}

TEST_F(FullBody, RefusesBadArgumentsAndChangesNothing) {
  Prepare(People()[0]);
  const Figure rest(skeleton());
  const std::vector<IkJoint> sound = joints_;
  StartFilm(60);
  std::vector<IkEffector> effectors;
  FullBodyIkJob job;
  const std::function<void()> faults[] = {
      [&] { job.body = {}; },
      [&] { job.weight = NAN; },
      [&] { job.iterations = 0; },
      [&] { job.step = -1; },
      [&] { job.state = {state_.data(), state_.size() - 1}; },
      [&] { job.scratch = {scratch_.data(), FullBodyIkJob::ScratchSize(joints_.size(), 4) - 1}; },
      [&] { joints_[1].joint = 99; },
      [&] { joints_[1].joint = joints_[0].joint; },
      [&] { joints_[1].hinge = joints_[1].bone; },
      [&] { joints_[1].bend = {1, 0}; },
      [&] { joints_[1].tilt.max = 4; },
      [&] { joints_[1].travel.x = -1; },
      [&] { joints_[1].mobility = 2; },
      [&] { effectors[3].joint = kNoJoint; },
      [&] { effectors[3].target.x = INFINITY; },
      [&] { effectors[3].rotation.w = NAN; },
      [&] { effectors[3].rotation_weight = -1; }};
  for (const auto& fault : faults) {
    Figure figure = rest;
    joints_ = sound;
    effectors = EndsOf(rest);
    effectors[0].target = {};
    job = JobFor(figure, effectors);
    fault();
    EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument) << &fault - faults;
    EXPECT_TRUE(figure.HasThePoseOf(rest));
  }
}

TEST_F(FullBody, AnActorCrouchesToTheFloorWithItsFeetInPlace) {
  PackMadeUp(R"("reach": {"type": "full_body_ik", "skeleton": "person/skeleton", "effectors": {
      "left_hand": {"target": "cup", "rotation": [0, 0, -90], "space": "world", "weight": "want"}}})");
  Actor actor = MakeWith("reach");
  ASSERT_OK(actor.SetLocation({.x = 10, .rotation = FromAxisAngle({0, 1, 0}, 90 * kDegree)}));
  ASSERT_OK(actor.SetParameter(HashName("cup"), Float3{10.45f, 0.25f, -0.3f}));
  Step(actor);
  const Figure rest(skeleton());
  EXPECT_EQ(Where(actor, "LeftHand"), rest.Place("LeftHand"));

  ASSERT_OK(actor.SetParameter(HashName("want"), 1));
  Step(actor);
  EXPECT_LT(Distance(Where(actor, "LeftHand"), {0.3f, 0.25f, 0.45f}), 0.001f);
  EXPECT_LT(Distance(Xyz(actor.model()[rest.Find("LeftHand")].columns[0]), {0, -1, 0}), 0.01f);
  EXPECT_LT(Distance(Xyz(actor.model()[rest.Find("LeftHand")].columns[1]), {0, 0, 1}), 0.01f);
  EXPECT_LT(Where(actor, "Hips").y, 0.9f);
  for (const char* foot : {"LeftFoot", "RightFoot"}) {
    EXPECT_LT(Distance(Where(actor, foot), rest.Place(foot)), 0.001f);
    EXPECT_LT(TurnBetween(actor.model()[rest.Find(foot)], {}), kDegree);
  }
}

TEST_F(FullBody, AnActorDoesNotFlipAsAFarTargetPassesBehindIt) {
  PackMadeUp(R"("reach": {"type": "full_body_ik", "skeleton": "person/skeleton",
                          "effectors": {"left_hand": {"target": "fly"}}})");
  Actor actor = MakeWith("reach");
  Float3 last;
  for (int frame = 0; frame <= 240; ++frame) {
    const float angle = static_cast<float>(90 + frame) * kDegree;
    ASSERT_OK(actor.SetParameter(HashName("fly"), Float3{2 * Sin(angle), 1.5f, 2 * Cos(angle)}));
    Step(actor);
    const Float3 head = Where(actor, "Head");
    if (frame > 0) {
      ASSERT_LT(Distance(head, last), 4 * (2 * kDegree)) << frame;
    }
    last = head;
  }
}

TEST_F(FullBody, AnActorEasesOnThroughSnapshotsTeleportsAndStepsOfNoTime) {
  PackMadeUp(R"("reach": {"type": "full_body_ik", "skeleton": "person/skeleton",
                          "effectors": {"left_hand": {"target": "fly"}}})");
  const auto apart = [&](Actor& a, Actor& b) {
    return Worst(Distance(Where(a, "Head"), Where(b, "Head")),
                 Distance(Where(a, "LeftHand"), Where(b, "LeftHand")));
  };
  Actor calm = MakeWith("reach"), disturbed = MakeWith("reach");
  std::vector<uint8_t> snapshot(disturbed.snapshot_size());
  float lag = 0;
  for (int frame = 0; frame <= 80; ++frame) {
    const float angle = static_cast<float>(90 + 3 * frame) * kDegree;
    Actor fresh = MakeWith("reach"), stalled = MakeWith("reach");
    ASSERT_OK(disturbed.Save(snapshot));
    disturbed = MakeWith("reach");
    for (Actor* actor : {&disturbed, &stalled}) ASSERT_OK(actor->Restore(snapshot));
    for (Actor* actor : {&calm, &disturbed, &fresh, &stalled}) {
      ASSERT_OK(actor->SetParameter(HashName("fly"), Float3{2 * Sin(angle), 1.5f, 2 * Cos(angle)}));
      Step(*actor, actor == &stalled ? 60 * kSecond : kFrame);
    }
    ASSERT_OK(disturbed.Teleport({170.0 * frame, 5, -9, FromAxisAngle({0, 1, 0}, angle)}));
    Step(disturbed, 0);
    ASSERT_LT(apart(calm, disturbed), 0.001f) << frame;
    ASSERT_LT(apart(fresh, stalled), 0.01f) << frame;
    lag = std::max(lag, apart(calm, fresh));
  }
  EXPECT_GT(lag, 0.1f) << "there was nothing to ease";
}

TEST_F(FullBody, ADefinitionOverridesGuessesOrListsItsOwnJoints) {
  PackMadeUp(R"(
      "stiff": {"type": "full_body_ik", "skeleton": "person/skeleton", "effectors": {"LeftHand": {"target": [0.3, 1.3, 0.2]}},
                "joints": {"hips": {"mobility": 0}, "left_lower_arm": {"bend": [0, 60]}}},
      "bare": {"type": "full_body_ik", "effectors": {"LeftHand": {"target": [0.2, 3, 0]}},
               "joints": {"LeftArm": {"bone": [1, 0, 0], "hinge": [0, 0, 1], "bend": [-10, 45]}}})");
  Actor stiff = MakeWith("stiff"), bare = MakeWith("bare");
  Step(stiff);
  Step(bare);
  EXPECT_EQ(Where(stiff, "Hips"), Figure(skeleton()).Place("Hips"));
  EXPECT_NEAR(Distance(Where(stiff, "LeftArm"), Where(stiff, "LeftHand")),
              0.6f * std::cos(30 * kDegree), 1e-4f);
  EXPECT_LT(
      Distance(Where(bare, "LeftHand"), Float3{0.2f, 1.5f, 0} + Normalize(Float3{1, 1, 0}) * 0.6f),
      1e-4f);
}

TEST_F(FullBody, ThePackerSaysWhatIsWrong) {
  const auto refusal = [&](const std::string& fields) {
    return Refusal(R"("reach": {"type": "full_body_ik", "skeleton": "person/skeleton", )" + fields +
                   "}");
  };
  EXPECT_TRUE(Contains(refusal(R"("effectors": {})"), "'effectors' is empty"));
  EXPECT_TRUE(Contains(refusal(R"("effectors": {"LeftHnd": {}})"), "has no joint 'LeftHnd'"));
  EXPECT_TRUE(Contains(refusal(R"("effectors": {"LeftHnd": {}})"), "Did you mean 'LeftHand'?"));
  EXPECT_TRUE(
      Contains(refusal(R"("effectors": {"left_lowr_arm": {}})"), "Did you mean 'left_lower_arm'?"));
  EXPECT_TRUE(
      Contains(refusal(R"("effectors": {"LeftHand": {}, "left_hand": {}})"), "has two entries"));
  EXPECT_TRUE(
      Contains(refusal(R"("effectors": {"head": {}}, "joints": {"neck": {"bend": [9, 1]}})"),
               "'bend' is not a range"));
  EXPECT_TRUE(
      Contains(refusal(R"("effectors": {"head": {}}, "joints": {"neck": {"hinge": [0, 1, 0]}})"),
               "are in line"));
  EXPECT_TRUE(Contains(
      Refusal(
          R"("reach": {"type": "full_body_ik", "skeleton": "still/skeleton", "effectors": {"hand": {}}})"),
      "no joints to move"));
}

}  // namespace
}  // namespace sinew::testing
