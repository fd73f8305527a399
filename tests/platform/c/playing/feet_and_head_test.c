#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/playing/game.h"

// Only a leg that hangs down locks. Its end is as high as at rest.
static void Hang(const sinew_posed_skeleton* body) {
  const sinew_posture_joint over = {sizeof(over), 0, {0, 0, 3.14159265f}, {0, 0.8f, 0}};
  const sinew_attitude_job job = {sizeof(job), body, &over, 1, .pelvis = -1, .weight = 1};
  Rest(body);
  EXPECT_OK(sinew_attitude(&job, NULL));
}

static void AFootStandsOnTheGroundAndStaysThere(const sinew_posed_skeleton* body) {
  const sinew_leg leg = {sizeof(leg), 0, 1, 2, -1, -1, -1};
  const sinew_ground_plane ground = {sizeof(ground), {0, -0.1f, 0}, {0, 1, 0}, true};
  sinew_foot_state foot = {0};
  sinew_foot_planting_job job = {sizeof(job),
                                 body,
                                 &leg,
                                 &ground,
                                 &foot,
                                 1,
                                 SECONDS(0.1),
                                 .pelvis = -1,
                                 .contact_height = 0.03f,
                                 .contact_speed = 1,
                                 .max_slip = 0.2f,
                                 .max_step = 0.4f,
                                 .weight = 1};
  Hang(body);
  EXPECT_OK(sinew_plant_feet(&job, NULL));
  EXPECT(foot.contact == SINEW_FOOT_CONTACT_HEEL && Near3(body->model[2].m + 12, -0.3f, 0.3f, 0));

  job.moved.translation.z = -0.05f;
  Hang(body);
  EXPECT_OK(sinew_plant_feet(&job, NULL));
  EXPECT(Near3(body->model[2].m + 12, -0.3f, 0.3f, -0.05f));
  job.leg_count = SINEW_MAX_LEGS + 1;
  EXPECT_INVALID(sinew_plant_feet(&job, NULL));
  job.leg_count = 1;
  job.feet = NULL;
  EXPECT_INVALID(sinew_plant_feet(&job, NULL));
}

static void AHeadTurnsAsFarAsItsLimit(const sinew_posed_skeleton* body) {
  const int32_t joints[] = {1, 2};
  sinew_gaze_state state = {0};
  sinew_head_tracking_job job = {sizeof(job),
                                 body,
                                 joints,
                                 NULL,
                                 2,
                                 &state,
                                 .target = {100, 0.4f, 0},
                                 .max_yaw = QUARTER_TURN / 2,
                                 .weight = 1};
  Rest(body);
  EXPECT_OK(sinew_track_head(&job, NULL));
  EXPECT(Near3(body->model[2].m + 8, SINE_45, 0, SINE_45) && Near(state.attention, 1));
  job.limits_from = 2;
  EXPECT_INVALID(sinew_track_head(&job, NULL));
}

void TestFeetAndHead(const struct Game* game) {
  struct Arm arm;
  const sinew_posed_skeleton* body = MakeArm(game, &arm);
  AFootStandsOnTheGroundAndStaysThere(body);
  AHeadTurnsAsFarAsItsLimit(body);
}
