// What the tests of the C API share. They are C, so googletest can't serve.

#ifndef SINEW_TESTS_PLATFORM_C_TESTING_H_
#define SINEW_TESTS_PLATFORM_C_TESTING_H_

#include "sinew/platform/c/sinew.h"

// Each stops the program if it fails.
#define EXPECT(condition) Expect(condition, #condition, __FILE__, __LINE__)
#define EXPECT_OK(call) EXPECT((call) == SINEW_OK)
#define EXPECT_INVALID(call) EXPECT((call) == SINEW_INVALID_ARGUMENT)
void Expect(bool condition, const char* text, const char* file, int line);
void PrintCheckCount(void);

// Within the packer's precision, with room for points a metre from their joint.
bool Near(float actual, float expected);
bool Near3(const float* actual, float x, float y, float z);

// A heap that fails once `allowed` allocations have been made, and checks what comes back.
struct Budget {
  int allowed;
  int allocations;
  size_t bytes;  // Now in use.
};
sinew_allocator AllocatorOf(struct Budget* budget);

// A stream that gives three bytes at a time, and then `at_end`.
struct Bytes {
  unsigned char* data;
  size_t size;
  size_t position;
  sinew_status at_end;
};
sinew_stream StreamOf(struct Bytes* bytes);
struct Bytes ReadWholeFile(const char* folder, const char* name);  // Free its `data`.

// leg.gltf, packed and loaded. The hip is at (0 1 0), and the knee one metre along X from it. Over
// a second, the clip turns the knee by 90 degrees about Z and raises the morph weight from 0 to 1.
struct Leg {
  const char* folder;
  struct Bytes index_file, partition_file;
  sinew_index* index;
  sinew_loader* loader;
  const sinew_skeleton* skeleton;
  const sinew_channels* channels;
  const sinew_animation* clip;
  const sinew_mesh* mesh;
  int32_t hip, knee;                     // Joints.
  int32_t knee_channel, weight_channel;  // Channels.
  sinew_pose* poses[3];
};

void TestLoading(const struct Leg* leg);
void TestAssets(const struct Leg* leg);
void TestJobs(const struct Leg* leg);
void TestArguments(const struct Leg* leg);

#endif  // SINEW_TESTS_PLATFORM_C_TESTING_H_
