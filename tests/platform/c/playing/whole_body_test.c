#include <stdlib.h>

#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/playing/game.h"

// As a program that was built with a later header would pass them.
static void TheStructsOfAnArrayMayGrow(const sinew_posed_skeleton* body) {
  struct {
    sinew_posture_joint known;
    size_t later;
  } posture[] = {{{sizeof(posture[0]), 0, .offset = {0, 0, 1}}},
                 {{sizeof(posture[0]), 1, .offset = {0, 0, 2}}}};
  sinew_attitude_job job = {sizeof(job), body, &posture[0].known, 2, .pelvis = -1, .weight = 1};
  EXPECT_OK(sinew_attitude(&job, NULL));
  EXPECT(Near3(body->model[2].m + 12, 0.3f, 0.4f, 3));

  posture[1].later = 1;
  EXPECT(sinew_attitude(&job, NULL) == SINEW_UNSUPPORTED);
  posture[1].known.size = sizeof(posture[1].known);
  EXPECT_INVALID(sinew_attitude(&job, NULL));
  posture[0].known.size = posture[1].known.size = 0;
  EXPECT_INVALID(sinew_attitude(&job, NULL));
  Rest(body);
}

// Each entry moves the shoulder by a millimetre.
static void ALongPostureTakesScratch(const sinew_posed_skeleton* body) {
  enum { kCount = 1000 };
  static sinew_posture_joint posture[kCount];
  for (int i = 0; i < kCount; ++i)
    posture[i] = (sinew_posture_joint){sizeof(posture[0]), 0, .offset = {0, 0, 0.001f}};
  sinew_attitude_job job = {sizeof(job), body, posture, 256, .pelvis = -1, .weight = 1};
  EXPECT(sinew_attitude_scratch_size(256) == 0);
  EXPECT_OK(sinew_attitude(&job, NULL));
  job.posture_count = 257;
  EXPECT_INVALID(sinew_attitude(&job, NULL));

  job.posture_count = kCount;
  job.scratch_size = sinew_attitude_scratch_size(kCount);
  char* memory = malloc(job.scratch_size + 1);
  job.scratch = memory + 1;
  EXPECT_OK(sinew_attitude(&job, NULL));
  --job.scratch_size;
  EXPECT_INVALID(sinew_attitude(&job, NULL));
  EXPECT(Near3(body->model[2].m + 12, 0.3f, 0.4f, 1.256f));
  free(memory);
  Rest(body);
}

void TestWholeBody(const struct Game* game) {
  struct Arm arm;
  const sinew_posed_skeleton* body = MakeArm(game, &arm);
  TheStructsOfAnArrayMayGrow(body);
  ALongPostureTakesScratch(body);

  const sinew_posture_joint raised = {sizeof(raised), 0, {0, 0, 3.14159265f}, {0, 0, 2}};
  sinew_attitude_job attitude = {sizeof(attitude), body, &raised, 1, .pelvis = -1, .weight = 0.5f};
  EXPECT_OK(sinew_attitude(&attitude, NULL));
  EXPECT(Near3(arm.model[2].m + 12, -0.4f, 0.3f, 1));
  attitude.leg_count = 1;
  EXPECT_INVALID(sinew_attitude(&attitude, NULL));

  // It can turn back and slide, but only half as far as it should.
  const sinew_ik_joint shoulder = {
      sizeof(shoulder), 0, {1, 0, 0}, {0, 0, 1}, .bend = {-2, 2}, .travel = {0, 0, 0.5f},
      .mobility = 1};
  const sinew_ik_effector hand = {sizeof(hand), 2, {0.3f, 0.4f, 0}, .weight = 1};
  const size_t size = sinew_full_body_ik_scratch_size(1, 1);
  float miss = 0;
  sinew_full_body_ik_job reach = {sizeof(reach), body, &shoulder, 1,          &hand, 1,
                                  malloc(size),  size, &miss,     .weight = 1};
  EXPECT_OK(sinew_full_body_ik(&reach, NULL));
  EXPECT(Near3(arm.model[2].m + 12, 0.3f, 0.4f, 0.5f) && Near(miss, 0.5f));

  reach.state_count = sinew_full_body_ik_state_count(1, 1);
  reach.state = calloc(reach.state_count, sizeof(float));
  EXPECT_OK(sinew_full_body_ik(&reach, NULL));
  EXPECT(Near3(arm.model[2].m + 12, 0.3f, 0.4f, 0) && reach.state[0] > 0);
  --reach.state_count;
  EXPECT_INVALID(sinew_full_body_ik(&reach, NULL));
  free(reach.state);
  reach.state_count = 0;

  --reach.scratch_size;
  EXPECT_INVALID(sinew_full_body_ik(&reach, NULL));
  free(reach.scratch);
}
