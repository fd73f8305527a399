#include <math.h>

#include "sinew/tests/platform/c/playing/game.h"

static float Weight(struct Player* player) {
  return sinew_actor_value(player->actor, sinew_hash("skin/0"));
}

static void ParametersDriveABlendAndAreNeverNotFinite(const struct Game* game) {
  const sinew_name speed = sinew_hash("speed"), wind = sinew_hash("wind");
  struct Player player;
  Enter(game,
        (sinew_blueprint_options){
            .controller = sinew_hash("move"), .parameters = &wind, .parameter_count = 1},
        &player);
  const sinew_name* names = sinew_blueprint_parameters(player.blueprint);
  EXPECT(sinew_blueprint_parameter_count(player.blueprint) == 2);
  EXPECT(names[speed > wind] == speed && names[wind > speed] == wind);

  EXPECT_OK(sinew_actor_set_parameter(player.actor, speed, 3, NULL));
  EXPECT_INVALID(sinew_actor_set_parameter(player.actor, speed, NAN, NULL));
  EXPECT(sinew_actor_set_parameter(player.actor, sinew_hash("sped"), 1, NULL) == SINEW_NOT_FOUND);
  Update(&player, 2);
  EXPECT(IsAt(player.actor, 0, 0, 6));

  sinew_float3 value;
  EXPECT_OK(sinew_actor_set_vector_parameter(player.actor, wind, &(sinew_float3){1, 2, 3}, NULL));
  EXPECT_INVALID(
      sinew_actor_set_vector_parameter(player.actor, wind, &(sinew_float3){0, 0, INFINITY}, NULL));
  EXPECT_OK(sinew_actor_get_parameter(player.actor, wind, &value, NULL));
  EXPECT(value.x == 1 && value.y == 2 && value.z == 3);
  Leave(&player);
}

static void AMachineFollowsTriggersAndTheGame(const struct Game* game) {
  const sinew_name machine = sinew_hash("machine");
  struct Player player;
  EnterWith(game, "hero", &player);
  sinew_machine_state state = {.size = sizeof(state)};
  EXPECT_OK(sinew_actor_trigger(player.actor, sinew_hash("go"), NULL));
  Update(&player, 0.25);
  EXPECT_OK(sinew_actor_get_state(player.actor, machine, &state, NULL));
  EXPECT(state.name == sinew_hash("moving") && state.time == SECONDS(0.25) && state.weight == 1);

  EXPECT_OK(
      sinew_actor_force_state(player.actor, machine, sinew_hash("kicking"), SECONDS(1), NULL));
  Update(&player, 0.5);
  EXPECT_OK(sinew_actor_get_state(player.actor, machine, &state, NULL));
  EXPECT(state.name == sinew_hash("kicking") && Near(state.weight, 0.5f));
  EXPECT(sinew_actor_force_state(player.actor, machine, sinew_hash("lost"), 0, NULL) ==
         SINEW_NOT_FOUND);
  EXPECT(sinew_actor_get_state(player.actor, sinew_hash("run"), &state, NULL) != SINEW_OK);
  Leave(&player);
}

static void TimeCanBeReadAndSet(const struct Game* game) {
  struct Player player;
  EnterWith(game, "kick", &player);
  sinew_progress progress = {.size = sizeof(progress)};
  EXPECT_OK(sinew_actor_set_time(player.actor, sinew_hash("kick"), SECONDS(0.75), NULL));
  EXPECT_OK(sinew_actor_get_progress(player.actor, sinew_hash("kick"), &progress, NULL));
  EXPECT(progress.time == SECONDS(0.75) && progress.duration == SECONDS(1) && !progress.loops);

  sinew_float4 grip;
  EXPECT_OK(sinew_actor_get_user_channel(player.actor, sinew_hash("grip"), &grip, NULL));
  EXPECT(Near(grip.x, 0.75f) && Near(grip.y, 17.5f));
  Leave(&player);

  EnterWith(game, "run", &player);
  EXPECT_OK(sinew_actor_get_progress(player.actor, sinew_hash("run"), &progress, NULL));
  EXPECT(progress.duration == SECONDS(0.5) && progress.loops);
  Leave(&player);
}

static bool SlotReported(const sinew_actor* actor, sinew_event_kind kind) {
  sinew_event event = {.size = sizeof(event)};
  for (int32_t i = 0; sinew_actor_get_event(actor, i, &event, NULL) == SINEW_OK; ++i) {
    if (event.kind == kind)
      return event.name == sinew_hash("hero") && event.clip == sinew_hash("leg/bend");
  }
  return false;
}

// Under the slot, the kick has ended with its morph weight at 1.
static void ASlotPlaysWithItsOwnFadesOrTheGames(const struct Game* game) {
  const sinew_name slot = sinew_hash("hero"), bend = sinew_hash("leg/bend");
  struct Player player;
  EnterWith(game, "hero", &player);
  Update(&player, 1);
  EXPECT_OK(sinew_actor_play(player.actor, slot, bend, NULL, NULL));
  Update(&player, 0.25);
  EXPECT(sinew_actor_playing(player.actor, slot) == bend && Near(Weight(&player), (1 + 0.25f) / 2));
  Update(&player, 1);
  EXPECT(SlotReported(player.actor, SINEW_EVENT_FINISHED) &&
         !sinew_actor_playing(player.actor, slot));

  const sinew_ticks at_once = 0;
  sinew_slot_options options = {sizeof(options), &at_once, &at_once, .speed = 0.5f};
  EXPECT_OK(sinew_actor_play(player.actor, slot, bend, &options, NULL));
  Update(&player, 0.25);
  EXPECT(Near(Weight(&player), 0.125f));
  Update(&player, 1.5);
  EXPECT(Near(Weight(&player), 0.875f));
  EXPECT_OK(sinew_actor_stop(player.actor, slot, &at_once, NULL));
  Update(&player, 0.1);
  EXPECT(SlotReported(player.actor, SINEW_EVENT_STOPPED) && Near(Weight(&player), 1));

  options = (sinew_slot_options){sizeof(options), .holds = true};
  EXPECT_OK(sinew_actor_play(player.actor, slot, bend, &options, NULL));
  Update(&player, 5);
  EXPECT(sinew_actor_playing(player.actor, slot) == bend);
  EXPECT_OK(sinew_actor_stop(player.actor, slot, NULL, NULL));
  Update(&player, 0.25);
  EXPECT(sinew_actor_playing(player.actor, slot) == bend);
  Update(&player, 0.5);
  EXPECT(sinew_actor_playing(player.actor, slot) == 0);
  Leave(&player);
}

static void AClipSetReplacesAClipUntilItIsTakenAway(const struct Game* game) {
  struct Player player;
  EnterWith(game, "walk", &player);
  EXPECT_OK(sinew_actor_set_clip_set(player.actor, sinew_hash("hurried"), 0, NULL));
  Update(&player, 1);
  EXPECT(IsAt(player.actor, 0, 0, 4));
  EXPECT_OK(sinew_actor_set_clip_set(player.actor, 0, 0, NULL));
  Update(&player, 1);
  EXPECT(IsAt(player.actor, 0, 0, 6));
  Leave(&player);
}

void TestControllers(const struct Game* game) {
  ParametersDriveABlendAndAreNeverNotFinite(game);
  AMachineFollowsTriggersAndTheGame(game);
  TimeCanBeReadAndSet(game);
  ASlotPlaysWithItsOwnFadesOrTheGames(game);
  AClipSetReplacesAClipUntilItIsTakenAway(game);
}
