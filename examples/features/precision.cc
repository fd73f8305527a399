// Packs the figure's clips at several precisions, and measures what each costs and gives. The error
// is the only dial: the packer picks the keys and the bits. In sinew.json it is
//
//   "import": {"precision": 0.1}

#include <cstdio>
#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/examples/features/example.h"
#include "sinew/examples/figure/figure.h"
#include "sinew/packer/compile_partition.h"

using namespace sinew;
using namespace sinew::packer;

// Where the source puts each joint at one of its keys, in model space.
std::vector<Transform> SourcePose(const RawSkeleton& skeleton, const RawAnimation& clip,
                                  size_t key) {
  std::vector<Transform> model;
  for (const RawJoint& joint : skeleton.joints) {
    Transform local = joint.rest;
    for (const RawTrack& track : clip.tracks) {
      if (track.channel != joint.name) continue;
      const float* v = &track.values[key * Width(track.property)];
      if (track.property == Property::kTranslation) local.translation = {v[0], v[1], v[2]};
      if (track.property == Property::kRotation) local.rotation = {v[0], v[1], v[2], v[3]};
    }
    model.push_back(joint.parent < 0 ? local : model[joint.parent] * local);
  }
  return model;
}

// The farthest that any joint strays from the source at any key, in millimetres.
float WorstError(const RawSource& source, const Assets& assets) {
  const auto& skeleton = assets.Get<Skeleton>("figure/skeleton");
  const PoseBuffer pose(skeleton);
  std::vector<Matrix> model(skeleton.joint_count());
  float worst = 0;
  for (const RawAnimation& raw : source.animations) {
    const auto& clip = assets.Get<Animation>(("figure/" + raw.name).c_str());
    const std::vector<double>& times = raw.tracks[0].times;
    for (size_t key = 0; key < times.size(); ++key) {
      Check(SampleJob{&clip, SecondsToTicks(times[key]), skeleton.rest_pose(), pose}.Run());
      Check(LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run());
      const std::vector<Transform> truth = SourcePose(source.skeleton, raw, key);
      for (size_t joint = 0; joint < truth.size(); ++joint) {
        const float error = 1000 * Distance(Translation(model[joint]), truth[joint].translation);
        if (error > worst) worst = error;
      }
    }
  }
  return worst;
}

int main() {
  RawSource source = figure::MakeFigure();
  source.meshes.clear();

  std::printf("precision  worst error  partition\n");
  size_t finer_size = SIZE_MAX;
  for (const double precision : {0.01, 0.1, 1.0, 10.0}) {
    Diagnostics diagnostics;
    const auto partition =
        CompilePartition("figure", source, {.settings = {.precision_mm = precision}}, diagnostics);
    for (const Diagnostic& fault : diagnostics.all()) std::puts(fault.ToString().c_str());
    Check(partition.has_value(), "the figure packs");

    const float error = WorstError(source, Assets(*partition));
    std::printf("%6.2f mm  %8.3f mm  %7zu B\n", precision, error, partition->size());
    Check(error <= precision, "no joint strays farther than the precision");
    Check(partition->size() < finer_size, "a coarser precision takes fewer bytes");
    finer_size = partition->size();
  }
}
