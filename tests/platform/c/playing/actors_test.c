#include <stdlib.h>

#include "sinew/tests/platform/c/playing/game.h"

static void TheGameMayStepInBetweenTheStages(const struct Game* game) {
  struct Player player;
  EnterWith(game, "walk", &player);
  sinew_actor* actor = player.actor;
  sinew_root_motion motion;
  EXPECT_OK(sinew_actor_advance(actor, SECONDS(0.5), NULL));
  EXPECT_OK(sinew_actor_get_root_motion(actor, &motion, NULL));
  EXPECT(Moves(motion, 0, 0, 1, 0) && IsAt(actor, 0, 0, 0));
  motion.translation.y = 3;
  EXPECT_OK(sinew_actor_move(actor, &motion, NULL));
  EXPECT(IsAt(actor, 0, 3, 1));

  sinew_pose* pose;
  float weight;
  EXPECT_OK(sinew_actor_evaluate(actor, player.scratch, player.scratch_size, &pose, NULL));
  EXPECT_OK(sinew_pose_get_value(pose, game->weight_channel, &weight, NULL));
  EXPECT(Near(weight, 0.5f));
  EXPECT_OK(sinew_pose_set_value(pose, game->weight_channel, 0.125f, NULL));
  EXPECT_OK(sinew_actor_to_model(actor, pose, NULL));
  EXPECT(sinew_actor_value(actor, sinew_hash("skin/0")) == 0.125f);

  sinew_matrix knee;
  EXPECT_OK(sinew_actor_get_joint(actor, game->knee, &knee, NULL));
  EXPECT(Near3(knee.m, SINE_45, SINE_45, 0) && Near3(knee.m + 12, 1, 1, 0));
  EXPECT(Near3(sinew_actor_model(actor)[game->knee].m, SINE_45, SINE_45, 0));
  Leave(&player);
}

static void AStepReportsItsEventsAndThoseWithNoRoom(const struct Game* game) {
  struct Player player;
  sinew_event event = {.size = sizeof(event)};
  EnterWith(game, "kick", &player);
  Update(&player, 1);
  EXPECT(sinew_actor_event_count(player.actor) == 3 && sinew_actor_lost_events(player.actor) == 0);
  EXPECT_OK(sinew_actor_get_event(player.actor, 1, &event, NULL));
  EXPECT(event.name == sinew_hash("hit") && event.clip == sinew_hash("kick"));
  EXPECT(event.kind == SINEW_EVENT_BEGIN && event.time == SECONDS(0.5) && event.number == 7);
  EXPECT_INVALID(sinew_actor_get_event(player.actor, 3, &event, NULL));
  EXPECT_INVALID(sinew_actor_get_event(player.actor, -1, &event, NULL));
  Leave(&player);

  Enter(game, (sinew_blueprint_options){.controller = sinew_hash("kick"), .event_capacity = 1},
        &player);
  Update(&player, 0.6);
  EXPECT(sinew_actor_event_count(player.actor) == 1 && sinew_actor_lost_events(player.actor) == 1);
  Leave(&player);
}

static void AWarpEndsOnItsTargetUnlessATeleportEndsIt(const struct Game* game) {
  struct Player player;
  EnterWith(game, "walk", &player);
  sinew_actor* actor = player.actor;
  sinew_root_motion motion;
  EXPECT_OK(
      sinew_actor_predict(actor, SECONDS(1.5), player.scratch, player.scratch_size, &motion, NULL));
  EXPECT(Moves(motion, 0, 0, 3, 0) && IsAt(actor, 0, 0, 0));

  const sinew_location target = {1, 0, 5, {0, 0, 0, 1}}, aside = {-4, 0, 0, {0, 0, 0, 1}};
  EXPECT_OK(
      sinew_actor_warp(actor, &target, SECONDS(1), player.scratch, player.scratch_size, NULL));
  Update(&player, 0.5);
  EXPECT_OK(sinew_actor_set_location(actor, &aside, NULL));
  EXPECT(IsAt(actor, -4, 0, 0));
  Update(&player, 0.5);
  EXPECT(IsAt(actor, 1, 0, 5));

  EXPECT_OK(
      sinew_actor_warp(actor, &target, SECONDS(1), player.scratch, player.scratch_size, NULL));
  EXPECT_OK(sinew_actor_teleport(actor, &aside, NULL));
  Update(&player, 1);
  EXPECT(IsAt(actor, -4, 0, 2));
  Leave(&player);
}

static void ASweepFindsAJointWithinTheStep(const struct Game* game) {
  struct Player player;
  Enter(game, (sinew_blueprint_options){.controller = sinew_hash("walk"), .sweeps = true}, &player);
  Update(&player, 0.75);
  sinew_matrix knee;
  EXPECT_OK(sinew_actor_sample_joint(player.actor, game->knee, SECONDS(0.5), player.scratch,
                                     player.scratch_size, &knee, NULL));
  EXPECT(Near3(knee.m, SINE_45, SINE_45, 0) && Near3(knee.m + 12, 1, 1, 1));
  Leave(&player);
}

static void LessDetailRestsJointsAndSkipsPosesButNotMotion(const struct Game* game) {
  const sinew_name thigh = sinew_hash("thigh");
  struct Player player;
  Enter(game,
        (sinew_blueprint_options){
            .controller = sinew_hash("walk"), .details = &thigh, .detail_count = 1},
        &player);
  EXPECT_INVALID(sinew_actor_set_detail(player.actor, 2, 1, NULL));
  EXPECT_OK(sinew_actor_set_detail(player.actor, 1, 1, NULL));
  Update(&player, 0.5);
  EXPECT(Near3(sinew_actor_model(player.actor)[game->knee].m, 1, 0, 0));

  EXPECT_OK(sinew_actor_set_detail(player.actor, 0, 3, NULL));
  int poses = 0;
  for (int i = 0; i < 6; ++i) {
    Update(&player, 0.25);
    poses += sinew_actor_is_pose_due(player.actor);
  }
  EXPECT(poses == 2 && IsAt(player.actor, 0, 0, 4));
  Leave(&player);
}

static void ASnapshotReplaysToTheSameBits(const struct Game* game) {
  struct Player player, other;
  EnterWith(game, "walk", &player);
  Update(&player, 0.25);
  const size_t size = sinew_actor_snapshot_size(player.actor);
  void* snapshot = malloc(size);
  EXPECT_INVALID(sinew_actor_save(player.actor, snapshot, size - 1, NULL));
  EXPECT_OK(sinew_actor_save(player.actor, snapshot, size, NULL));
  Update(&player, 0.3);
  const sinew_matrix first = sinew_actor_model(player.actor)[game->knee];
  Update(&player, 0.3);

  EXPECT_OK(sinew_actor_restore(player.actor, snapshot, size, NULL));
  EXPECT(IsAt(player.actor, 0, 0, 0.5f));
  Update(&player, 0.3);
  for (int i = 0; i < 16; ++i)
    EXPECT(sinew_actor_model(player.actor)[game->knee].m[i] == first.m[i]);

  EnterWith(game, "hero", &other);
  EXPECT(sinew_actor_restore(other.actor, snapshot, size, NULL) == SINEW_MISMATCH);
  free(snapshot);
  Leave(&other);
  Leave(&player);
}

void TestActors(const struct Game* game) {
  TheGameMayStepInBetweenTheStages(game);
  AStepReportsItsEventsAndThoseWithNoRoom(game);
  AWarpEndsOnItsTargetUnlessATeleportEndsIt(game);
  ASweepFindsAJointWithinTheStep(game);
  LessDetailRestsJointsAndSkipsPosesButNotMotion(game);
  ASnapshotReplaysToTheSameBits(game);
}
