// Skins the walking figure on the CPU, into an interleaved vertex buffer. To skin on the GPU, stop
// after PaletteJob and upload the palette.

#include <cstdint>
#include <cstdio>
#include <vector>

#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

struct Vertex {
  Float3 position;
  Float3 normal;
};

size_t Nearest(Span<const Float3> points, Float3 to) {
  size_t nearest = 0;
  for (size_t i = 1; i < points.size(); ++i) {
    if (Distance(points[i], to) < Distance(points[nearest], to)) nearest = i;
  }
  return nearest;
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const auto& skeleton = assets.Get<Skeleton>("figure/skeleton");
  const auto& walk = assets.Get<Animation>("figure/walk");
  const auto& mesh = assets.Get<Mesh>("figure/meshes/body");
  const MeshPart part = mesh.part(0);  // A mesh has a part for each material.

  // A mesh knows its joints only by name. Look them up once.
  std::vector<uint16_t> joints(mesh.joint_names().size());
  Check(BindJoints(skeleton, mesh.joint_names(), joints));

  const PoseBuffer pose(skeleton);
  std::vector<Matrix> model(skeleton.joint_count()), palette(joints.size());
  std::vector<Vertex> buffer(part.positions.size());
  const Vertices output = {.positions = {&buffer[0].position, buffer.size(), sizeof(Vertex)},
                           .normals = {&buffer[0].normal, buffer.size(), sizeof(Vertex)}};
  const size_t toe = Nearest(part.positions, {0.09f, 0, 0.21f});
  std::printf("%zu vertices, each with up to %d of %zu joints\n", buffer.size(), part.influences,
              joints.size());

  for (int frame = 0; frame <= 30; frame += 10) {
    Check(SampleJob{&walk, frame * kFrame, skeleton.rest_pose(), pose}.Run());
    Check(LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run());
    const PaletteJob make_palette = {.model = model,
                                     .joints = joints,
                                     .inverse_binds = mesh.inverse_binds(),
                                     .output = AsFloats(palette)};
    Check(make_palette.Run());
    const SkinningJob skin = {.palette = palette,
                              .influences = part.influences,
                              .joints = part.joints,
                              .weights = part.weights,
                              .input = part.vertices(),
                              .normal_mode = NormalMode::kUnit,
                              .output = output};
    Check(skin.Run());

    // The left foot lands 0.3 m ahead. Its toe then lies flat, and goes by with the ground.
    const Float3 at = buffer[toe].position;
    std::printf("frame %2d: the left toe's tip is at %.3f %6.3f %6.3f\n", frame, at.x, at.y, at.z);
    CheckNear(at, {0.09f, 0, 0.21f + 0.3f - 1.2f * frame / 60}, 1e-3, "the toe's tip");
    CheckNear(buffer[toe].normal, part.normals[toe], 1e-2, "its normal");
  }
}
