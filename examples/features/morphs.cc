// Moves a mouth with two morph targets. A clip gives the weight of one, and the game sets the
// other.

#include <cstdio>

#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/examples/features/example.h"
#include "sinew/packer/compile_partition.h"

using namespace sinew;
using namespace sinew::packer;

// The mouth is one triangle: its two corners, and the lower lip. A glTF file would give the same.
RawSource MakeFace() {
  const RawMorphTarget smile = {.positions = {{0.01f, 0.02f, 0}, {-0.01f, 0.02f, 0}, {}}};
  const RawMorphTarget gape = {.positions = {{-0.01f, 0, 0}, {0.01f, 0, 0}, {0, -0.04f, 0}}};
  const RawMeshPart lips = {.positions = {{0.03f, 0, 0}, {-0.03f, 0, 0}, {0, -0.01f, 0}},
                            .indices = {0, 1, 2},
                            .morph_targets = {smile, gape}};
  const RawTrack grow = {
      .channel = "mouth/smile", .property = Property::kValue, .times = {0, 1}, .values = {0, 1}};
  RawSource face;
  face.skeleton.joints = {{.name = "mouth"}};
  face.skeleton.extra_channels = {{"mouth/smile", ChannelType::kWeight},
                                  {"mouth/gape", ChannelType::kWeight}};
  face.meshes = {{"mouth", {{"mouth"}}, {"mouth/smile", "mouth/gape"}, {lips}}};
  face.animations = {{.name = "grin", .tracks = {grow}}};
  return face;
}

int main() {
  Diagnostics diagnostics;
  const auto partition = CompilePartition("face", MakeFace(), {}, diagnostics);
  for (const Diagnostic& fault : diagnostics.all()) std::puts(fault.ToString().c_str());
  Check(partition.has_value(), "the face packs");

  const Assets assets(*partition);
  const auto& skeleton = assets.Get<Skeleton>("face/skeleton");
  const auto& grin = assets.Get<Animation>("face/grin");
  const auto& mesh = assets.Get<Mesh>("face/meshes/mouth");
  const MeshPart lips = mesh.part(0);
  const PoseBuffer pose(skeleton);

  for (int frame = 0; frame <= 60; frame += 20) {
    Check(SampleJob{&grin, frame * kFrame, skeleton.rest_pose(), pose}.Run());
    Check(pose.SetValue(skeleton.channels().Find(HashName("mouth/gape")), 0.5f));

    // To morph on the GPU, upload these weights and stop here.
    float weights[2];
    Check(ReadMorphWeights(skeleton.channels(), pose, mesh.morph_channels(), weights));
    Float3 points[3];
    const Vertices output = {.positions = {points, 3, sizeof(Float3)}};
    Check(MorphJob{lips.morph_targets, weights, lips.vertices(), output}.Run());

    // Each target adds its own change, times its weight.
    const float smile = frame / 60.f;
    std::printf("with a smile of %.2f, a corner is %4.1f mm up\n", weights[0], 1000 * points[0].y);
    CheckNear(points[0], {0.025f + 0.01f * smile, 0.02f * smile, 0}, 1e-4, "the left corner");
    CheckNear(points[2], {0, -0.03f, 0}, 1e-4, "the lower lip");
  }
}
