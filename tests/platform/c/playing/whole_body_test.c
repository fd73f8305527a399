#include <stdlib.h>

#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/playing/game.h"

// The arm's bones are 30 cm along X, and then 40 cm along Y.
void TestWholeBody(const struct Game* game) {
  const sinew_skeleton* arm = sinew_skeleton_find(game->loader, sinew_hash("arm/skeleton"));
  sinew_matrix model[3];
  sinew_posed_skeleton body = {sizeof(body), arm, NULL, model, 3};
  char memory[1024];
  EXPECT_OK(
      sinew_pose_init(sinew_skeleton_channels(arm), memory, sizeof(memory), &body.pose, NULL));
  EXPECT_OK(sinew_pose_copy(body.pose, sinew_skeleton_rest_pose(arm), NULL));
  const sinew_local_to_model_job to_model = {sizeof(to_model), arm, body.pose, model, 3};
  EXPECT_OK(sinew_local_to_model(&to_model, NULL));

  const sinew_posture_joint raised = {0, {0, 0, 3.14159265f}, {0, 0, 2}};
  sinew_attitude_job attitude = {sizeof(attitude), &body, &raised, 1, .pelvis = -1, .weight = 0.5f};
  EXPECT_OK(sinew_attitude(&attitude, NULL));
  EXPECT(Near3(model[2].m + 12, -0.4f, 0.3f, 1));
  attitude.leg_count = 1;
  EXPECT_INVALID(sinew_attitude(&attitude, NULL));

  // It can turn back and slide, but only half as far as it should.
  const sinew_ik_joint shoulder = {
      0, {1, 0, 0}, {0, 0, 1}, .bend = {-2, 2}, .travel = {0, 0, 0.5f}, .mobility = 1};
  const sinew_ik_effector hand = {2, {0.3f, 0.4f, 0}, .weight = 1};
  const size_t size = sinew_full_body_ik_scratch_size(1, 1);
  float miss = 0;
  sinew_full_body_ik_job reach = {sizeof(reach), &body, &shoulder, 1,          &hand, 1,
                                  malloc(size),  size,  &miss,     .weight = 1};
  EXPECT_OK(sinew_full_body_ik(&reach, NULL));
  EXPECT(Near3(model[2].m + 12, 0.3f, 0.4f, 0.5f) && Near(miss, 0.5f));

  reach.state_count = sinew_full_body_ik_state_count(1, 1);
  reach.state = calloc(reach.state_count, sizeof(float));
  EXPECT_OK(sinew_full_body_ik(&reach, NULL));
  EXPECT(Near3(model[2].m + 12, 0.3f, 0.4f, 0) && reach.state[0] > 0);
  --reach.state_count;
  EXPECT_INVALID(sinew_full_body_ik(&reach, NULL));
  free(reach.state);
  reach.state_count = 0;

  --reach.scratch_size;
  EXPECT_INVALID(sinew_full_body_ik(&reach, NULL));
  free(reach.scratch);
}
