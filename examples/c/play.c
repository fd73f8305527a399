// Plays a packed clip through the C API, and prints where one joint goes.
#include <stdio.h>
#include <stdlib.h>

#include "sinew/platform/c/sinew.h"
#include "sinew/platform/c/sinew_hosted.h"

static sinew_error error = {.size = sizeof(error)};

static void Fail(const char* message) {
  fprintf(stderr, "%s\n", message);
  exit(1);
}

static void Check(sinew_status status) {
  if (status != SINEW_OK) Fail(error.message);
}

static sinew_stream Open(const char* folder, const char* name) {
  char path[1024];
  if (snprintf(path, sizeof(path), "%s/%s", folder, name) >= 1024) Fail("the path is too long");
  sinew_stream file = {.size = sizeof(file)};
  Check(sinew_file_open(path, &file, &error));
  return file;
}

static sinew_loader* LoadEverything(const char* folder) {
  sinew_index* index;
  sinew_stream file = Open(folder, SINEW_INDEX_FILE);
  Check(sinew_index_create(sinew_default_allocator(), &file, &index, &error));
  sinew_file_close(&file);

  sinew_loader* loader;
  Check(sinew_loader_create(sinew_default_allocator(), &loader, &error));
  for (int32_t i = 0; i < sinew_index_partition_count(index); ++i) {
    sinew_partition_info partition = {.size = sizeof(partition)};
    Check(sinew_index_get_partition(index, i, &partition, &error));
    file = Open(folder, partition.file);
    Check(sinew_loader_load(loader, index, partition.id, &file, &error));
    sinew_file_close(&file);
  }
  sinew_index_destroy(index);
  return loader;
}

int main(int argc, char** argv) {
  if (argc != 5) Fail("usage: play FOLDER SKELETON CLIP JOINT");
  sinew_loader* loader = LoadEverything(argv[1]);
  const sinew_skeleton* skeleton = sinew_skeleton_find(loader, sinew_hash(argv[2]));
  const sinew_animation* clip = sinew_animation_find(loader, sinew_hash(argv[3]));
  const int32_t joint = sinew_skeleton_find_joint(skeleton, sinew_hash(argv[4]));
  if (clip == NULL || joint < 0) Fail("no such skeleton, clip or joint");

  static char memory[16384];
  static sinew_matrix model[256];
  sinew_pose* pose;
  Check(sinew_pose_init(sinew_skeleton_channels(skeleton), memory, sizeof(memory), &pose, &error));

  sinew_sample_job sample = {.size = sizeof(sample),
                             .animation = clip,
                             .rest = sinew_skeleton_rest_pose(skeleton),
                             .output = pose};
  const sinew_local_to_model_job to_model = {.size = sizeof(to_model),
                                             .skeleton = skeleton,
                                             .pose = pose,
                                             .output = model,
                                             .output_count = 256};
  for (; sample.time <= sinew_animation_duration(clip); sample.time += SINEW_TICKS_PER_SECOND / 4) {
    Check(sinew_sample(&sample, &error));
    Check(sinew_local_to_model(&to_model, &error));
    const float* at = model[joint].m + 12;
    printf("%.2f s: %.3f %.3f %.3f\n", sinew_ticks_to_seconds(sample.time), at[0], at[1], at[2]);
  }
  sinew_loader_destroy(loader);
  return 0;
}
