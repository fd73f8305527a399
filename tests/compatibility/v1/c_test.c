// A game in C99. stored/project/sinew.json tells how its figures come about.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sinew/platform/c/sinew.h"
#include "sinew/platform/c/sinew_actors.h"
#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/platform/c/sinew_transformations.h"
#include "sinew_assets.h"

static sinew_error error = {.size = sizeof(error)};

static void Expect(bool holds, int line) {
  if (holds) return;
  fprintf(stderr, "c_test.c:%d failed. Last error: %s\n", line,
          error.message ? error.message : "none");
  exit(1);
}

#define EXPECT(condition) Expect(condition, __LINE__)
#define OK(call) EXPECT((call) == SINEW_OK)

static bool IsNear(double a, double b) { return a - b < 0.002 && b - a < 0.002; }

static bool IsAt(const sinew_matrix* joint, double x, double y, double z) {
  return IsNear(joint->m[12], x) && IsNear(joint->m[13], y) && IsNear(joint->m[14], z);
}

static sinew_stream Open(const char* folder, const char* name) {
  char path[256];
  snprintf(path, sizeof(path), "tests/compatibility/v1/stored/%s/%s", folder, name);
  sinew_stream file = {.size = sizeof(file)};
  OK(sinew_file_open(path, &file, &error));
  return file;
}

static sinew_loader* Load(const char* folder) {
  sinew_index* index;
  sinew_loader* loader;
  sinew_stream file = Open(folder, SINEW_INDEX_FILE);
  OK(sinew_index_create(sinew_default_allocator(), &file, &index, &error));
  sinew_file_close(&file);
  OK(sinew_loader_create(sinew_default_allocator(), &loader, &error));
  for (int32_t i = 0; i < sinew_index_partition_count(index); ++i) {
    sinew_partition_info info = {.size = sizeof(info)};
    OK(sinew_index_get_partition(index, i, &info, &error));
    file = Open(folder, info.file);
    OK(sinew_loader_load(loader, index, info.id, &file, &error));
    sinew_file_close(&file);
  }
  sinew_index_destroy(index);
  EXPECT(sinew_loader_asset_count(loader) == 69);
  return loader;
}

// The jobs' sizes are this release's, as a program that was not compiled again would give them.
#define SIZE(wide, narrow) (sizeof(void*) == 8 ? (wide) : (narrow))

static void RunJobs(const sinew_loader* loader) {
  const sinew_skeleton* man = sinew_skeleton_find(loader, SINEW_ASSET_man_skeleton);
  const size_t size = sinew_pose_size(sinew_skeleton_channels(man));
  void* memory = malloc(size);
  sinew_pose* pose;
  sinew_matrix model[17];
  OK(sinew_pose_init(sinew_skeleton_channels(man), memory, size, &pose, &error));
  const sinew_sample_job sample = {.size = SIZE(40, 24),
                                   .animation = sinew_animation_find(loader, sinew_hash("wave")),
                                   .rest = sinew_skeleton_rest_pose(man),
                                   .output = pose,
                                   .time = sinew_seconds_to_ticks(1)};
  const sinew_local_to_model_job to_model = {
      .size = SIZE(80, 40), .skeleton = man, .pose = pose, .output = model, .output_count = 17};
  OK(sinew_sample(&sample, &error));
  OK(sinew_local_to_model(&to_model, &error));
  const int32_t hand = sinew_skeleton_find_joint(man, sinew_hash("LeftHand"));
  EXPECT(IsAt(&model[hand], 0.2, 2, 0));

  const int32_t elbow = sinew_skeleton_joint_parent(man, hand);
  const sinew_posed_skeleton body = {
      .size = SIZE(56, 28), .skeleton = man, .pose = pose, .model = model, .model_count = 17};
  const sinew_two_bone_ik_job reach = {.size = SIZE(88, 72),
                                       .body = &body,
                                       .start = sinew_skeleton_joint_parent(man, elbow),
                                       .middle = elbow,
                                       .end = hand,
                                       .target = {0.5f, 1.4f, 0.3f},
                                       .weight = 1};
  OK(sinew_two_bone_ik(&reach, &error));
  EXPECT(IsAt(&model[hand], 0.5, 1.4, 0.3));
  free(memory);
}

static void PlayAClip(const sinew_loader* loader) {
  const size_t stride = SIZE(56, 56);
  sinew_event* begin = calloc(2, sizeof(sinew_event));
  const sinew_event* end = (const sinew_event*)((const char*)begin + stride);
  begin->size = stride;
  sinew_playhead playhead = {0, 0};
  sinew_play_result result = {.size = SIZE(56, 48)};
  const sinew_play_job play = {.size = SIZE(64, 40),
                               .animation = sinew_animation_find(loader, sinew_hash("wave")),
                               .playhead = &playhead,
                               .result = &result,
                               .events = begin,
                               .event_capacity = 2,
                               .step = sinew_seconds_to_ticks(0.95)};
  OK(sinew_play(&play, &error));
  EXPECT(result.event_count == 2 && result.lost_events == 0);
  EXPECT(begin->name == sinew_hash("open") && begin->kind == SINEW_EVENT_BEGIN);
  EXPECT(end->kind == SINEW_EVENT_END && IsNear(sinew_ticks_to_seconds(end->time), 0.9));
  free(begin);
}

static void PlayAnActor(const sinew_loader* loader) {
  const sinew_blueprint_options options = {.size = SIZE(96, 72),
                                           .body = SINEW_ASSET_man_skeleton,
                                           .controller = SINEW_ASSET_moods,
                                           .event_capacity = 4};
  sinew_blueprint* blueprint;
  sinew_actor* actor;
  OK(sinew_blueprint_create(sinew_default_allocator(), loader, &options, &blueprint, &error));
  OK(sinew_actor_create(sinew_default_allocator(), blueprint, 0, &actor, &error));
  const size_t size = sinew_blueprint_scratch_size(blueprint);
  void* scratch = malloc(size);
  OK(sinew_actor_set_parameter(actor, sinew_hash("speed"), 1, &error));
  OK(sinew_actor_update(actor, SINEW_TICKS_PER_SECOND / 2, scratch, size, &error));

  sinew_location location;
  sinew_event event = {.size = SIZE(56, 56)};
  sinew_machine_state state = {.size = SIZE(32, 32)};
  OK(sinew_actor_get_location(actor, &location, &error));
  OK(sinew_actor_get_event(actor, 0, &event, &error));
  OK(sinew_actor_get_state(actor, SINEW_ASSET_moods, &state, &error));
  EXPECT(IsNear(location.z, 0.5) && state.name == sinew_hash("going"));
  EXPECT(event.name == sinew_hash("step") && event.kind == SINEW_EVENT_INSTANT);
  free(scratch);
  sinew_actor_destroy(actor);
  sinew_blueprint_destroy(blueprint);
}

int main(void) {
  const char* const folders[] = {"little", "big"};
  for (int i = 0; i < 2; ++i) {
    sinew_loader* loader = Load(folders[i]);
    const sinew_data* hint = sinew_data_find(loader, SINEW_ASSET_props_hint);
    EXPECT(sinew_data_size(hint) == 13 && memcmp(sinew_data_bytes(hint), "Mind the gap.", 13) == 0);
    RunJobs(loader);
    PlayAClip(loader);
    PlayAnActor(loader);
    EXPECT(sinew_loader_unload(loader, SINEW_PARTITION_base, &error) == SINEW_FAILED_PRECONDITION);
    sinew_loader_destroy(loader);
  }
  return 0;
}
