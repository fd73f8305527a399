#include <string.h>

#include "sinew/tests/platform/c/playing/game.h"

static const sinew_animation* Clip(const struct Game* game, const char* path) {
  return sinew_animation_find(game->loader, sinew_hash(path));
}

static void AClipTellsWhatItWasPackedWith(const struct Game* game) {
  const sinew_animation *walk = Clip(game, "walk"), *kick = Clip(game, "kick");
  EXPECT(sinew_animation_wrap(walk) == SINEW_WRAP_LOOP);
  EXPECT(sinew_animation_wrap(kick) == SINEW_WRAP_CLAMP);
  EXPECT(sinew_animation_has_root_motion(walk) && !sinew_animation_has_root_motion(kick));
  EXPECT(sinew_animation_is_additive(Clip(game, "flex")) && !sinew_animation_is_additive(walk));
  EXPECT(sinew_animation_sync_point_count(walk) == 2 && !sinew_animation_sync_points(kick));
  EXPECT(sinew_animation_sync_points(walk)[1] == SECONDS(0.75));

  sinew_clip_event event = {.size = sizeof(event)};
  EXPECT(sinew_animation_event_count(kick) == 2);
  EXPECT_OK(sinew_animation_get_event(kick, 0, &event, NULL));
  EXPECT(event.name == sinew_hash("tap") && strcmp(event.text, "left") == 0);
  EXPECT_OK(sinew_animation_get_event(kick, 1, &event, NULL));
  EXPECT(event.time == SECONDS(0.5) && event.duration == SECONDS(0.25) && event.number == 7);
  EXPECT_INVALID(sinew_animation_get_event(kick, 2, &event, NULL));
  EXPECT_INVALID(sinew_animation_get_event(kick, -1, &event, NULL));
}

static void AMaskHasAWeightForEachChannel(const struct Game* game) {
  const sinew_name id = sinew_hash("shin");
  const sinew_mask* mask = sinew_mask_find(game->loader, id);
  const sinew_channels* channels = sinew_skeleton_channels(game->skeleton);
  EXPECT(mask != NULL && sinew_mask_find(game->loader, sinew_hash("walk")) == NULL);
  EXPECT(sinew_mask_resolve(game->loader, sinew_mask_handle(game->loader, id)) == mask);
  EXPECT(sinew_mask_channels_hash(mask) == sinew_channels_hash(channels));
  EXPECT(sinew_mask_weight_count(mask) == (size_t)sinew_channels_count(channels));
  EXPECT(sinew_mask_weights(mask)[game->knee_channel] == 0.5f);
  EXPECT(sinew_mask_weights(mask)[game->weight_channel] == 0);
}

static void PlayingMovesThroughLapsAndStopsAtAClampedEnd(const struct Game* game) {
  sinew_playhead playhead = {0, 0};
  sinew_play_result result = {.size = sizeof(result)};
  sinew_play_job job = {sizeof(job), Clip(game, "walk"), &playhead, &result, .step = SECONDS(2.5)};
  EXPECT_OK(sinew_play(&job, NULL));
  EXPECT(playhead.time == SECONDS(2.5) && result.sample_time == SECONDS(0.5) && !result.has_ended);
  EXPECT(Moves(result.root_motion, 0, 0, 5, 0));

  playhead = (sinew_playhead){SECONDS(0.75), 0};
  job.wrap = SINEW_WRAP_CLAMP;
  EXPECT_OK(sinew_play(&job, NULL));
  EXPECT(result.has_ended && Moves(result.root_motion, 0, 0, 0.5f, 0));
}

static void PlayingReportsEventsAndThoseWithNoRoom(const struct Game* game) {
  sinew_playhead playhead = {0, 0};
  sinew_play_result result = {.size = sizeof(result)};
  sinew_event events[4] = {{.size = sizeof(sinew_event)}, [3] = {.name = 77}};
  sinew_play_job job = {sizeof(job), Clip(game, "kick"), &playhead, &result, events, 4, SECONDS(1)};
  EXPECT_OK(sinew_play(&job, NULL));
  EXPECT(result.event_count == 3 && result.lost_events == 0 && events[3].name == 77);
  EXPECT(events[0].name == sinew_hash("tap") && events[0].kind == SINEW_EVENT_INSTANT);
  EXPECT(events[0].text == sinew_hash("left") && events[0].time == SECONDS(0.25));
  EXPECT(events[1].kind == SINEW_EVENT_BEGIN && events[1].number == 7 && events[1].index == 1);
  EXPECT(events[2].kind == SINEW_EVENT_END && events[2].time == SECONDS(0.75));
  EXPECT(events[2].size == sizeof(sinew_event) && events[2].weight == 1 && events[2].clip == 0);

  // As a program with a later header has them.
  struct {
    sinew_event event;
    uint64_t later;
  } longer[2] = {{{.size = sizeof(longer[0])}, 77}, {{0}, 77}};
  playhead = (sinew_playhead){0, 0};
  job.events = &longer[0].event;
  job.event_capacity = 2;
  EXPECT_OK(sinew_play(&job, NULL));
  EXPECT(result.event_count == 2 && result.lost_events == 1);
  EXPECT(longer[0].event.name == sinew_hash("tap") && longer[0].event.size == sizeof(longer[0]));
  EXPECT(longer[1].event.name == sinew_hash("hit") && longer[0].later == 0 && longer[1].later == 0);
}

static void SyncedClipsPassTheirPointsTogether(const struct Game* game) {
  const sinew_animation* clips[] = {Clip(game, "walk"), Clip(game, "run")};
  float weights[] = {1, 0};
  sinew_ticks times[2];
  sinew_phase phase = {0, 0};
  sinew_sync_job job = {sizeof(job), clips, weights, times, 2, &phase, SECONDS(0.25)};
  EXPECT_OK(sinew_sync(&job, NULL));
  EXPECT(phase.segment == 0 && Near((float)phase.fraction, 0.5f));
  EXPECT(Near((float)sinew_ticks_to_seconds(times[0]), 0.5f));
  EXPECT(Near((float)sinew_ticks_to_seconds(times[1]), 0.25f));

  // At the run's pace, the same step is a whole segment.
  weights[0] = 0;
  weights[1] = 1;
  EXPECT_OK(sinew_sync(&job, NULL));
  EXPECT(phase.segment == 1 && Near((float)sinew_ticks_to_seconds(times[0]), 1));

  job.restarts = true;
  job.step = SECONDS(0.1);
  EXPECT_OK(sinew_sync(&job, NULL));
  EXPECT(Near((float)sinew_ticks_to_seconds(times[1]), 0.1f));

  // Two of the run's laps later.
  job.sample_times = times;
  job.times = NULL;
  job.step = SECONDS(1.1);
  EXPECT_OK(sinew_sync(&job, NULL));
  EXPECT(Near((float)sinew_ticks_to_seconds(times[1]), 0.1f));
}

static void AUserChannelIsReadBetweenItsKeys(const struct Game* game) {
  sinew_float4 value;
  sinew_user_channel_job job = {sizeof(job), Clip(game, "kick"), &value, sinew_hash("grip"),
                                SECONDS(0.25)};
  EXPECT_OK(sinew_sample_user_channel(&job, NULL));
  EXPECT(value.x == 0.25f && value.y == 12.5f && value.z == 0);
  job.channel = sinew_hash("grin");
  EXPECT(sinew_sample_user_channel(&job, NULL) == SINEW_NOT_FOUND);
}

void TestClips(const struct Game* game) {
  AClipTellsWhatItWasPackedWith(game);
  AMaskHasAWeightForEachChannel(game);
  PlayingMovesThroughLapsAndStopsAtAClampedEnd(game);
  PlayingReportsEventsAndThoseWithNoRoom(game);
  SyncedClipsPassTheirPointsTogether(game);
  AUserChannelIsReadBetweenItsKeys(game);
}
