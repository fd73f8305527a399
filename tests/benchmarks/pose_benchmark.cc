// Blending and model space on each SIMD target, with the scalar oracle as the baseline.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/base/simd/target.h"
#include "sinew/tests/oracle/poses.h"
#include "sinew/tests/support/random_clips.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew {
namespace {

struct BlendCase {
  const char* name;
  int layers;
  int additive_layers;
  bool masked;
};

constexpr BlendCase kBlendCases[] = {{"Blend2", 2, 0, false},
                                     {"Blend4", 4, 0, false},
                                     {"Blend2Masked", 2, 0, true},
                                     {"Blend1Additive1", 1, 1, false}};

// A null target is the oracle.
template <typename Job, typename Oracle>
void Time(benchmark::State& state, const SimdTarget* target, const Job& job, Oracle oracle) {
  if (target == nullptr) {
    for (auto _ : state) oracle();
  } else if (!SetSimdTarget(*target).ok() || !job.Run().ok()) {
    state.SkipWithError("the job failed");
  } else {
    for (auto _ : state) benchmark::DoNotOptimize(job.Run());
  }
}

void Blend(benchmark::State& state, const SimdTarget* target, BlendCase blend) {
  const PoseShape shape = {.transform_count = static_cast<uint16_t>(state.range(0))};
  const int count = blend.layers + blend.additive_layers;
  testing::PoseRandom random(1);
  std::vector<float> mask(blend.masked ? shape.transform_count : 0);
  for (float& weight : mask) weight = random.Between(0, 1);

  std::vector<oracle::PlainPose> plain;
  std::vector<testing::OwnedPose> poses;
  poses.reserve(count + 2);
  for (int i = 0; i < count + 2; ++i)
    poses.emplace_back(shape, plain.emplace_back(random.AnyPose(shape)));
  std::vector<oracle::PlainLayer> plain_layers;
  std::vector<BlendLayer> layers;
  for (int i = 0; i < count; ++i) {
    const Span<const float> weights = i == 0 ? Span<const float>() : mask;
    plain_layers.push_back({&plain[i], 0.4f, weights});
    layers.push_back({poses[i].view(), 0.4f, weights});
  }

  const BlendJob job = {.layers = Span(layers).first(blend.layers),
                        .additive_layers = Span(layers).last(blend.additive_layers),
                        .rest = poses[count].view(),
                        .output = poses.back().view()};
  Time(state, target, job, [&] {
    oracle::Blend(Span(plain_layers).first(blend.layers),
                  Span(plain_layers).last(blend.additive_layers), plain[count], job.threshold,
                  plain.back());
  });
}

void LocalToModel(benchmark::State& state, const SimdTarget* target) {
  const packer::RawSkeleton raw = testing::LimbedSkeleton(static_cast<int>(state.range(0)));
  std::vector<int> parents(raw.joints.size());
  std::ranges::transform(raw.joints, parents.begin(), &packer::RawJoint::parent);
  const auto skeleton = testing::CompileAndLoad(raw);
  const oracle::PlainPose plain = testing::PoseRandom(1).AnyPose(skeleton->pose_shape());
  testing::OwnedPose pose(skeleton->pose_shape(), plain);
  std::vector<Matrix> models(parents.size());

  const LocalToModelJob job = {.skeleton = skeleton.get(), .pose = pose.view(), .output = models};
  Time(state, target, job,
       [&] { oracle::LocalToModel(parents, plain.transforms, {}, {}, models); });
}

void Register(const std::string& suffix, const SimdTarget* target) {
  for (const BlendCase& blend : kBlendCases) {
    benchmark::RegisterBenchmark(blend.name + suffix, Blend, target, blend)
        ->Arg(31)
        ->Arg(41)
        ->Arg(200);
  }
  benchmark::RegisterBenchmark("LocalToModel" + suffix, LocalToModel, target)
      ->Arg(31)
      ->Arg(41)
      ->Arg(200)
      ->Arg(1000);
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  sinew::Register("/oracle", nullptr);
  for (const sinew::SimdTarget& target : sinew::kSimdTargets) {
    if (!sinew::IsSimdTargetSupported(target)) continue;
    sinew::Register(std::string("/") + sinew::SimdTargetName(target), &target);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
