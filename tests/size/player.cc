// A program that only loads and plays. It fails if it is larger than we promise.

#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/auxv.h>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/base/memory/heap.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/file_stream.h"

namespace sinew {
namespace {

constexpr size_t kMostCodeBytes = 40'000;

// Of this program's executable segments.
size_t CodeBytes() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the address as a number.
  const auto* segments = reinterpret_cast<const ElfW(Phdr)*>(getauxval(AT_PHDR));
  size_t bytes = 0;
  for (const auto& segment : Span(segments, getauxval(AT_PHNUM))) {
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) bytes += segment.p_filesz;
  }
  return bytes;
}

Status Play(const char* folder) {
  static uint8_t memory[1 << 16];
  Heap heap(memory, sizeof(memory));
  TypeRegistry types;
  SINEW_RETURN_IF_ERROR(types.Add(CoreTypes()));
  char path[4096];
  const auto in_folder = [&](const char* file) {
    snprintf(path, sizeof(path), "%s/%s", folder, file);
    return path;
  };

  Index index(heap);
  FileStream index_file(in_folder(Index::kFileName));
  SINEW_RETURN_IF_ERROR(index.Load(index_file));
  Loader loader(heap, types);
  FileStream file(in_folder(index.partitions()[0].file));
  SINEW_RETURN_IF_ERROR(loader.Load(index.partitions()[0], file));

  const auto* skeleton = loader.Find<Skeleton>(HashName("arm/skeleton"));
  if (skeleton == nullptr) return {StatusCode::kNotFound, "there is no skeleton"};
  PoseStorage storage[PoseStorageSize(16)];
  Matrix model[16];
  const Pose pose(skeleton->pose_shape(), storage);
  SINEW_RETURN_IF_ERROR((SampleJob{loader.Find<Animation>(HashName("arm/clip")),
                                   kTicksPerSecond / 3, skeleton->rest_pose(), pose}
                             .Run()));
  return LocalToModelJob{.skeleton = skeleton, .pose = pose, .output = model}.Run();
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  const sinew::Status status = sinew::Play(argc > 1 ? argv[1] : ".");
  if (!status.ok()) puts(status.message());
  const size_t bytes = sinew::CodeBytes();
  printf("%zu bytes of code\n", bytes);
  return status.ok() && bytes > 0 && bytes <= sinew::kMostCodeBytes ? 0 : 1;
}
