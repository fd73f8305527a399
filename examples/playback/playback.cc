// Plays a packed clip, and prints where one joint goes.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"

using namespace sinew;  // NOLINT(google-build-using-namespace): to keep the example short.

void Check(bool ok, const char* message) {
  if (ok) return;
  std::fprintf(stderr, "%s\n", message);
  std::exit(1);
}
void Check(Status status) { Check(status.ok(), status.message()); }

int main(int argc, char** argv) {
  Check(argc == 5, "usage: playback FOLDER SKELETON CLIP JOINT");
  const std::string folder = std::string(argv[1]) + "/";

  TypeRegistry types;
  Check(types.Add(CoreTypes()));
  Check(types.Add(StandardTypes()));
  Index index(DefaultAllocator());
  FileStream index_file;
  Check(index_file.Open((folder + Index::kFileName).c_str()));
  Check(index.Load(index_file));
  Loader loader(DefaultAllocator(), types);  // It unloads everything when it goes.
  for (const PartitionInfo& partition : index.partitions()) {
    FileStream file;
    Check(file.Open((folder + partition.file).c_str()));
    Check(loader.Load(partition, file));
  }

  const auto* skeleton = loader.Find<Skeleton>(HashName(argv[2]));
  const auto* clip = loader.Find<Animation>(HashName(argv[3]));
  Check(skeleton != nullptr && clip != nullptr, "no such skeleton or clip");
  const int joint = skeleton->FindJoint(HashName(argv[4]));
  Check(joint != kNoJoint, "no such joint");

  std::vector<PoseStorage> memory(skeleton->pose_shape().storage_size());
  std::vector<Matrix> model(skeleton->joint_count());
  const Pose pose(skeleton->pose_shape(), memory);
  for (Ticks time = 0; time <= clip->duration(); time += kTicksPerSecond / 4) {
    Check(SampleJob{clip, time, skeleton->rest_pose(), pose}.Run());
    Check(LocalToModelJob{.skeleton = skeleton, .pose = pose, .output = model}.Run());
    const Float3 at = Translation(model[joint]);
    std::printf("%.2f s: %.3f %.3f %.3f\n", TicksToSeconds(time), at.x, at.y, at.z);
  }
}
