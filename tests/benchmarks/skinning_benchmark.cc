// The mesh jobs on each SIMD target, with the scalar oracle as their baseline, and loading a mesh.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/base/simd/target.h"
#include "sinew/packer/assets/mesh_compiler.h"
#include "sinew/packer/link/aligned_bytes.h"
#include "sinew/tests/oracle/skinning.h"
#include "sinew/tests/support/random_vertices.h"

namespace sinew::testing {
namespace {

constexpr uint32_t kVertices = 4096;
constexpr uint32_t kJoints = 64;
constexpr int64_t kOracle = -1;

// The first argument is a SimdTarget, or kOracle.
void OnEachTarget(benchmark::Benchmark* benchmark) {
  benchmark->Arg(kOracle);
  for (const SimdTarget target : kSimdTargets) {
    if (IsSimdTargetSupported(target)) benchmark->Arg(static_cast<int64_t>(target));
  }
}

template <typename Job>
void Measure(benchmark::State& state, const Job& job, size_t items) {
  const bool scalar = state.range(0) == kOracle;
  const auto target = scalar ? ActiveSimdTarget() : static_cast<SimdTarget>(state.range(0));
  if (!SetSimdTarget(target).ok() || !job.Run().ok()) state.SkipWithError("the job failed");
  while (state.KeepRunningBatch(static_cast<int64_t>(items))) {
    if (scalar) {
      oracle::Run(job);
    } else {
      benchmark::DoNotOptimize(job.Run());
    }
    benchmark::ClobberMemory();
  }
  state.SetLabel(scalar ? "oracle" : SimdTargetName(target));
}

packer::RawMeshPart RandomPart(int influences) {
  MeshDice dice(1);
  const PackedVertices vertices(kVertices, dice);
  packer::RawMeshPart part = {vertices.positions, vertices.normals, vertices.tangents};
  part.influences = influences;
  for (size_t i = 0; i < kVertices * static_cast<size_t>(influences); ++i) {
    part.joints.push_back(static_cast<uint16_t>(dice.Below(kJoints)));
    part.weights.push_back(1 / static_cast<float>(influences));
  }
  for (uint32_t i = 0; i < 6 * kVertices; ++i) part.indices.push_back(dice.Below(kVertices));
  return part;
}

// The time is for one vertex. `arrays` counts positions, normals and tangents.
void Skin(benchmark::State& state, int influences, int arrays, NormalMode mode) {
  const packer::RawMeshPart part = RandomPart(influences);
  alignas(64) const Matrix palette[kJoints];
  PackedVertices out(kVertices);
  if (arrays < 3) out.tangents.clear();
  if (arrays < 2) out.normals.clear();
  const SkinningJob job = {.palette = palette,
                           .influences = influences,
                           .joints = part.joints,
                           .weights = part.weights,
                           .input = {part.positions, part.normals, part.tangents},
                           .normal_mode = mode,
                           .output = out.view()};
  Measure(state, job, kVertices);
}
BENCHMARK_CAPTURE(Skin, 1_normals, 1, 2, NormalMode::kFast)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Skin, 4_positions, 4, 1, NormalMode::kFast)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Skin, 4_normals, 4, 2, NormalMode::kFast)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Skin, 4_tangents, 4, 3, NormalMode::kFast)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Skin, 4_unit_normals, 4, 2, NormalMode::kUnit)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Skin, 4_any_scale, 4, 2, NormalMode::kAnyScale)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Skin, 8_normals, 8, 2, NormalMode::kFast)->Apply(OnEachTarget);

// The time is for one entry, with a position and a normal, of eight targets.
void Morph(benchmark::State& state, uint32_t percent) {
  MeshDice dice(2);
  PackedVertices in(kVertices, dice), out(kVertices);
  std::vector<uint32_t> starts = {0}, vertices;
  const std::vector<float> weights(8, 0.5f);
  for (size_t target = 0; target < weights.size(); ++target) {
    for (uint32_t vertex = 0; vertex < kVertices; ++vertex) {
      if (dice.Below(100) < percent) vertices.push_back(vertex);
    }
    starts.push_back(static_cast<uint32_t>(vertices.size()));
  }
  const PackedVertices changes(vertices.size(), dice);
  const MorphJob job = {.targets = {starts, vertices, changes.positions, changes.normals},
                        .weights = weights,
                        .input = in.view(),
                        .output = {out.positions, out.normals}};
  Measure(state, job, vertices.size());
}
BENCHMARK_CAPTURE(Morph, sparse, 20)->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Morph, dense, 100)->Apply(OnEachTarget);

// The time is for one joint.
void Palette(benchmark::State& state, MatrixLayout layout, Convention convention) {
  const std::vector<Matrix> matrices(kJoints);
  std::vector<uint16_t> joints(kJoints);
  for (size_t i = 0; i < kJoints; ++i) joints[i] = static_cast<uint16_t>(i);
  std::vector<Matrix> out(kJoints);
  const PaletteJob job = {.model = matrices,
                          .joints = joints,
                          .inverse_binds = matrices,
                          .format = {convention, layout},
                          .output = AsFloats(out)};
  Measure(state, job, kJoints);
}
BENCHMARK_CAPTURE(Palette, 4x4, MatrixLayout::k4x4ByColumns, {})->Apply(OnEachTarget);
BENCHMARK_CAPTURE(Palette, 3x4_z_up, MatrixLayout::k3x4ByRows, kZUpLeftHanded)->Apply(OnEachTarget);

void LoadMesh(benchmark::State& state) {
  packer::RawMesh raw = {.joints = std::vector<packer::RawMeshJoint>(kJoints),
                         .morph_channels = {"morph"},
                         .parts = {RandomPart(4)}};
  raw.parts[0].morph_targets = {{.positions = raw.parts[0].positions}};
  packer::Diagnostics diagnostics;
  const std::vector<uint8_t> compiled =
      CompileMesh(raw, {}, kNativeByteOrder, diagnostics).value_or(std::vector<uint8_t>());
  const packer::AlignedBytes bytes(compiled);
  while (state.KeepRunning()) {
    AssetReader reader(bytes);
    if (!Mesh().Load(reader).ok()) state.SkipWithError("the mesh was refused");
  }
  state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(compiled.size()));
}
BENCHMARK(LoadMesh);

}  // namespace
}  // namespace sinew::testing
