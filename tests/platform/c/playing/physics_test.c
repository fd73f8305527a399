#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/playing/game.h"

// The arm's first bone is 30 cm along X, and falls until it meets a floor 18 cm down.
static void ASpringFallsOntoAPlane(const sinew_posed_skeleton* body) {
  const int32_t joints[] = {0, 1};
  const sinew_spring_collider floor = {
      sizeof(floor), SINEW_COLLIDER_PLANE, -1, {0, -0.2f, 0}, .normal = {0, 1, 0}};
  sinew_float3 state[10] = {{0}};
  EXPECT(sinew_spring_state_count(2, 1) == 10);
  sinew_spring_job job = {sizeof(job),
                          body,
                          joints,
                          2,
                          &floor,
                          1,
                          state,
                          10,
                          .step = SECONDS(0.25),
                          .gravity = {0, -1, 0},
                          .damping = 1,
                          .radius = 0.02f,
                          .weight = 1};
  for (int i = 0; i < 20; ++i) {
    Rest(body);
    EXPECT_OK(sinew_spring(&job, NULL));
  }
  EXPECT(Near3(body->model[1].m + 12, 0.24f, -0.18f, 0));
  job.state_count = 9;
  EXPECT_INVALID(sinew_spring(&job, NULL));
}

static void ARagdollMovesTheArm(const sinew_posed_skeleton* body) {
  Rest(body);
  sinew_ragdoll_body upper = {sizeof(upper), 0, {{0.15f, 0, 0}, {0, 0, 0, 1}}};
  EXPECT_OK(sinew_place_ragdoll_body(body->model, &upper.offset, &upper.transform, NULL));
  EXPECT(Near3(&upper.transform.translation.x, 0.15f, 0, 0));
  upper.transform.rotation = (sinew_float4){0, 0, SINE_45, SINE_45};
  sinew_ragdoll_job job = {sizeof(job), body, &upper, 1, 1};
  EXPECT_OK(sinew_ragdoll(&job, NULL));
  EXPECT(Near3(body->model[1].m + 12, 0.15f, 0.15f, 0));
  job.bodies = NULL;
  EXPECT_INVALID(sinew_ragdoll(&job, NULL));
}

static void AnActorFollowsItsBodies(const struct Game* game) {
  const sinew_name doll = sinew_hash("doll");
  struct Player player;
  Enter(game, (sinew_blueprint_options){.transformations = &doll, .transformation_count = 1},
        &player);
  Update(&player, 0);
  EXPECT(sinew_actor_body_count(player.actor, doll) == 1);
  EXPECT(!sinew_actor_body_count(player.actor, 1) && !sinew_actor_body_count(NULL, doll));
  sinew_body_motion hip;
  EXPECT_OK(sinew_actor_get_bodies(player.actor, doll, &hip, 1, NULL));
  hip.location.z += 1;
  EXPECT_OK(sinew_actor_set_bodies(player.actor, doll, &hip.location, 1, NULL));
  Update(&player, 0.5);
  EXPECT_OK(sinew_actor_get_bodies(player.actor, doll, &hip, 1, NULL));
  EXPECT(Near3(&hip.velocity.x, 0, 0, 2));
  EXPECT_INVALID(sinew_actor_set_bodies(player.actor, doll, NULL, 1, NULL));
  Leave(&player);
}

void TestPhysics(const struct Game* game) {
  struct Arm arm;
  const sinew_posed_skeleton* body = MakeArm(game, &arm);
  ASpringFallsOntoAPlane(body);
  ARagdollMovesTheArm(body);
  AnActorFollowsItsBodies(game);
}
