// Simulates an explosion of 400 cubes, bakes it into one clip, and plays that back. Each cube is a
// joint with no parent, whose scale is its size.

#include <cstdio>
#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/examples/features/example.h"
#include "sinew/packer/compile_partition.h"

using namespace sinew;
using namespace sinew::packer;

constexpr int kCubes = 400, kFrames = 120;

// A cube's transform in each frame: it flies, tumbles, bounces and burns away.
std::vector<Transform> Simulate(int index) {
  constexpr float kStep = TicksToSeconds(kFrame);
  const float heading = 2.4f * index, share = static_cast<float>(index) / kCubes;
  Float3 velocity = {3 * share * Cos(heading), 5 - 3 * share, 3 * share * Sin(heading)};
  Float3 spin = Cross({0, 4, 0}, velocity) + Float3{0, 1, 0};
  Transform cube = {.translation = {0, 0.5f, 0},
                    .scale = Float3{1, 1, 1} * (0.06f - 0.03f * share)};
  std::vector<Transform> frames;
  for (int frame = 0; frame <= kFrames; ++frame) {
    frames.push_back(cube);
    velocity.y -= 9.81f * kStep;
    cube.translation += velocity * kStep;
    cube.rotation = Normalize(FromAxisAngle(Normalize(spin), Length(spin) * kStep) * cube.rotation);
    cube.scale *= 0.99f;
    if (cube.translation.y < cube.scale.y / 2) {
      cube.translation.y = cube.scale.y / 2;
      velocity = velocity * Float3{0.7f, -0.5f, 0.7f};
      spin *= 0.7f;
    }
  }
  return frames;
}

void AddCube(const std::string& name, const std::vector<Transform>& frames, RawSource& source) {
  RawTrack moves = {name, Property::kTranslation}, turns = {name, Property::kRotation},
           scales = {name, Property::kScale};
  for (const auto& [t, r, s] : frames) {
    moves.times.push_back(TicksToSeconds(kFrame * moves.times.size()));
    moves.values.insert(moves.values.end(), {t.x, t.y, t.z});
    turns.values.insert(turns.values.end(), {r.x, r.y, r.z, r.w});
    scales.values.insert(scales.values.end(), {s.x, s.y, s.z});
  }
  turns.times = scales.times = moves.times;
  source.skeleton.joints.push_back({.name = name, .rest = frames[0]});
  std::vector<RawTrack>& tracks = source.animations[0].tracks;
  tracks.insert(tracks.end(), {moves, turns, scales});
}

int main() {
  RawSource source = {.animations = {{.name = "blast"}}};
  std::vector<std::vector<Transform>> simulated;
  for (int i = 0; i < kCubes; ++i) {
    AddCube("cube" + std::to_string(i), simulated.emplace_back(Simulate(i)), source);
  }
  Diagnostics diagnostics;
  const auto partition =
      CompilePartition("debris", source, {.settings = {.precision_mm = 1}}, diagnostics);
  for (const Diagnostic& fault : diagnostics.all()) std::puts(fault.ToString().c_str());
  Check(partition.has_value(), "the explosion packs");
  std::printf("%d cubes for %d frames: %zu KB of transforms, packed into %zu KB\n", kCubes, kFrames,
              sizeof(Transform) * kCubes * (kFrames + 1) / 1000, partition->size() / 1000);

  const Assets assets(*partition);
  const auto& skeleton = assets.Get<Skeleton>("debris/skeleton");
  const auto& blast = assets.Get<Animation>("debris/blast");
  const PoseBuffer pose(skeleton);
  std::vector<Matrix> instances(kCubes);  // Ready for an instanced draw of a unit cube.
  for (int frame = 0; frame <= kFrames; ++frame) {
    Check(SampleJob{&blast, frame * kFrame, skeleton.rest_pose(), pose}.Run());
    Check(LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = instances}.Run());
    // The precision holds out to 3 cm from a joint, which takes in the middle of each face.
    for (int i = 0; i < kCubes; ++i) {
      CheckNear(TransformPoint(instances[i], {0.5f, 0, 0}),
                TransformPoint(simulated[i][frame], {0.5f, 0, 0}), 1e-3, "a cube's face");
    }
    if (frame % 30 != 0) continue;
    const Transform cube = Decompose(instances[0]);
    std::printf("%.1f s: the first is %.2f m up, and %.0f mm wide\n", frame / 60.0,
                cube.translation.y, 1000 * cube.scale.x);
  }
}
