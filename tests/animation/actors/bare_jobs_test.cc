// The jobs under the controllers, as a game with no graph uses them.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

#include "sinew/animation/jobs/blend_weights_job.h"
#include "sinew/animation/jobs/inertialize_job.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/animation/jobs/warp_job.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew::testing {
namespace {

using BareJobs = World;

TEST_F(BareJobs, KeepTwoClipsInStep) {
  Hold("slow", {}, 2);
  Hold("fast", {}, 1);
  Pack(
      R"("slow/clip": {"loop": true, "sync_points": [0.5, 1], "events": [{"name": "left", "time": 1}]},
          "fast/clip": {"loop": true, "sync_points": [0.25, 0.75]})");
  const SyncedClip clips[] = {{loader_.Find<Animation>(Id("slow/clip")), 1},
                              {loader_.Find<Animation>(Id("fast/clip")), 1}};
  Phase phase;
  Ticks times[2];
  // The two segments last 0.5 s and 1 s.
  ASSERT_OK((SyncJob{clips, kSecond, &phase, times}.Run()));
  EXPECT_EQ(phase.segment, 1);
  EXPECT_NEAR(TicksToSeconds(times[0]), 1.75, 1e-6);
  EXPECT_NEAR(TicksToSeconds(times[1]), 1, 1e-6);

  // The first clip's time 0 lies two thirds of the way through its second segment.
  ASSERT_OK((SyncJob{.clips = clips, .phase = &phase, .times = times, .restarts = true}.Run()));
  EXPECT_EQ(times[0], 0);
  EXPECT_NEAR(TicksToSeconds(times[1]), 0.75 + 0.5 * 2 / 3 - 1, 1e-6);

  // Each lap takes 1.5 s. Two back and 1 s on is where the first step ended.
  Ticks sample_times[2];
  phase = {};
  ASSERT_OK((SyncJob{clips, -2 * kSecond, &phase, times, false, sample_times}.Run()));
  EXPECT_NEAR(TicksToSeconds(times[0]), 1.75 - 4, 1e-6);
  EXPECT_NEAR(TicksToSeconds(sample_times[0]), 1.75, 1e-6);
  EXPECT_EQ((SyncJob{clips, 0, &phase}.Run().code()), StatusCode::kInvalidArgument);
  EXPECT_EQ((SyncJob{clips, 0, &phase, times, false, Span(sample_times).first(1)}.Run().code()),
            StatusCode::kInvalidArgument);

  Playhead playhead;
  Event events[1];
  PlayResult result;
  ASSERT_OK(
      (PlayJob{clips[0].animation, 5 * kSecond / 2, Wrap::kAsPacked, &playhead, events, &result}
           .Run()));
  EXPECT_EQ(result.sample_time, kSecond / 2);
  EXPECT_EQ(result.event_count, 1);
  EXPECT_EQ(events[0].time, kSecond);
  ASSERT_OK((PlayJob{clips[0].animation, -6 * kSecond, Wrap::kAsPacked, &playhead, events, &result}
                 .Run()));
  EXPECT_EQ(result.lost_events, 2);

  EXPECT_EQ((SyncJob{clips, 0, &phase, Span(times).first(1)}.Run().code()),
            StatusCode::kInvalidArgument);
  EXPECT_EQ((SyncJob{{}, 0, &phase, times}.Run().code()), StatusCode::kInvalidArgument);
  EXPECT_EQ(PlayJob().Run().code(), StatusCode::kInvalidArgument);
}

TEST(BlendWeightsJob, SharesOneSmoothlyAndGivesAllToAPointAtItsPlace) {
  std::mt19937 random(1);
  const auto any = [&] { return static_cast<float>(random() % 2000) / 100 - 10; };
  for (const BlendGeometry geometry :
       {BlendGeometry::kPlane, BlendGeometry::kWrapped, BlendGeometry::kPolar}) {
    for (int round = 0; round < 50; ++round) {
      std::vector<Float2> points = {{0, 0}};
      while (points.size() < 7) {
        const Float2 point = {any(), any()};
        if (std::ranges::all_of(points, [&](Float2 p) { return Distance(p, point) > 2; }))
          points.push_back(point);
      }
      const auto weigh = [&](Float2 position) {
        std::vector<float> weights(points.size());
        EXPECT_OK((BlendWeightsJob{points, position, geometry, 24, weights}.Run()));
        EXPECT_NEAR(std::accumulate(weights.begin(), weights.end(), 0.f), 1, 1e-5);
        return weights;
      };
      for (size_t i = 0; i < points.size(); ++i) ASSERT_NEAR(weigh(points[i])[i], 1, 1e-4);
      const Float2 from = {any(), any()}, to = {any(), any()};
      std::vector<float> before = weigh(from);
      for (int i = 1; i <= 2000; ++i) {
        const std::vector<float> now = weigh(Lerp(from, to, static_cast<float>(i) / 2000));
        for (size_t k = 0; k < now.size(); ++k) ASSERT_NEAR(now[k], before[k], 0.05);
        before = now;
      }
    }
  }
}

TEST(BlendWeightsJob, RefusesWhatItCannotWeigh) {
  const Float2 points[] = {{1, 0}, {0, 0}};
  float weights[2];
  EXPECT_FALSE((BlendWeightsJob{points, {}, BlendGeometry::kLine, 1, weights}.Run().ok()));
  EXPECT_FALSE((BlendWeightsJob{points, {NAN, 0}, BlendGeometry::kPlane, 1, weights}.Run().ok()));
  EXPECT_FALSE((BlendWeightsJob{points, {}, BlendGeometry::kPlane, 1, {}}.Run().ok()));
}

TEST(WarpJob, SharesTheCorrectionByDistanceAndTheTurnByTime) {
  RootMotion out;
  ASSERT_OK((WarpJob{{{0, 0, 1}}, {{0, 0, 4}}, {{2, 0, 8}, 1}, 0.5f, &out}.Run()));
  EXPECT_EQ(out.translation, (Float3{0.5f, 0, 2}));
  EXPECT_EQ(out.yaw, 0.5f);
  ASSERT_OK((WarpJob{{}, {{0, 0, 4}}, {{2, 0, 8}}, 0.5f, &out}.Run()));
  EXPECT_EQ(out.translation, Float3());
  EXPECT_FALSE((WarpJob{{}, {}, {}, NAN, &out}.Run().ok()));
}

TEST(InertializeJob, StartsWithTheOldVelocityAndEndsInTheNewPose) {
  ForEachSimdTarget([] {
    const PoseShape shape = {1, 1, 1};
    PoseStorage memory[3][PoseStorageSize(1, 1)];
    const auto pose = [&](int index, float x) {
      const Pose made(shape, memory[index]);
      made.SetIdentity();
      EXPECT_OK(made.SetTransform(0, {{x, 0, 0}}));
      EXPECT_OK(made.SetValue(1, x));
      return made;
    };
    const auto at = [&](Ticks time) {
      const InertializeJob job = {pose(0, 0), pose(1, 1), kSecond / 2, time,
                                  time,       kSecond,    pose(2, 9)};
      EXPECT_OK(job.Run());
      EXPECT_EQ(job.pose.GetValue(1), job.pose.GetTransform(0).translation.x);
      return job.pose.GetValue(1);
    };
    EXPECT_EQ(at(0), 1);
    EXPECT_NEAR((at(kSecond / 1000) - 1) * 1000, 2, 0.05);
    EXPECT_NEAR((9 - at(kSecond - kSecond / 1000)) * 1000, 0, 0.05);
    EXPECT_EQ(at(kSecond), 9);
  });
  EXPECT_EQ(InertializeJob().Run().code(), StatusCode::kInvalidArgument);
}

}  // namespace
}  // namespace sinew::testing
