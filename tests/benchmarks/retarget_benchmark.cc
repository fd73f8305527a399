// Live retargeting against sampling twice, for each retargeter of a packed folder, with the clips
// of its source, on each SIMD target. `ratio` is the one's time over the other's.
//
//   retarget_benchmark [BENCHMARK FLAGS] FOLDER

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/simd/target.h"
#include "sinew/packer/link/loaded_build.h"

namespace sinew {
namespace {

template <typename Work>
double NanosecondsEach(Work work) {
  constexpr int kRepeats = 200;
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < kRepeats; ++i) benchmark::DoNotOptimize(work(i * kTicksPerSecond / 240));
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start)
             .count() /
         kRepeats;
}

// The two take turns, and each clip's best time counts, so a busy machine does not tilt the ratio.
void Compare(benchmark::State& state, const Retargeter& retargeter,
             const std::vector<const Animation*>& clips) {
  std::vector<PoseStorage> source_memory(retargeter.source_shape().storage_size());
  std::vector<PoseStorage> target_memory(retargeter.target_shape().storage_size());
  const Pose source(retargeter.source_shape(), source_memory);
  const Pose target(retargeter.target_shape(), target_memory);
  double retargeting = std::numeric_limits<double>::max();
  std::vector<double> samplings(clips.size(), retargeting);
  for (auto _ : state) {
    for (size_t i = 0; i < clips.size(); ++i) {
      samplings[i] = std::min(samplings[i], NanosecondsEach([&](Ticks time) {
                                return SampleJob{clips[i], time % (clips[i]->duration() + 1),
                                                 retargeter.source_rest_pose(), source}
                                    .Run();
                              }));
      retargeting = std::min(retargeting, NanosecondsEach([&](Ticks) {
                               return RetargetJob{&retargeter, source, target}.Run();
                             }));
    }
  }
  double sampling = 0;
  for (const double time : samplings) sampling += time / static_cast<double>(clips.size());
  state.counters["retarget_ns"] = retargeting;
  state.counters["sample_ns"] = sampling;
  state.counters["ratio"] = retargeting / (2 * sampling);
}

void Register(const packer::LoadedBuild& build, const std::string& name,
              const Retargeter& retargeter) {
  std::vector<const Animation*> clips;
  for (const packer::NamedAsset* asset : build.assets()) {
    const auto* clip = build.loader().Find<Animation>(asset->id);
    if (clip != nullptr && clip->pose_shape() == retargeter.source_shape()) clips.push_back(clip);
  }
  for (const SimdTarget target : kSimdTargets) {
    if (clips.empty() || !IsSimdTargetSupported(target)) continue;
    benchmark::RegisterBenchmark(std::string(name).append("/").append(SimdTargetName(target)),
                                 [&retargeter, clips, target](benchmark::State& state) {
                                   if (SetSimdTarget(target).ok())
                                     Compare(state, retargeter, clips);
                                 });
  }
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  using namespace sinew;
  benchmark::Initialize(&argc, argv);
  TypeRegistry types;
  if (!types.Add(CoreTypes()).ok() || !types.Add(StandardTypes()).ok()) std::abort();
  packer::Diagnostics diagnostics;
  const auto build = argc > 1 ? packer::LoadedBuild::Open(argv[1], types, diagnostics) : nullptr;
  if (!build) {
    std::cerr << "Name a packed folder with a retargeter and clips of its source.\n";
    return 1;
  }
  for (const packer::NamedAsset* asset : build->assets()) {
    if (const auto* retargeter = build->loader().Find<Retargeter>(asset->id)) {
      Register(*build, asset->path, *retargeter);
    }
  }
  benchmark::RunSpecifiedBenchmarks();
}
