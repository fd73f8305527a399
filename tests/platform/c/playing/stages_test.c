#include <stdlib.h>

#include "sinew/tests/platform/c/playing/game.h"

struct Race {
  struct Budget budget;
  sinew_stage* stage;
  sinew_actor *player, *rival;
  void* scratch;
  size_t scratch_size;
};

// After this, any allocation fails.
static void Start(const struct Game* game, struct Race* race) {
  *race = (struct Race){.budget = {.allowed = -1}};
  const sinew_allocator allocator = AllocatorOf(&race->budget);
  EXPECT_OK(
      sinew_stage_create(&allocator, game->loader, sinew_hash("race"), 0, &race->stage, NULL));
  race->budget.allowed = race->budget.allocations;
  race->player = sinew_stage_find_actor(race->stage, sinew_hash("player"));
  race->rival = sinew_stage_find_actor(race->stage, sinew_hash("rival"));
  race->scratch_size = sinew_stage_scratch_size(race->stage);
  race->scratch = malloc(race->scratch_size);
}

static void End(struct Race* race) {
  free(race->scratch);
  sinew_stage_destroy(race->stage);
  EXPECT(race->budget.bytes == 0);
}

static void AStageHasTheScenesActors(const struct Game* game) {
  struct Race race;
  Start(game, &race);
  EXPECT(sinew_stage_actor_count(race.stage) == 2);
  EXPECT(sinew_stage_actors(race.stage)[1] == race.rival && IsAt(race.rival, 5, 0, 0));
  EXPECT(sinew_stage_find_actor(race.stage, sinew_hash("judge")) == NULL);
  const sinew_blueprint* rival = sinew_stage_blueprint(race.stage, 1);
  EXPECT(sinew_blueprint_skeleton(rival) == game->skeleton && !sinew_blueprint_character(rival));
  EXPECT(sinew_stage_blueprint(race.stage, 2) == NULL);
  End(&race);
}

static void InputsDriveItAndASnapshotRollsItBack(const struct Game* game) {
  struct Race race;
  Start(game, &race);
  const sinew_input inputs[] = {{sinew_hash("key.KeyS"), 0}, {sinew_hash("key.KeyW"), 1}};
  EXPECT_OK(
      sinew_stage_update(race.stage, inputs, 2, SECONDS(1), race.scratch, race.scratch_size, NULL));
  EXPECT(IsAt(race.player, 0, 0, 4) && IsAt(race.rival, 7, 0, 0));

  const size_t size = sinew_stage_snapshot_size(race.stage);
  void* snapshot = malloc(size);
  EXPECT_OK(sinew_stage_save(race.stage, snapshot, size, NULL));
  EXPECT_OK(
      sinew_stage_update(race.stage, NULL, 0, SECONDS(1), race.scratch, race.scratch_size, NULL));
  EXPECT(IsAt(race.player, 0, 0, 6));
  EXPECT(sinew_stage_restore(race.stage, snapshot, size - 8, NULL) != SINEW_OK);
  EXPECT(IsAt(race.player, 0, 0, 6));
  EXPECT_OK(sinew_stage_restore(race.stage, snapshot, size, NULL));
  EXPECT(IsAt(race.player, 0, 0, 4) && IsAt(race.rival, 7, 0, 0));
  free(snapshot);
  End(&race);
}

static void EachPartOfACrowdUpdatesItsOwnActors(const struct Game* game) {
  struct Race race;
  Start(game, &race);
  const sinew_input half = {sinew_hash("key.KeyW"), 0.5f};
  EXPECT_OK(sinew_stage_drive(race.stage, &half, 1, SECONDS(1), NULL));
  sinew_crowd_job job = {.size = sizeof(job),
                         .actors = sinew_stage_actors(race.stage),
                         .actor_count = 2,
                         .scratch = race.scratch,
                         .scratch_size = race.scratch_size,
                         .part = 1,
                         .part_count = 2,
                         .step = SECONDS(1)};
  EXPECT_OK(sinew_update_crowd(&job, NULL));
  EXPECT(IsAt(race.player, 0, 0, 0) != IsAt(race.rival, 5, 0, 0));
  job.part = 0;
  EXPECT_OK(sinew_update_crowd(&job, NULL));
  EXPECT(IsAt(race.player, 0, 0, 3) && IsAt(race.rival, 7, 0, 0));

  job.part_count = 0;
  EXPECT_OK(sinew_update_crowd(&job, NULL));
  EXPECT(IsAt(race.player, 0, 0, 6) && IsAt(race.rival, 9, 0, 0));
  job.part = 1;
  EXPECT_INVALID(sinew_update_crowd(&job, NULL));
  End(&race);
}

void TestStages(const struct Game* game) {
  AStageHasTheScenesActors(game);
  InputsDriveItAndASnapshotRollsItBack(game);
  EachPartOfACrowdUpdatesItsOwnActors(game);
}
