#include "sinew/tests/platform/c/playing/game.h"

static void MotionsAddUpAndMoveALocation(void) {
  // A metre forward, a turn to face +X, and two metres more.
  sinew_root_motion motion = {{0, 0, 1}, QUARTER_TURN};
  EXPECT_OK(sinew_root_motion_append(&motion, &(sinew_root_motion){{0, 0, 2}, 0}, NULL));
  EXPECT(Moves(motion, 2, 0, 1, QUARTER_TURN));

  const sinew_location start = {10, 0, 0, {0, 0, 0, 1}};
  sinew_location end = start;
  EXPECT_OK(sinew_location_move(&end, &motion, NULL));
  EXPECT(Near((float)end.x, 12) && Near((float)end.z, 1) && Near(end.rotation.y, SINE_45));

  sinew_matrix world;
  EXPECT_OK(sinew_location_to_matrix(&end, &world, NULL));
  EXPECT(Near3(world.m + 8, 1, 0, 0) && Near3(world.m + 12, 12, 0, 1));
  EXPECT_OK(sinew_root_motion_between(&end, &start, &motion, NULL));
  EXPECT(Moves(motion, 1, 0, -2, -QUARTER_TURN));
}

static void HalfOfTheWayTakesHalfOfAWarp(void) {
  sinew_root_motion step;
  const sinew_warp_job job = {.size = sizeof(job),
                              .step = {{0, 0, 1}, 0},
                              .remaining = {{0, 0, 2}, 0},
                              .target = {{3, 0, 2}, 1},
                              .output = &step,
                              .time_share = 0.25f};
  EXPECT_OK(sinew_warp(&job, NULL));
  EXPECT(Moves(step, 1.5f, 0, 1, 0.25f));
}

static void BlendWeightsFollowTheGeometry(void) {
  const sinew_float2 points[] = {{0, 0}, {120, 0}, {240, 0}};
  float weights[3];
  sinew_blend_weights_job job = {sizeof(job), points, weights, 3, {30, 0}, SINEW_GEOMETRY_LINE};
  EXPECT_OK(sinew_find_blend_weights(&job, NULL));
  EXPECT(Near3(weights, 0.75f, 0.25f, 0));

  job.position.x = 300;
  job.geometry = SINEW_GEOMETRY_WRAPPED;
  EXPECT_OK(sinew_find_blend_weights(&job, NULL));
  EXPECT(Near3(weights, 0.5f, 0, 0.5f));
  job.period = 300;
  EXPECT_OK(sinew_find_blend_weights(&job, NULL));
  EXPECT(Near3(weights, 1, 0, 0));
}

static void ACutKeepsItsSpeedAndThenGivesWay(const struct Game* game) {
  static char memory[3][2048];
  sinew_pose* poses[3];
  const float values[] = {0.2f, 0.3f, 1};
  for (int i = 0; i < 3; ++i) {
    EXPECT_OK(sinew_pose_init(sinew_skeleton_channels(game->skeleton), memory[i], sizeof(memory[i]),
                              &poses[i], NULL));
    EXPECT_OK(sinew_pose_set_value(poses[i], game->weight_channel, values[i], NULL));
  }
  sinew_inertialize_job job = {.size = sizeof(job),
                               .before_last = poses[0],
                               .last = poses[1],
                               .pose = poses[2],
                               .gap = SECONDS(0.01),
                               .since_last = SECONDS(0.02),
                               .since_cut = SECONDS(100),
                               .duration = SECONDS(100)};
  float value;
  EXPECT_OK(sinew_inertialize(&job, NULL));
  EXPECT_OK(sinew_pose_get_value(poses[2], game->weight_channel, &value, NULL));
  EXPECT(value == 1);

  job.since_cut = SECONDS(0.01);
  EXPECT_OK(sinew_inertialize(&job, NULL));
  EXPECT_OK(sinew_pose_get_value(poses[2], game->weight_channel, &value, NULL));
  EXPECT(Near(value, 0.5f));
}

void TestMotionJobs(const struct Game* game) {
  MotionsAddUpAndMoveALocation();
  HalfOfTheWayTakesHalfOfAWarp();
  BlendWeightsFollowTheGeometry();
  ACutKeepsItsSpeedAndThenGivesWay(game);
}
