#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/playing/game.h"

static void AnActorRunsItsTransformations(const struct Game* game) {
  const sinew_name point = sinew_hash("point");
  struct Player player;
  Enter(game, (sinew_blueprint_options){.transformations = &point, .transformation_count = 1},
        &player);
  EXPECT(sinew_actor_ground_query_count(player.actor) == 0 &&
         !sinew_actor_ground_queries(player.actor));
  const sinew_location platform = {0, 0, 2, {0, 0, 0, 1}};
  EXPECT_OK(sinew_actor_carry(player.actor, &platform, NULL));

  sinew_pose* pose = NULL;
  sinew_matrix knee;
  EXPECT_OK(sinew_actor_evaluate(player.actor, player.scratch, player.scratch_size, &pose, NULL));
  EXPECT_OK(sinew_actor_ask(player.actor, pose, NULL));
  EXPECT_OK(sinew_actor_correct(player.actor, pose, player.scratch, player.scratch_size, NULL));
  EXPECT_OK(sinew_actor_get_joint(player.actor, game->knee, &knee, NULL));
  EXPECT(Near3(knee.m + 12, 0, 1, -1));
  EXPECT_INVALID(
      sinew_actor_correct(player.actor, NULL, player.scratch, player.scratch_size, NULL));
  EXPECT_INVALID(sinew_actor_carry(player.actor, NULL, NULL));
  Leave(&player);
}

static void TheJobsCorrectAPose(const struct Game* game) {
  struct Arm arm;
  const sinew_posed_skeleton* body = MakeArm(game, &arm);

  bool reached = false;
  const sinew_aim_job aim = {sizeof(aim), body, &reached, 0, {0, 5, 0}, {1, 0, 0}, .weight = 1};
  EXPECT_OK(sinew_aim(&aim, NULL));
  EXPECT(reached && Near3(arm.model[2].m + 12, -0.4f, 0.3f, 0));

  sinew_two_bone_ik_job reach = {sizeof(reach), body,      NULL,       0, 1, 2,
                                 {0, 0, 0.5f},  {0, 1, 0}, .weight = 1};
  EXPECT_OK(sinew_two_bone_ik(&reach, NULL));
  EXPECT(Near3(arm.model[1].m + 12, 0, 0.24f, 0.18f) && Near3(arm.model[2].m + 12, 0, 0, 0.5f));
  reach.body = NULL;
  EXPECT_INVALID(sinew_two_bone_ik(&reach, NULL));
}

void TestLimbs(const struct Game* game) {
  AnActorRunsItsTransformations(game);
  TheJobsCorrectAPose(game);
}
