// Loads a project of two partitions a little at a time, and then replaces it with another build.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sinew/platform/c/sinew.h"
#include "sinew/platform/c/sinew_hosted.h"

#define EXPECT(condition) Expect(condition, #condition, __LINE__)
#define EXPECT_OK(call) EXPECT((call) == SINEW_OK)

static void Expect(bool condition, const char* text, int line) {
  if (condition) return;
  fprintf(stderr, "line %d: %s\n", line, text);
  exit(1);
}

static int open_files;

static sinew_status Open(void* folder, const char* file, sinew_stream* stream) {
  char path[1024];
  snprintf(path, sizeof(path), "%s/%s", (const char*)folder, file);
  const sinew_status status = sinew_file_open(path, stream, NULL);
  open_files += status == SINEW_OK;
  return status;
}

static void Close(void* folder, sinew_stream* stream) {
  (void)folder;
  sinew_file_close(stream);
  --open_files;
}

static sinew_index* IndexOf(char* folder) {
  sinew_stream file = {.size = sizeof(file)};
  sinew_index* index = NULL;
  EXPECT_OK(Open(folder, SINEW_INDEX_FILE, &file));
  EXPECT_OK(sinew_index_create(sinew_default_allocator(), &file, &index, NULL));
  Close(folder, &file);
  return index;
}

static void LoadSlowly(sinew_loader* loader, const sinew_index* index, char* folder, int32_t i) {
  sinew_partition_info info = {.size = sizeof(info)};
  sinew_stream file = {.size = sizeof(file)};
  sinew_prepared* prepared = NULL;
  EXPECT_OK(sinew_index_get_partition(index, i, &info, NULL));
  EXPECT(info.alignment == 16 && info.asset_count == (i == 0 ? 0u : 2u));
  EXPECT_OK(Open(folder, info.file, &file));
  EXPECT_OK(sinew_loader_begin(loader, index, info.id, &prepared, NULL));
  EXPECT(sinew_loader_finish(loader, prepared, NULL) == SINEW_FAILED_PRECONDITION);
  uint64_t reads = 0;
  for (; sinew_prepared_bytes_left(prepared) > 0; ++reads)
    EXPECT_OK(sinew_prepared_read(prepared, &file, 16, NULL));
  EXPECT(reads == info.file_size / 16);
  EXPECT_OK(sinew_loader_finish(loader, prepared, NULL));
  EXPECT_OK(sinew_loader_commit(loader, prepared, NULL));
  sinew_prepared_destroy(prepared);
  Close(folder, &file);
}

static void ListsAssetsByType(const sinew_loader* loader) {
  const sinew_name data = sinew_hash("data");
  sinew_name ids[2] = {0, 0};
  size_t count = 0;
  EXPECT_OK(sinew_loader_list(loader, data, NULL, 0, &count, NULL));
  EXPECT(count == 1);
  EXPECT_OK(sinew_loader_list(loader, sinew_hash("group"), ids, 2, &count, NULL));
  EXPECT(count == 1 && ids[0] == sinew_hash("all") && ids[1] == 0);
  EXPECT_OK(sinew_loader_list(loader, sinew_hash("controller"), ids, 2, &count, NULL));
  EXPECT(count == 0);
  EXPECT(sinew_loader_list(loader, sinew_hash("clip"), ids, 2, &count, NULL) ==
         SINEW_INVALID_ARGUMENT);
  EXPECT(sinew_loader_list(loader, data, NULL, 2, &count, NULL) == SINEW_INVALID_ARGUMENT);
  EXPECT(sinew_loader_list(loader, data, ids, 2, NULL, NULL) == SINEW_INVALID_ARGUMENT);
  EXPECT(sinew_loader_list(NULL, data, ids, 2, &count, NULL) == SINEW_INVALID_ARGUMENT);
}

// The folders hold the project in each byte order, so every partition differs.
int main(int argc, char** argv) {
  EXPECT(argc == 3);
  sinew_index *first = IndexOf(argv[1]), *second = IndexOf(argv[2]);
  sinew_loader* loader = NULL;
  EXPECT_OK(sinew_loader_create(sinew_default_allocator(), &loader, NULL));
  EXPECT_OK(sinew_loader_reserve(loader, 4, NULL));
  for (int32_t i = 0; i < 2; ++i) LoadSlowly(loader, first, argv[1], i);
  ListsAssetsByType(loader);

  const sinew_handle hint = sinew_data_handle(loader, sinew_hash("hint"));
  const sinew_handle all = sinew_group_handle(loader, sinew_hash("all"));
  const sinew_data* before = sinew_data_find(loader, sinew_hash("hint"));
  EXPECT(sinew_group_find(loader, sinew_hash("hint")) == NULL);

  sinew_partition_files files = {sizeof(files), argv[1], Open, Close};
  sinew_prepared* prepared = NULL;
  EXPECT(sinew_loader_reload(loader, second, &files, NULL) == SINEW_NOT_FOUND);
  EXPECT(sinew_loader_reload(loader, second, NULL, NULL) == SINEW_INVALID_ARGUMENT);
  files.user = argv[2];
  EXPECT_OK(sinew_loader_prepare_reload(loader, second, &files, &prepared, NULL));
  EXPECT(sinew_prepared_asset_count(prepared) == 2 && sinew_data_resolve(loader, hint) == before);
  const uint64_t changes = sinew_loader_changes(loader);
  const uint64_t serial = sinew_loader_serial_of(loader, sinew_hash("hint"));
  EXPECT_OK(sinew_loader_commit(loader, prepared, NULL));
  sinew_prepared_destroy(prepared);
  EXPECT(sinew_data_resolve(loader, hint) != before && sinew_loader_changes(loader) > changes);
  EXPECT(serial != 0 && sinew_loader_serial_of(loader, sinew_hash("hint")) != serial);
  files.user = argv[1];
  EXPECT_OK(sinew_loader_reload(loader, first, &files, NULL));

  const sinew_data* data = sinew_data_resolve(loader, hint);
  const sinew_group* group = sinew_group_resolve(loader, all);
  EXPECT(sinew_data_size(data) == 6 && memcmp(sinew_data_bytes(data), "Jump.\n", 6) == 0);
  EXPECT(sinew_group_member_count(group) == 1 &&
         sinew_group_members(group)[0] == sinew_hash("hint"));
  EXPECT(open_files == 0);
  sinew_loader_destroy(loader);
  sinew_index_destroy(first);
  sinew_index_destroy(second);
  return 0;
}
