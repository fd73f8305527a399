// Loads the module's asset, and prints where its spheres are at the end of a clip.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "hit_spheres.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew_assets.h"

using namespace sinew;  // NOLINT(google-build-using-namespace): to keep the example short.

void Check(Status status) {
  if (status.ok()) return;
  std::fprintf(stderr, "%s\n", status.message());
  std::exit(1);
}

int main(int argc, char** argv) {
  const std::string folder = std::string(argc > 1 ? argv[1] : ".") + "/";
  TypeRegistry types;
  Check(types.Add(CoreTypes()));
  Check(types.Add(StandardTypes()));
  Check(types.Add(kAssetType<HitSpheres>));

  Index index(DefaultAllocator());
  FileStream index_file((folder + Index::kFileName).c_str());
  Check(index.Load(index_file));
  Loader loader(DefaultAllocator(), types);
  for (const PartitionInfo& partition : index.partitions()) {
    FileStream file((folder + partition.file).c_str());
    Check(loader.Load(partition, file));
  }

  const auto* spheres = loader.Find<HitSpheres>(SINEW_ASSET_boxer);
  const auto* punch = loader.Find<Animation>(SINEW_ASSET_punch_clip);
  if (spheres == nullptr || punch == nullptr) return 1;
  const Skeleton& skeleton = *spheres->skeleton;
  std::vector<PoseStorage> memory(skeleton.pose_shape().storage_size());
  std::vector<Matrix> model(skeleton.joint_count());
  const Pose pose(skeleton.pose_shape(), memory);
  Check(SampleJob{punch, punch->duration(), skeleton.rest_pose(), pose}.Run());
  Check(LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run());
  for (size_t i = 0; i < spheres->joints.size(); ++i) {
    const Float3 at = Translation(model[skeleton.FindJoint(spheres->joints[i])]);
    std::printf("%.2f m round %.2f %.2f\n", spheres->radii[i], at.x, at.y);
  }
}
