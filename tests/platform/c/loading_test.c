#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/tests/platform/c/testing.h"

// Channels, a skeleton, a clip, a texture, a mesh and a character.
enum { kAssets = 6 };

static void TheIndexListsThePartition(const struct Leg* leg) {
  sinew_partition_info info = {.size = sizeof(info)};
  EXPECT(sinew_index_partition_count(leg->index) == 1);
  EXPECT(sinew_index_find_partition(leg->index, sinew_hash("base")) == 0);
  EXPECT(sinew_index_find_partition(leg->index, sinew_hash("other")) == -1);
  EXPECT_OK(sinew_index_get_partition(leg->index, 0, &info, NULL));
  EXPECT(info.id == sinew_hash("base") && info.parent == 0);
  EXPECT(info.file_size == leg->partition_file.size);
  EXPECT_INVALID(sinew_index_get_partition(leg->index, 1, &info, NULL));
  EXPECT_INVALID(sinew_index_get_partition(leg->index, -1, &info, NULL));
}

// Makes every call that allocates, as far as the allocator lets it.
static sinew_status LoadInEveryWay(const struct Leg* leg, const sinew_allocator* allocator) {
  const sinew_name base = sinew_hash("base");
  struct Bytes index_file = leg->index_file, file = leg->partition_file;
  const sinew_stream index_stream = StreamOf(&index_file), stream = StreamOf(&file);
  sinew_index *index = NULL, *copy = NULL;
  sinew_loader* loader = NULL;
  sinew_prepared *first = NULL, *second = NULL;

  sinew_status status = sinew_index_create(allocator, &index_stream, &index, NULL);
  if (!status) {
    status =
        sinew_index_create_from_memory(allocator, index_file.data, index_file.size, &copy, NULL);
  }
  if (!status) status = sinew_loader_create(allocator, &loader, NULL);
  if (!status) status = sinew_loader_load(loader, index, base, &stream, NULL);
  EXPECT(sinew_loader_is_loaded(loader, base) == (status == SINEW_OK));
  file.position = 0;
  if (!status) status = sinew_loader_prepare(loader, copy, base, &stream, &first, NULL);
  if (!status)
    status = sinew_loader_prepare_from_memory(loader, file.data, file.size, &second, NULL);
  if (!status) status = sinew_loader_reserve(loader, 100, NULL);
  if (!status) status = sinew_loader_unload(loader, base, NULL);
  if (!status) status = sinew_loader_load_from_memory(loader, file.data, file.size, NULL);

  sinew_prepared_destroy(first);
  sinew_prepared_destroy(second);
  sinew_loader_destroy(loader);
  sinew_index_destroy(index);
  sinew_index_destroy(copy);
  return status;
}

static void AnyAllocationMayFailAndNothingLeaks(const struct Leg* leg) {
  int allowed = 0;
  for (;; ++allowed) {
    struct Budget budget = {.allowed = allowed};
    const sinew_allocator allocator = AllocatorOf(&budget);
    const sinew_status status = LoadInEveryWay(leg, &allocator);
    EXPECT(budget.bytes == 0);
    if (status == SINEW_OK) break;
    EXPECT(status == SINEW_OUT_OF_MEMORY && allowed < 100);
  }
  EXPECT(allowed >= 10);
}

static void AHeapInABufferServes(const struct Leg* leg) {
  static char buffer[1 << 16];
  sinew_allocator heap = {.size = sizeof(heap)};
  EXPECT_OK(sinew_heap_init(buffer + 1, sizeof(buffer) - 1, &heap, NULL));
  for (int i = 0; i < 20; ++i) EXPECT_OK(LoadInEveryWay(leg, &heap));
  EXPECT_OK(sinew_heap_init(buffer, 1000, &heap, NULL));
  EXPECT(LoadInEveryWay(leg, &heap) == SINEW_OUT_OF_MEMORY);
  EXPECT_INVALID(sinew_heap_init(buffer, 8, &heap, NULL));
}

static void LoadsInTwoStepsAndHandlesGoStale(const struct Leg* leg) {
  const sinew_name base = sinew_hash("base"), clip = sinew_hash("leg/bend");
  struct Budget budget = {.allowed = -1};
  const sinew_allocator allocator = AllocatorOf(&budget);
  struct Bytes file = leg->partition_file;
  const sinew_stream stream = StreamOf(&file);
  sinew_loader* loader;
  sinew_prepared* prepared;
  uint64_t needed = 0;
  EXPECT_OK(sinew_loader_create(&allocator, &loader, NULL));
  EXPECT_OK(sinew_loader_memory_needed(loader, leg->index, base, &needed, NULL));
  EXPECT_OK(sinew_loader_prepare(loader, leg->index, base, &stream, &prepared, NULL));
  EXPECT(sinew_prepared_asset_count(prepared) == kAssets);
  EXPECT(sinew_animation_find(loader, clip) == NULL && sinew_animation_handle(loader, clip) == 0);

  EXPECT(sinew_loader_commit(loader, prepared, NULL) == SINEW_FAILED_PRECONDITION);
  EXPECT_OK(sinew_loader_reserve(loader, kAssets, NULL));
  const int allocations = budget.allocations;
  EXPECT_OK(sinew_loader_commit(loader, prepared, NULL));
  EXPECT(budget.allocations == allocations && sinew_loader_asset_count(loader) == kAssets);
  EXPECT_INVALID(sinew_loader_commit(loader, prepared, NULL));
  sinew_prepared_destroy(prepared);

  const sinew_handle handle = sinew_animation_handle(loader, clip);
  EXPECT(sinew_animation_duration(sinew_animation_resolve(loader, handle)) == 705600000);
  EXPECT(sinew_skeleton_resolve(loader, handle) == NULL);
  EXPECT(sinew_animation_resolve(loader, 0) == NULL);
  EXPECT(sinew_animation_resolve(loader, UINT64_MAX) == NULL);

  const size_t loaded_bytes = budget.bytes;
  EXPECT_OK(sinew_loader_unload(loader, base, NULL));
  EXPECT(loaded_bytes - budget.bytes == needed);
  EXPECT(sinew_loader_unload(loader, base, NULL) == SINEW_NOT_FOUND);
  EXPECT_OK(sinew_loader_load_from_memory(loader, file.data, file.size, NULL));
  EXPECT(sinew_animation_find(loader, clip) != NULL);
  EXPECT(sinew_animation_resolve(loader, handle) == NULL);
  sinew_loader_destroy(loader);
  EXPECT(budget.bytes == 0);
}

static sinew_status ClaimTooMuch(void* user, void* buffer, size_t size, size_t* count) {
  (void)user, (void)buffer;
  *count = size + 1;
  return SINEW_OK;
}

static void BadStreamsAndFilesAreRefused(const struct Leg* leg) {
  const sinew_name base = sinew_hash("base");
  sinew_error error = {.size = sizeof(error)};
  sinew_loader* loader;
  EXPECT_OK(sinew_loader_create(sinew_default_allocator(), &loader, NULL));

  // What the callback says at the end of a short file, and what the caller then gets.
  const sinew_status cases[][2] = {{SINEW_OK, SINEW_CORRUPT},
                                   {SINEW_NOT_FOUND, SINEW_NOT_FOUND},
                                   {256, SINEW_IO_ERROR},
                                   {-1, SINEW_IO_ERROR}};
  for (size_t i = 0; i < 4; ++i) {
    struct Bytes file = {leg->partition_file.data, leg->partition_file.size - 1, 0, cases[i][0]};
    const sinew_stream stream = StreamOf(&file);
    EXPECT(sinew_loader_load(loader, leg->index, base, &stream, NULL) == cases[i][1]);
  }
  const sinew_stream liar = {sizeof(liar), NULL, ClaimTooMuch};
  EXPECT(sinew_loader_load(loader, leg->index, base, &liar, NULL) == SINEW_IO_ERROR);
  EXPECT(sinew_loader_load(loader, leg->index, 1, &liar, NULL) == SINEW_NOT_FOUND);

  const size_t size = leg->partition_file.size;
  unsigned char* damaged = memcpy(malloc(size), leg->partition_file.data, size);
  damaged[size / 2] ^= 1;
  sinew_prepared* prepared = (sinew_prepared*)damaged;
  EXPECT(sinew_loader_prepare_from_memory(loader, damaged, size, &prepared, &error) ==
         SINEW_CORRUPT);
  EXPECT(prepared == NULL && strstr(error.message, "checksum") != NULL);
  EXPECT(sinew_loader_asset_count(loader) == 0);
  free(damaged);
  sinew_loader_destroy(loader);
}

static void FilesOpenAndClose(const struct Leg* leg) {
  char path[512];
  snprintf(path, sizeof(path), "%s/%s", leg->folder, SINEW_INDEX_FILE);
  sinew_stream file = {.size = sizeof(file)};
  sinew_index* index;
  EXPECT(sinew_file_open("no such file", &file, NULL) == SINEW_NOT_FOUND);
  sinew_file_close(&file);
  EXPECT_OK(sinew_file_open(path, &file, NULL));
  EXPECT_OK(sinew_index_create(sinew_default_allocator(), &file, &index, NULL));
  EXPECT(sinew_index_partition_count(index) == 1);
  sinew_index_destroy(index);
  sinew_file_close(&file);
  sinew_file_close(&file);
  EXPECT_INVALID(sinew_index_create(sinew_default_allocator(), &file, &index, NULL));
}

void TestLoading(const struct Leg* leg) {
  TheIndexListsThePartition(leg);
  AnyAllocationMayFailAndNothingLeaks(leg);
  AHeapInABufferServes(leg);
  LoadsInTwoStepsAndHandlesGoStale(leg);
  BadStreamsAndFilesAreRefused(leg);
  FilesOpenAndClose(leg);
}
