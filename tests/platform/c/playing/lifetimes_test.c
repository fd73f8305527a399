#include "sinew/tests/platform/c/playing/game.h"

static sinew_status MakeEverything(const struct Game* game, const sinew_allocator* allocator) {
  const sinew_blueprint_options options = {sizeof(options), sinew_hash("leg/character"),
                                           sinew_hash("hero")};
  sinew_blueprint* blueprint;
  sinew_actor* actor = NULL;
  sinew_stage* stage = NULL;
  sinew_status status = sinew_blueprint_create(allocator, game->loader, &options, &blueprint, NULL);
  if (status == SINEW_OK) status = sinew_actor_create(allocator, blueprint, 0, &actor, NULL);
  if (status == SINEW_OK) {
    status = sinew_stage_create(allocator, game->loader, sinew_hash("race"), 0, &stage, NULL);
  }
  EXPECT((stage != NULL) == (status == SINEW_OK));
  sinew_stage_destroy(stage);
  sinew_actor_destroy(actor);
  sinew_blueprint_destroy(blueprint);
  return status;
}

static void AnyAllocationMayFailAndNothingLeaks(const struct Game* game) {
  sinew_status status = SINEW_OUT_OF_MEMORY;
  int allowed = 0;
  for (; status == SINEW_OUT_OF_MEMORY; ++allowed) {
    struct Budget budget = {.allowed = allowed};
    const sinew_allocator allocator = AllocatorOf(&budget);
    status = MakeEverything(game, &allocator);
    EXPECT(budget.bytes == 0);
  }
  EXPECT(status == SINEW_OK && allowed > 6);
}

static void AnActorKeepsItsPlaceWhenItsBlueprintIsBoundAgain(const struct Game* game) {
  struct Player player;
  EnterWith(game, "walk", &player);
  Update(&player, 1);
  player.budget.allowed = -1;
  const sinew_blueprint_options options = {sizeof(options), sinew_hash("leg/character"),
                                           sinew_hash("move")};
  EXPECT_OK(sinew_blueprint_bind(player.blueprint, &options, NULL));
  EXPECT(sinew_actor_status(player.actor, NULL) == SINEW_FAILED_PRECONDITION);
  EXPECT_OK(sinew_actor_refresh(player.actor, NULL));
  EXPECT_OK(sinew_actor_set_parameter(player.actor, sinew_hash("speed"), 4, NULL));
  ResizeScratch(&player);
  Update(&player, 1);
  EXPECT(IsAt(player.actor, 0, 0, 6));
  Leave(&player);
}

static void ActorsWaitWhileTheirAssetsAreAway(const struct Game* game) {
  struct Player player;
  sinew_stage* stage;
  EnterWith(game, "walk", &player);
  EXPECT_OK(sinew_stage_create(sinew_default_allocator(), game->loader, sinew_hash("race"), 0,
                               &stage, NULL));
  Update(&player, 1);
  EXPECT_OK(sinew_actor_advance(sinew_stage_actors(stage)[1], SECONDS(0.25), NULL));

  EXPECT_OK(sinew_loader_unload(game->loader, sinew_hash("base"), NULL));
  sinew_error error = {.size = sizeof(error)};
  EXPECT(sinew_blueprint_status(player.blueprint, NULL) == SINEW_NOT_FOUND);
  EXPECT(sinew_actor_advance(player.actor, 1, &error) == SINEW_NOT_FOUND && error.message != NULL);
  EXPECT(!sinew_actor_model(player.actor) && !sinew_blueprint_skeleton(player.blueprint));

  EXPECT_OK(sinew_loader_load_from_memory(game->loader, game->partition_file.data,
                                          game->partition_file.size, NULL));
  EXPECT(sinew_blueprint_status(player.blueprint, NULL) == SINEW_FAILED_PRECONDITION);
  player.budget.allowed = -1;
  EXPECT_OK(sinew_blueprint_refresh(player.blueprint, NULL));
  EXPECT_OK(sinew_actor_refresh(player.actor, NULL));
  EXPECT_OK(sinew_actor_status(player.actor, NULL));
  Update(&player, 1);
  EXPECT(IsAt(player.actor, 0, 0, 4));

  sinew_progress progress = {.size = sizeof(progress)};
  EXPECT(sinew_stage_drive(stage, NULL, 0, 1, NULL) == SINEW_FAILED_PRECONDITION);
  EXPECT_OK(sinew_stage_refresh(stage, NULL));
  EXPECT_OK(
      sinew_actor_get_progress(sinew_stage_actors(stage)[1], sinew_hash("walk"), &progress, NULL));
  EXPECT(progress.time == SECONDS(0.25));
  sinew_stage_destroy(stage);
  Leave(&player);
}

void TestLifetimes(const struct Game* game) {
  AnyAllocationMayFailAndNothingLeaks(game);
  AnActorKeepsItsPlaceWhenItsBlueprintIsBoundAgain(game);
  ActorsWaitWhileTheirAssetsAreAway(game);
}
