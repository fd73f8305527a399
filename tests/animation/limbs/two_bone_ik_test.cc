#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <vector>

#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/tests/animation/limbs/limb.h"

namespace sinew::testing {
namespace {

constexpr Float3 kShoulder = {0.3f, 0, 0};

TwoBoneIkJob JobFor(const Limb& limb, Float3 target, Float3 pole = {}) {
  return {.body = limb.body(),
          .start = kStart,
          .middle = kMiddle,
          .end = kEnd,
          .target = target,
          .pole = pole};
}

TEST(TwoBoneIk, ReachesWhateverAPoseOfTheLimbCan) {
  PoseRandom random(1);
  for (int round = 0; round < 2000; ++round) {
    Limb limb(random.Between(0.2f, 0.5f), random.Between(0.2f, 0.5f));
    const Float3 start_scale = AnyScale(random, round / 4 % 3),
                 middle_scale = AnyScale(random, round / 12);
    limb.Set(kRoot, AnyTurn(random), AnyScale(random, round));
    limb.Set(kUpperTwist, AnyTurn(random, 0.5f));
    limb.Set(kLowerTwist, AnyTurn(random, 0.5f));
    const auto pose = [&] {
      limb.Set(kStart, AnyTurn(random), start_scale);
      limb.Set(kMiddle, AnyTurn(random), middle_scale);
    };
    pose();
    const Float3 target = limb.PlaceOf(kEnd);
    pose();

    const Transform others[] = {limb.Local(kUpperTwist), limb.Local(kLowerTwist), limb.Local(kEnd)};
    bool reached = false;
    TwoBoneIkJob job = JobFor(limb, target, round % 5 == 0 ? Float3() : AnyDirection(random));
    job.twist = round % 7 == 0 ? random.Between(-3, 3) : 0;
    job.reached = &reached;
    ASSERT_TRUE(job.Run().ok());
    const std::vector<Matrix> kept = limb.model();
    limb.Update();
    ASSERT_EQ(kept, limb.model());
    ASSERT_LT(Distance(limb.PlaceOf(kEnd), target), 1e-4) << round;
    ASSERT_TRUE(reached);
    ASSERT_TRUE(limb.Local(kUpperTwist) == others[0] && limb.Local(kLowerTwist) == others[1] &&
                limb.Local(kEnd) == others[2]);
  }
}

TEST(TwoBoneIk, ReachesFromFoldedToStraightWithAnUpperBoneThatIsScaledUnevenly) {
  PoseRandom random(2);
  for (int round = 0; round < 500; ++round) {
    Limb limb(0.3f, 0.4f);
    const Float3 scale = {random.Between(0.5f, 2), random.Between(0.5f, 2),
                          random.Between(-2, -0.5f)};
    limb.Set(kStart, AnyTurn(random), scale);
    limb.Set(kMiddle, AnyTurn(random));
    const Float3 target = kShoulder + AnyDirection(random) * (scale.x * random.Between(0.1f, 0.7f));
    ASSERT_TRUE(JobFor(limb, target, AnyDirection(random)).Run().ok());
    ASSERT_LT(Distance(limb.PlaceOf(kEnd), target), 1e-4) << round;
  }
}

TEST(TwoBoneIk, PutsTheMiddleJointOnThePolesSideAndTwistsFromThere) {
  for (const float mirror : {1.f, -1.f}) {
    // A triangle of 3, 4 and 5.
    Limb limb(0.3f, 0.4f, 1);
    limb.Set(kRoot, {}, {1, mirror, 1});
    TwoBoneIkJob job = JobFor(limb, kShoulder + Float3{0, 0, 0.5f}, {0, 7, 3});
    ASSERT_TRUE(job.Run().ok());
    EXPECT_LT(Distance(limb.PlaceOf(kMiddle), kShoulder + Float3{0, 0.24f, 0.18f}), 1e-5);
    job.twist = static_cast<float>(kPi / 2);
    ASSERT_TRUE(job.Run().ok());
    EXPECT_LT(Distance(limb.PlaceOf(kMiddle), kShoulder + Float3{-0.24f, 0, 0.18f}), 1e-5);
  }
}

TEST(TwoBoneIk, BendsAStraightLimbAsItsHingeItsRestOrItsPoleSays) {
  const auto elbow = [](float rest_bend, Float3 hinge, Float3 pole) {
    Limb limb(0.3f, 0.4f, rest_bend);
    limb.Set(kMiddle, {});
    TwoBoneIkJob job = JobFor(limb, kShoulder + Float3{0.5f, 0, 0}, pole);
    job.hinge = hinge;
    EXPECT_TRUE(job.Run().ok());
    return limb.PlaceOf(kMiddle) - kShoulder;
  };
  EXPECT_LT(Distance(elbow(0.1f, {}, {}), {0.18f, -0.24f, 0}), 1e-5);
  EXPECT_LT(Distance(elbow(0.1f, {0, 1, 0}, {}), {0.18f, 0, 0.24f}), 1e-5);
  EXPECT_LT(Distance(elbow(0, {}, {0, 0, -1}), {0.18f, 0, -0.24f}), 1e-5);
}

// The largest move of any joint's axes or place between neighbouring targets on a path.
float LargestChange(float lower, int steps, const std::function<void(float, TwoBoneIkJob&)>& aim) {
  Limb limb(0.3f, lower, 0.7f);
  const Quaternion bent = limb.Local(kMiddle).rotation;
  std::vector<Matrix> before;
  float largest = 0;
  for (int i = 0; i <= steps; ++i) {
    limb.Set(kStart, {});
    limb.Set(kMiddle, bent);
    TwoBoneIkJob job = JobFor(limb, {});
    aim(2 * static_cast<float>(i) / static_cast<float>(steps) - 1, job);
    EXPECT_TRUE(job.Run().ok());
    for (size_t joint = 0; joint < before.size(); ++joint) {
      EXPECT_TRUE(IsFinite(limb.model()[joint]));
      for (int k = 0; k < 4; ++k)
        largest =
            std::fmax(largest, Distance(before[joint].columns[k], limb.model()[joint].columns[k]));
    }
    before = limb.model();
  }
  return largest;
}

// A jump stays as large however short the steps are. Where a limb comes to be straight or folded,
// its angle goes as a square root, so a sixteenth of the step gives a quarter of the change.
::testing::AssertionResult IsContinuous(float lower,
                                        const std::function<void(float, TwoBoneIkJob&)>& aim) {
  const float coarse = LargestChange(lower, 500, aim), fine = LargestChange(lower, 8000, aim);
  return ::testing::AssertionResult(fine < 0.03 && fine < coarse / 2)
         << coarse << ", then " << fine;
}

TEST(TwoBoneIk, IsContinuousWhereItIsHardest) {
  const Float3 way = Normalize(Float3{0.3f, 1, 0.4f});
  for (const Float3 pole : {Float3(), Float3{0, 0, 1}}) {
    const auto through = [&](float middle, float span) {
      return [=](float t, TwoBoneIkJob& job) {
        job.target = kShoulder + way * (middle + t * span);
        job.pole = pole;
      };
    };
    EXPECT_TRUE(IsContinuous(0.4f, through(0.7f, 0.05f))) << "full stretch";
    EXPECT_TRUE(IsContinuous(0.4f, through(0, 0.15f))) << "zero distance";
    EXPECT_TRUE(IsContinuous(0.3f, through(0, 5e-5f))) << "zero distance, with equal bones";
  }
  const auto past_the_pole = [](float t, TwoBoneIkJob& job) {
    job.target = kShoulder + Float3{0.4f, 0.1f, t / 10};
    job.pole = {0.4f, 0.1f, 0};
  };
  EXPECT_TRUE(IsContinuous(0.4f, past_the_pole));
}

TEST(TwoBoneIk, SoftensTheWayToStraight) {
  const auto reach = [](float distance) {
    Limb limb(0.5f, 0.5f, 1);
    TwoBoneIkJob job = JobFor(limb, kShoulder + Float3{distance, 0, 0});
    job.softness = 0.1f;
    EXPECT_TRUE(job.Run().ok());
    return limb.PlaceOf(kEnd).x - kShoulder.x;
  };
  EXPECT_NEAR(reach(0.9f), 0.9, 1e-5);
  EXPECT_NEAR(reach(0.901f), 0.901, 2e-5);
  EXPECT_TRUE(reach(1) > 0.93 && reach(1) < 0.97);
  EXPECT_NEAR(reach(50), 1, 1e-4);
}

TEST(TwoBoneIk, TurnsByItsWeight) {
  for (const float weight : {0.f, 0.5f}) {
    Limb limb(0.3f, 0.3f);
    bool reached = true;
    TwoBoneIkJob job = JobFor(limb, kShoulder + Float3{0, 5, 0});
    job.weight = weight;
    job.reached = &reached;
    ASSERT_TRUE(job.Run().ok());
    const float angle = weight * static_cast<float>(kPi / 2);
    EXPECT_LT(Distance(limb.PlaceOf(kEnd),
                       kShoulder + Float3{std::cos(angle), std::sin(angle), 0} * 0.6f),
              1e-5);
    EXPECT_FALSE(reached);
  }
}

TEST(TwoBoneIk, StaysFiniteOnAFlattenedOrEmptyLimb) {
  for (const float size : {0.f, 1e-30f, 1e-9f, 1e9f}) {
    for (const int joint : {kRoot, kStart, kMiddle}) {
      Limb limb(0.3f, 0.3f, 1);
      limb.Set(joint, limb.Local(joint).rotation, {size, joint == kRoot ? 1 : size, size});
      ASSERT_TRUE(JobFor(limb, {1e9f, 0.1f, 0}, {0, 1e9f, 0}).Run().ok());
      for (const Matrix& matrix : limb.model())
        ASSERT_TRUE(IsFinite(matrix)) << size << " " << joint;
    }
  }
}

TEST(TwoBoneIk, RefusesBadArgumentsAndChangesNothing) {
  const Limb limb(0.3f, 0.3f, 1);
  const std::vector<Matrix> before(limb.model().begin(), limb.model().end());
  const std::function<void(TwoBoneIkJob&)> faults[] = {
      [](auto& job) { job.middle = kRoot; },
      [](auto& job) { job.end = kJointCount; },
      [](auto& job) { job.start = -1; },
      [](auto& job) { job.target.y = NAN; },
      [](auto& job) { job.weight = 2; },
      [](auto& job) { job.softness = -1; },
      [](auto& job) { job.twist = INFINITY; },
      [](auto& job) { job.body.model = job.body.model.first(2); },
      [](auto& job) { job.body.pose = {}; }};
  for (const auto& fault : faults) {
    TwoBoneIkJob job = JobFor(limb, {});
    fault(job);
    EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument);
  }
  EXPECT_EQ(limb.model(), before);
}

}  // namespace
}  // namespace sinew::testing
