// Usage: c_api_test FOLDER, where FOLDER holds leg.gltf, packed.

#include <stdio.h>
#include <stdlib.h>

#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/tests/platform/c/testing.h"

int main(int argc, char** argv) {
  EXPECT(argc == 2);
  struct Leg leg = {.folder = argv[1], .index_file = ReadWholeFile(argv[1], SINEW_INDEX_FILE)};
  EXPECT_OK(sinew_index_create_from_memory(sinew_default_allocator(), leg.index_file.data,
                                           leg.index_file.size, &leg.index, NULL));
  sinew_partition_info info = {.size = sizeof(info)};
  EXPECT_OK(sinew_index_get_partition(leg.index, 0, &info, NULL));
  leg.partition_file = ReadWholeFile(leg.folder, info.file);
  EXPECT_OK(sinew_loader_create(sinew_default_allocator(), &leg.loader, NULL));
  EXPECT_OK(sinew_loader_load_from_memory(leg.loader, leg.partition_file.data,
                                          leg.partition_file.size, NULL));

  leg.skeleton = sinew_skeleton_find(leg.loader, sinew_hash("leg/skeleton"));
  leg.channels = sinew_skeleton_channels(leg.skeleton);
  leg.clip = sinew_animation_find(leg.loader, sinew_hash("leg/bend"));
  leg.mesh = sinew_mesh_find(leg.loader, sinew_hash("leg/meshes/skin"));
  leg.hip = sinew_skeleton_find_joint(leg.skeleton, sinew_hash("hip"));
  leg.knee = sinew_skeleton_find_joint(leg.skeleton, sinew_hash("knee"));
  leg.knee_channel = sinew_channels_find_channel(leg.channels, sinew_hash("knee"));
  leg.weight_channel = sinew_channels_find_channel(leg.channels, sinew_hash("skin/0"));

  // Each is misaligned in its own way, and ends where its block does, for the sanitizers.
  char* memory[3];
  const size_t size = sinew_pose_size(leg.channels);
  for (size_t i = 0; i < 3; ++i) {
    memory[i] = malloc(i + size);
    EXPECT_OK(sinew_pose_init(leg.channels, memory[i] + i, size, &leg.poses[i], NULL));
  }

  TestLoading(&leg);
  TestAssets(&leg);
  TestArguments(&leg);
  for (sinew_simd_target target = 0; sinew_simd_name(target) != NULL; ++target) {
    EXPECT((sinew_simd_set(target, NULL) == SINEW_OK) == sinew_simd_is_supported(target));
    if (!sinew_simd_is_supported(target)) continue;
    EXPECT(sinew_simd_active() == target);
    TestJobs(&leg);
    printf("Ran the jobs on %s.\n", sinew_simd_name(target));
  }
  EXPECT(sinew_simd_is_supported(sinew_simd_active()));

  for (size_t i = 0; i < 3; ++i) free(memory[i]);
  sinew_loader_destroy(leg.loader);
  sinew_index_destroy(leg.index);
  free(leg.index_file.data);
  free(leg.partition_file.data);
  PrintCheckCount();
  return 0;
}
