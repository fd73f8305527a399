// docs/c-api.md quotes this.

#include <stdlib.h>

#include "sinew/tests/platform/c/playing/game.h"

static sinew_error error = {.size = sizeof(error)};

static void Check(sinew_status status) { EXPECT_OK(status); }

static int CountTaps(const sinew_loader* loader) {
  const sinew_blueprint_options options = {.size = sizeof(options),
                                           .body = sinew_hash("leg/character"),
                                           .controller = sinew_hash("hero")};
  sinew_blueprint* blueprint;
  sinew_actor* actor;
  Check(sinew_blueprint_create(sinew_default_allocator(), loader, &options, &blueprint, &error));
  Check(sinew_actor_create(sinew_default_allocator(), blueprint, /*seed=*/0, &actor, &error));
  const size_t scratch_size = sinew_blueprint_scratch_size(blueprint);
  void* scratch = malloc(scratch_size);

  int taps = 0;
  for (int frame = 0; frame < 60; ++frame) {
    Check(sinew_actor_set_parameter(actor, sinew_hash("speed"), 3, &error));
    Check(sinew_actor_update(actor, SINEW_TICKS_PER_SECOND / 60, scratch, scratch_size, &error));
    for (int32_t i = 0; i < sinew_actor_event_count(actor); ++i) {
      sinew_event event = {.size = sizeof(event)};
      Check(sinew_actor_get_event(actor, i, &event, &error));
      taps += event.name == sinew_hash("tap");
    }
  }

  free(scratch);
  sinew_actor_destroy(actor);
  sinew_blueprint_destroy(blueprint);
  return taps;
}

void TestManual(const struct Game* game) { EXPECT(CountTaps(game->loader) == 1); }
