// Usage: c_api_test FOLDER, where FOLDER holds leg.gltf, packed.

#include "sinew/tests/platform/c/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sinew/platform/c/sinew_hosted.h"

static int checks;

void Expect(bool condition, const char* text, const char* file, int line) {
  ++checks;
  if (condition) return;
  printf("%s:%d: failed: %s\n", file, line, text);
  exit(1);
}

bool Near(float actual, float expected) {
  return actual > expected - 0.005f && actual < expected + 0.005f;
}

bool Near3(const float* actual, float x, float y, float z) {
  return Near(actual[0], x) && Near(actual[1], y) && Near(actual[2], z);
}

static void* Allocate(void* user, size_t size, size_t alignment) {
  struct Budget* budget = user;
  if (budget->allocations == budget->allowed) return NULL;
  ++budget->allocations;
  budget->bytes += size;
  return sinew_default_allocator()->allocate(sinew_default_allocator()->user, size, alignment);
}

static void Deallocate(void* user, void* block, size_t size, size_t alignment) {
  struct Budget* budget = user;
  EXPECT(block != NULL && size <= budget->bytes);
  budget->bytes -= size;
  sinew_default_allocator()->deallocate(sinew_default_allocator()->user, block, size, alignment);
}

sinew_allocator AllocatorOf(struct Budget* budget) {
  return (sinew_allocator){sizeof(sinew_allocator), budget, Allocate, Deallocate, NULL};
}

static sinew_status Read(void* user, void* buffer, size_t size, size_t* count) {
  struct Bytes* bytes = user;
  const size_t left = bytes->size - bytes->position;
  if (left == 0) return bytes->at_end;
  *count = size < left ? size : left;
  if (*count > 3) *count = 3;
  memcpy(buffer, bytes->data + bytes->position, *count);
  bytes->position += *count;
  return SINEW_OK;
}

sinew_stream StreamOf(struct Bytes* bytes) {
  bytes->position = 0;
  return (sinew_stream){sizeof(sinew_stream), bytes, Read};
}

static struct Bytes ReadWholeFile(const char* folder, const char* name) {
  enum { kRoom = 1 << 14 };
  struct Bytes bytes = {.data = malloc(kRoom)};
  char path[512];
  snprintf(path, sizeof(path), "%s/%s", folder, name);
  FILE* file = fopen(path, "rb");
  EXPECT(file != NULL);
  bytes.size = fread(bytes.data, 1, kRoom, file);
  EXPECT(bytes.size < kRoom);
  fclose(file);
  return bytes;
}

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
  for (sinew_simd target = 0; sinew_simd_name(target) != NULL; ++target) {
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
  printf("%d checks passed.\n", checks);
  return 0;
}
