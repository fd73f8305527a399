#include <gtest/gtest.h>

#include <cmath>

#include "sinew/animation/jobs/aim_job.h"
#include "sinew/tests/animation/limbs/limb.h"

namespace sinew::testing {
namespace {

TEST(Aim, PutsTheTargetOnTheLineOfSight) {
  PoseRandom random(1);
  Limb limb(0.3f, 0.3f);
  for (int round = 0; round < 2000; ++round) {
    limb.Set(kRoot, AnyTurn(random), AnyScale(random, round));
    limb.Set(kStart, AnyTurn(random), AnyScale(random, round / 4));
    bool reached = false;
    const AimJob job = {
        .body = limb.body(),
        .joint = kStart,
        .target = limb.PlaceOf(kStart) + AnyDirection(random) * random.Between(0.5f, 3),
        .forward = AnyDirection(random) * 3,
        .offset = AnyDirection(random) * (round % 3 == 0 ? 0 : 0.1f),
        .pole = round % 5 == 0 ? Float3() : AnyDirection(random),
        .twist = round % 7 == 0 ? 2.f : 0,
        .reached = &reached};
    ASSERT_TRUE(job.Run().ok());
    limb.Update();
    const Float3 eye = TransformPoint(limb.model()[kStart], job.offset);
    const Float3 sight = Normalize(TransformVector(limb.model()[kStart], job.forward));
    ASSERT_LT(Distance(eye + sight * Distance(eye, job.target), job.target), 1e-4) << round;
    ASSERT_TRUE(reached);
  }
}

TEST(Aim, TurnsUpTowardsThePoleAndTwistsFromThere) {
  for (const float mirror : {1.f, -1.f}) {
    Limb limb(0.3f, 0.3f);
    limb.Set(kRoot, {}, {1, 1, mirror});
    AimJob job = {.body = limb.body(),
                  .joint = kStart,
                  .target = {-5, 0, 0},
                  .forward = {1, 0, 0},
                  .pole = {1, 0, 1}};
    ASSERT_TRUE(job.Run().ok());
    EXPECT_LT(Distance(Xyz(limb.model()[kStart].columns[1]), {0, 0, 1}), 1e-5);
    job.twist = static_cast<float>(kPi / 2);
    ASSERT_TRUE(job.Run().ok());
    EXPECT_LT(Distance(Xyz(limb.model()[kStart].columns[1]), {0, 1, 0}), 1e-5);
    EXPECT_LT(Distance(limb.PlaceOf(kEnd), {-0.3f, 0, 0}), 1e-5);
  }
}

TEST(Aim, IsContinuousThroughTheJointAndPastThePole) {
  Limb limb(0.3f, 0.3f);
  for (const Float3 centre : {Float3{0.3f, 0, 0}, Float3{0.3f, 1, 0.5f}}) {
    Matrix before;
    for (int i = -2000; i <= 2000; ++i) {
      limb.Set(kStart, {});
      ASSERT_TRUE((AimJob{.body = limb.body(),
                          .joint = kStart,
                          .target = centre + Float3{1e-4f * static_cast<float>(i), 0, 0},
                          .offset = {0, 0.1f, 0},
                          .pole = {0, 1, 0.5f}}
                       .Run()
                       .ok()));
      const Matrix now = limb.model()[kStart];
      for (int k = 0; k < 3 && i > -2000; ++k)
        ASSERT_LT(Distance(now.columns[k], before.columns[k]), 0.06) << i;
      before = now;
    }
  }
}

TEST(Aim, TurnsByItsWeightAndRefusesBadArguments) {
  const Limb limb(0.3f, 0.3f);
  AimJob job = {.body = limb.body(),
                .joint = kStart,
                .target = {0.3f, 9, 0},
                .forward = {1, 0, 0},
                .weight = 0.5f};
  ASSERT_TRUE(job.Run().ok());
  EXPECT_NEAR(limb.PlaceOf(kEnd).y, 0.6 * std::sqrt(0.5), 1e-5);
  job.forward = {};
  EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument);
  EXPECT_EQ((AimJob{.body = limb.body(), .joint = 9}.Run().code()), StatusCode::kInvalidArgument);
  EXPECT_EQ((AimJob{.body = limb.body(), .joint = 1, .target = {NAN}}.Run().code()),
            StatusCode::kInvalidArgument);
}

}  // namespace
}  // namespace sinew::testing
