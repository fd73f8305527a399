#include "sinew/tests/platform/c/playing/game.h"

#define EXPECT_REFUSES(run, type, ...) EXPECT_INVALID(run(&(type){sizeof(type), __VA_ARGS__}, NULL))

static const sinew_location kOrigin = {0, 0, 0, {0, 0, 0, 1}};

static void JobsRefuseWhatIsMissingOrOutOfRange(const struct Game* game) {
  const sinew_animation* clip = sinew_animation_find(game->loader, sinew_hash("kick"));
  const sinew_pose* rest = sinew_skeleton_rest_pose(game->skeleton);
  sinew_playhead playhead = {0, 0};
  sinew_play_result result = {.size = sizeof(result)};
  sinew_event unsized = {0}, too_short = {.size = 16};
  sinew_phase phase = {0, 0};
  sinew_float4 value;
  sinew_ticks time;
  float weight = 1;
  const sinew_float2 point = {0, 0};

  EXPECT_INVALID(sinew_play(NULL, NULL));
  EXPECT_REFUSES(sinew_play, sinew_play_job, NULL, &playhead, &result);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, NULL, &result);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, &playhead, NULL);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, &playhead, &result, NULL, 1);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, &playhead, &result, &unsized, 1);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, &playhead, &result, &too_short, 1);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, &playhead, &result, .step = INT64_MIN);
  EXPECT_REFUSES(sinew_play, sinew_play_job, clip, &playhead, &result, .wrap = 256);

  EXPECT_INVALID(sinew_sync(NULL, NULL));
  EXPECT_REFUSES(sinew_sync, sinew_sync_job, NULL, &weight, &time, 1, &phase);
  EXPECT_REFUSES(sinew_sync, sinew_sync_job, &clip, NULL, &time, 1, &phase);
  EXPECT_REFUSES(sinew_sync, sinew_sync_job, &clip, &weight, NULL, 1, &phase);
  EXPECT_REFUSES(sinew_sync, sinew_sync_job, &clip, &weight, &time, 1, NULL);
  EXPECT_REFUSES(sinew_sync, sinew_sync_job, &clip, &weight, &time, SINEW_MAX_SYNCED_CLIPS + 1,
                 &phase);

  EXPECT_INVALID(sinew_warp(NULL, NULL));
  EXPECT_REFUSES(sinew_warp, sinew_warp_job, .output = NULL);
  EXPECT_INVALID(sinew_sample_user_channel(NULL, NULL));
  EXPECT_REFUSES(sinew_sample_user_channel, sinew_user_channel_job, NULL, &value);
  EXPECT_REFUSES(sinew_sample_user_channel, sinew_user_channel_job, clip, NULL);
  EXPECT_INVALID(sinew_find_blend_weights(NULL, NULL));
  EXPECT_REFUSES(sinew_find_blend_weights, sinew_blend_weights_job, NULL, &weight, 1);
  EXPECT_REFUSES(sinew_find_blend_weights, sinew_blend_weights_job, &point, NULL, 1);
  EXPECT_REFUSES(sinew_find_blend_weights, sinew_blend_weights_job, &point, &weight, 1,
                 .geometry = 256);
  EXPECT_INVALID(sinew_inertialize(NULL, NULL));
  EXPECT_REFUSES(sinew_inertialize, sinew_inertialize_job, rest, rest, NULL);
  EXPECT_INVALID(sinew_update_crowd(NULL, NULL));
  EXPECT_REFUSES(sinew_update_crowd, sinew_crowd_job, NULL, 1);
  EXPECT_REFUSES(sinew_update_crowd, sinew_crowd_job, (sinew_actor*[]){NULL}, 1);
}

static void MathsAndClipsRefuseNull(const struct Game* game) {
  sinew_root_motion motion = {{0, 0, 0}, 0};
  sinew_location location = kOrigin;
  sinew_matrix matrices[2];
  sinew_clip_event event = {.size = sizeof(event)};
  EXPECT_INVALID(sinew_root_motion_append(NULL, &motion, NULL));
  EXPECT_INVALID(sinew_root_motion_append(&motion, NULL, NULL));
  EXPECT_INVALID(sinew_root_motion_between(NULL, &kOrigin, &motion, NULL));
  EXPECT_INVALID(sinew_root_motion_between(&kOrigin, NULL, &motion, NULL));
  EXPECT_INVALID(sinew_root_motion_between(&kOrigin, &kOrigin, NULL, NULL));
  EXPECT_INVALID(sinew_location_move(NULL, &motion, NULL));
  EXPECT_INVALID(sinew_location_move(&location, NULL, NULL));
  EXPECT_INVALID(sinew_location_to_matrix(NULL, matrices, NULL));
  EXPECT_INVALID(sinew_location_to_matrix(&kOrigin, NULL, NULL));
  EXPECT_INVALID(sinew_location_to_matrix(&kOrigin, (sinew_matrix*)((char*)matrices + 4), NULL));
  EXPECT_INVALID(sinew_animation_get_event(NULL, 0, &event, NULL));
  EXPECT_INVALID(sinew_animation_get_event(sinew_animation_find(game->loader, sinew_hash("kick")),
                                           0, NULL, NULL));
}

static void NothingIsCreatedFromWhatIsMissing(const struct Game* game, struct Player* player) {
  const sinew_allocator* heap = sinew_default_allocator();
  const sinew_name race = sinew_hash("race");
  sinew_blueprint_options options = {sizeof(options), sinew_hash("leg/character")};
  sinew_blueprint* blueprint = player->blueprint;
  sinew_actor* actor = player->actor;
  sinew_stage* stage;
  EXPECT_INVALID(sinew_blueprint_create(NULL, game->loader, &options, &blueprint, NULL));
  EXPECT_INVALID(sinew_blueprint_create(heap, NULL, &options, &blueprint, NULL));
  EXPECT_INVALID(sinew_blueprint_create(heap, game->loader, NULL, &blueprint, NULL));
  EXPECT_INVALID(sinew_blueprint_create(heap, game->loader, &options, NULL, NULL));
  EXPECT_INVALID(sinew_blueprint_bind(NULL, &options, NULL));
  EXPECT_INVALID(sinew_blueprint_bind(player->blueprint, NULL, NULL));
  options.controller = sinew_hash("limp");
  EXPECT(sinew_blueprint_create(heap, game->loader, &options, &blueprint, NULL) == SINEW_NOT_FOUND);
  options.detail_count = 1;
  EXPECT_INVALID(sinew_blueprint_create(heap, game->loader, &options, &blueprint, NULL));
  EXPECT_INVALID(sinew_actor_create(NULL, player->blueprint, 0, &actor, NULL));
  EXPECT_INVALID(sinew_actor_create(heap, NULL, 0, &actor, NULL));
  EXPECT_INVALID(sinew_actor_create(heap, player->blueprint, 0, NULL, NULL));
  EXPECT_INVALID(sinew_stage_create(NULL, game->loader, race, 0, &stage, NULL));
  EXPECT_INVALID(sinew_stage_create(heap, NULL, race, 0, &stage, NULL));
  EXPECT_INVALID(sinew_stage_create(heap, game->loader, race, 0, NULL, NULL));
  EXPECT(sinew_stage_create(heap, game->loader, sinew_hash("walk"), 0, &stage, NULL) ==
         SINEW_NOT_FOUND);
  EXPECT(blueprint == NULL && actor == NULL && stage == NULL);
}

// Each of these calls lacks a pointer: the actor if `actor` is null, and otherwise the other one.
static void ActorsRefuseNull(sinew_actor* actor, const struct Player* player) {
  struct {
    sinew_root_motion motion;
    sinew_location location;
    sinew_event event;
    sinew_machine_state state;
    sinew_progress progress;
    float number;
    sinew_float3 vector;
    sinew_float4 channel;
    sinew_matrix matrix;
    sinew_box box;
    sinew_pose* pose;
    uint64_t snapshot;
  } given = {.location = kOrigin,
             .event = {sizeof(sinew_event)},
             .state = {sizeof(sinew_machine_state)},
             .progress = {sizeof(sinew_progress)}};
#define OTHER(field) (actor == NULL ? &given.field : NULL)
  char* scratch = player->scratch;
  const size_t size = player->scratch_size;
  const sinew_name machine = sinew_hash("machine"), speed = sinew_hash("speed");
  const sinew_pose* rest = sinew_skeleton_rest_pose(sinew_blueprint_skeleton(player->blueprint));
  EXPECT_INVALID(sinew_actor_update(actor, 1, actor == NULL ? scratch : NULL, size, NULL));
  EXPECT_INVALID(sinew_actor_update_pose(actor, actor == NULL ? scratch : NULL, size, NULL));
  EXPECT_INVALID(sinew_actor_move(actor, OTHER(motion), NULL));
  EXPECT_INVALID(sinew_actor_evaluate(actor, scratch, size, OTHER(pose), NULL));
  EXPECT_INVALID(sinew_actor_to_model(actor, actor == NULL ? rest : NULL, NULL));
  EXPECT_INVALID(sinew_actor_get_root_motion(actor, OTHER(motion), NULL));
  EXPECT_INVALID(sinew_actor_get_event(actor, 0, OTHER(event), NULL));
  EXPECT_INVALID(sinew_actor_set_vector_parameter(actor, speed, OTHER(vector), NULL));
  EXPECT_INVALID(sinew_actor_get_parameter(actor, speed, OTHER(vector), NULL));
  EXPECT_INVALID(sinew_actor_get_state(actor, machine, OTHER(state), NULL));
  EXPECT_INVALID(sinew_actor_get_progress(actor, machine, OTHER(progress), NULL));
  EXPECT_INVALID(sinew_actor_get_user_channel(actor, sinew_hash("grip"), OTHER(channel), NULL));
  EXPECT_INVALID(sinew_actor_get_location(actor, OTHER(location), NULL));
  EXPECT_INVALID(sinew_actor_set_location(actor, OTHER(location), NULL));
  EXPECT_INVALID(sinew_actor_teleport(actor, OTHER(location), NULL));
  EXPECT_INVALID(sinew_actor_predict(actor, 1, scratch, size, OTHER(motion), NULL));
  EXPECT_INVALID(sinew_actor_warp(actor, OTHER(location), 1, scratch, size, NULL));
  EXPECT_INVALID(sinew_actor_sample_joint(actor, 0, 0, scratch, size, OTHER(matrix), NULL));
  EXPECT_INVALID(sinew_actor_get_joint(actor, 0, OTHER(matrix), NULL));
  EXPECT_INVALID(sinew_actor_get_bounds(actor, OTHER(box), NULL));
  EXPECT_INVALID(sinew_actor_set_joint_scale(actor, 0, OTHER(vector), NULL));
  EXPECT_INVALID(sinew_actor_make_palette(actor, 0, OTHER(number), 32, NULL, NULL));
  EXPECT_INVALID(sinew_actor_get_morph_weights(actor, 0, OTHER(number), 1, NULL));
  EXPECT_INVALID(sinew_actor_save(actor, OTHER(snapshot), 8, NULL));
  EXPECT_INVALID(sinew_actor_restore(actor, OTHER(snapshot), 8, NULL));
#undef OTHER
}

static void CommandsRefuseANullObject(void) {
  uint64_t memory[1];
  EXPECT_INVALID(sinew_blueprint_refresh(NULL, NULL));
  EXPECT_INVALID(sinew_blueprint_status(NULL, NULL));
  EXPECT_INVALID(sinew_actor_refresh(NULL, NULL));
  EXPECT_INVALID(sinew_actor_status(NULL, NULL));
  EXPECT_INVALID(sinew_actor_advance(NULL, 1, NULL));
  EXPECT_INVALID(sinew_actor_set_detail(NULL, 0, 1, NULL));
  EXPECT_INVALID(sinew_actor_set_parameter(NULL, 1, 1, NULL));
  EXPECT_INVALID(sinew_actor_trigger(NULL, 1, NULL));
  EXPECT_INVALID(sinew_actor_force_state(NULL, 1, 1, 0, NULL));
  EXPECT_INVALID(sinew_actor_set_time(NULL, 1, 0, NULL));
  EXPECT_INVALID(sinew_actor_play(NULL, 1, 1, NULL, NULL));
  EXPECT_INVALID(sinew_actor_stop(NULL, 1, NULL, NULL));
  EXPECT_INVALID(sinew_actor_set_clip_set(NULL, 0, 0, NULL));
  EXPECT_INVALID(sinew_actor_show_mesh(NULL, 1, true, NULL));
  EXPECT_INVALID(sinew_actor_attach(NULL, 1, 0, NULL, NULL));
  EXPECT_INVALID(sinew_actor_detach(NULL, 1, 0, NULL));
  EXPECT_INVALID(sinew_stage_refresh(NULL, NULL));
  EXPECT_INVALID(sinew_stage_update(NULL, NULL, 0, 1, memory, 8, NULL));
  EXPECT_INVALID(sinew_stage_drive(NULL, NULL, 0, 1, NULL));
  EXPECT_INVALID(sinew_stage_save(NULL, memory, 8, NULL));
  EXPECT_INVALID(sinew_stage_restore(NULL, memory, 8, NULL));
}

static void QueriesGiveNothingForNull(void) {
  EXPECT(!sinew_animation_is_additive(NULL) && !sinew_animation_has_root_motion(NULL));
  EXPECT(!sinew_animation_wrap(NULL) && !sinew_animation_event_count(NULL));
  EXPECT(!sinew_animation_sync_point_count(NULL) && !sinew_animation_sync_points(NULL));
  EXPECT(!sinew_mask_find(NULL, 1) && !sinew_mask_handle(NULL, 1) && !sinew_mask_resolve(NULL, 1));
  EXPECT(!sinew_mask_channels_hash(NULL) && !sinew_mask_weight_count(NULL));
  EXPECT(!sinew_mask_weights(NULL) && !sinew_mesh_joint_bounds(NULL));
  EXPECT(!sinew_blueprint_skeleton(NULL) && !sinew_blueprint_character(NULL));
  EXPECT(!sinew_blueprint_parameter_count(NULL) && !sinew_blueprint_parameters(NULL));
  EXPECT(!sinew_blueprint_scratch_size(NULL) && !sinew_actor_snapshot_size(NULL));
  EXPECT(!sinew_actor_event_count(NULL) && !sinew_actor_lost_events(NULL));
  EXPECT(!sinew_actor_is_pose_due(NULL) && !sinew_actor_playing(NULL, 1));
  EXPECT(!sinew_actor_model(NULL) && sinew_actor_value(NULL, 1) == 0);
  EXPECT(!sinew_actor_mesh_count(NULL) && !sinew_actor_mesh(NULL, 0));
  EXPECT(!sinew_actor_is_mesh_visible(NULL, 0) && !sinew_stage_snapshot_size(NULL));
  EXPECT(!sinew_stage_actor_count(NULL) && !sinew_stage_actors(NULL));
  EXPECT(!sinew_stage_find_actor(NULL, 1) && !sinew_stage_blueprint(NULL, 0));
  EXPECT(!sinew_stage_scratch_size(NULL));
}

static void ActorsRefuseShortMemoryAndBadNumbers(struct Player* player) {
  sinew_actor* actor = player->actor;
  sinew_pose* pose;
  sinew_matrix matrices[2];
  const size_t sizes[] = {0, 1, 127, player->scratch_size - 1};
  for (int i = 0; i < 4; ++i) {
    EXPECT_INVALID(sinew_actor_update(actor, 1, player->scratch, sizes[i], NULL));
    EXPECT_INVALID(sinew_actor_evaluate(actor, player->scratch, sizes[i], &pose, NULL));
    EXPECT(pose == NULL);
  }
  EXPECT_INVALID(sinew_actor_advance(actor, -1, NULL));
  EXPECT_INVALID(sinew_actor_set_detail(actor, 0, 0, NULL));
  EXPECT_INVALID(sinew_actor_get_joint(actor, 3, matrices, NULL));
  EXPECT_INVALID(sinew_actor_get_joint(actor, 0, (sinew_matrix*)((char*)matrices + 4), NULL));
  EXPECT_INVALID(sinew_actor_set_joint_scale(actor, -1, &(sinew_float3){1, 1, 1}, NULL));
  const sinew_name slot = sinew_hash("hero"), clip = sinew_hash("kick");
  const sinew_slot_options unsized = {0}, backward = {sizeof(backward), .speed = -1};
  EXPECT_INVALID(sinew_actor_play(actor, slot, clip, &unsized, NULL));
  EXPECT_INVALID(sinew_actor_play(actor, slot, clip, &backward, NULL));
}

static void StagesRefuseACountWithNoArray(const struct Game* game) {
  sinew_stage* stage;
  EXPECT_OK(sinew_stage_create(sinew_default_allocator(), game->loader, sinew_hash("race"), 0,
                               &stage, NULL));
  EXPECT_INVALID(sinew_stage_drive(stage, NULL, 1, 1, NULL));
  EXPECT_INVALID(
      sinew_stage_update(stage, NULL, 0, 1, NULL, sinew_stage_scratch_size(stage), NULL));
  EXPECT_INVALID(sinew_stage_save(stage, NULL, sinew_stage_snapshot_size(stage), NULL));
  EXPECT_INVALID(sinew_stage_restore(stage, NULL, sinew_stage_snapshot_size(stage), NULL));
  sinew_stage_destroy(stage);
}

void TestBadArguments(const struct Game* game) {
  struct Player player;
  EnterWith(game, "hero", &player);
  Update(&player, 0.3);
  JobsRefuseWhatIsMissingOrOutOfRange(game);
  MathsAndClipsRefuseNull(game);
  NothingIsCreatedFromWhatIsMissing(game, &player);
  ActorsRefuseNull(NULL, &player);
  ActorsRefuseNull(player.actor, &player);
  CommandsRefuseANullObject();
  QueriesGiveNothingForNull();
  ActorsRefuseShortMemoryAndBadNumbers(&player);
  StagesRefuseACountWithNoArray(game);
  Leave(&player);
}
