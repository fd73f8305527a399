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

void PrintCheckCount(void) { printf("%d checks passed.\n", checks); }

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

struct Bytes ReadWholeFile(const char* folder, const char* name) {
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
