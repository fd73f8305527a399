// Sampling and whole frames on each SIMD target, with the scalar oracle as the baseline.
//
//   playback_benchmark [BENCHMARK FLAGS] [FOLDER]
//
// It plays the clips of a packed folder, which must share their channels, or else generated ones.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/simd/target.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/link/loaded_build.h"
#include "sinew/tests/oracle/poses.h"
#include "sinew/tests/oracle/sample.h"
#include "sinew/tests/support/random_clips.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew {
namespace {

struct Cast {
  const Skeleton* skeleton = nullptr;
  std::vector<const Animation*> clips;
  std::vector<std::shared_ptr<const void>> owners;
};

Cast Generate() {
  const packer::RawSkeleton raw = testing::LimbedSkeleton(31);
  const auto skeleton =
      std::make_shared<packer::LoadedAsset<Skeleton>>(testing::CompileAndLoad(raw));
  Cast cast = {skeleton->get(), {}, {skeleton}};
  testing::PoseRandom random(1);
  packer::Diagnostics diagnostics;
  while (cast.clips.size() < 24) {
    const auto clip = std::make_shared<packer::LoadedAsset<Animation>>(
        Compress(testing::CapturedClip(raw, 800, random), raw, {}, kNativeByteOrder, diagnostics)
            .value()
            .bytes);
    cast.clips.push_back(clip->get());
    cast.owners.push_back(clip);
  }
  return cast;
}

Cast Open(const std::string& folder) {
  TypeRegistry types;
  if (!types.Add(CoreTypes()).ok() || !types.Add(StandardTypes()).ok()) std::abort();
  packer::Diagnostics diagnostics;
  const std::shared_ptr build = packer::LoadedBuild::Open(folder, types, diagnostics);
  for (const packer::Diagnostic& fault : diagnostics.all()) std::cerr << fault.ToString() << "\n";
  if (!build) return {};
  Cast cast = {.owners = {build}};
  for (const packer::NamedAsset* asset : build->assets()) {
    const AssetId id = asset->id;
    if (const auto* skeleton = build->loader().Find<Skeleton>(id)) cast.skeleton = skeleton;
    if (const auto* clip = build->loader().Find<Animation>(id)) cast.clips.push_back(clip);
  }
  return cast;
}

bool IsPlayable(const Cast& cast) {
  for (const Animation* clip : cast.clips) {
    if (cast.skeleton == nullptr || clip->pose_shape() != cast.skeleton->pose_shape()) return false;
  }
  return !cast.clips.empty();
}

class JobPlayer {
 public:
  explicit JobPlayer(const Skeleton& skeleton)
      : skeleton_(skeleton),
        memory_(3, testing::OwnedPose(skeleton.pose_shape())),
        poses_{memory_[0].view(), memory_[1].view(), memory_[2].view()} {}

  void Sample(const Animation& clip, Ticks time, size_t layer) {
    benchmark::DoNotOptimize(SampleJob{&clip, time, skeleton_.rest_pose(), poses_[layer]}.Run());
  }
  void Finish(Span<Matrix> model) {
    const BlendLayer layers[] = {{poses_[0], 0.4f}, {poses_[1], 0.6f}};
    benchmark::DoNotOptimize(
        BlendJob{.layers = layers, .rest = skeleton_.rest_pose(), .output = poses_[2]}.Run());
    benchmark::DoNotOptimize(
        LocalToModelJob{.skeleton = &skeleton_, .pose = poses_[2], .output = model}.Run());
  }

 private:
  const Skeleton& skeleton_;
  std::vector<testing::OwnedPose> memory_;
  Pose poses_[3];
};

class OraclePlayer {
 public:
  explicit OraclePlayer(const Skeleton& skeleton) : skeleton_(skeleton) {
    testing::OwnedPose rest(skeleton.pose_shape());
    if (!rest.view().CopyFrom(skeleton.rest_pose()).ok()) std::abort();
    rest_ = poses_[2] = rest.plain();
    for (int joint = 0; joint < skeleton.joint_count(); ++joint) {
      parents_.push_back(skeleton.parent(joint));
      locals_.push_back(skeleton.rest_transform(joint));
    }
  }

  void Sample(const Animation& clip, Ticks time, size_t layer) {
    oracle::Sample(clip, time, rest_, poses_[layer]);
  }
  void Finish(Span<Matrix> model) {
    const oracle::PlainLayer layers[] = {{&poses_[0], 0.4f}, {&poses_[1], 0.6f}};
    oracle::Blend(layers, {}, rest_, 0.1f, poses_[2]);
    for (int joint = 0; joint < skeleton_.joint_count(); ++joint) {
      const int channel = skeleton_.channel(joint);
      if (channel != kNoChannel) locals_[joint] = poses_[2].transforms[channel];
    }
    oracle::LocalToModel(parents_, locals_, {}, {}, model);
  }

 private:
  const Skeleton& skeleton_;
  oracle::PlainPose rest_, poses_[3];
  std::vector<int> parents_;
  std::vector<Transform> locals_;
};

struct Scenario {
  const char* name;
  size_t actors;
  size_t layers;  // Two make a whole frame.
  bool random_times;
};

constexpr Scenario kScenarios[] = {{"Forward", 1, 1, false},
                                   {"Random", 1, 1, true},
                                   {"Frame", 1, 2, false},
                                   {"Crowd", 1000, 2, false}};

struct Cue {
  const Animation* clip;
  Ticks time;
};

// For each step, for each actor, for each layer. A lone actor moves on through all the clips.
std::vector<Cue> Script(const Cast& cast, const Scenario& scenario) {
  testing::PoseRandom random(2);
  const size_t steps = scenario.actors > 1 ? 30 : 120 * cast.clips.size();
  std::vector<Cue> cues, playing(scenario.actors * scenario.layers);
  for (size_t step = 0; step < steps; ++step) {
    for (size_t i = 0; i < playing.size(); ++i) {
      auto& [clip, time] = playing[i];
      if (step % 120 == 0) clip = cast.clips[(step / 120 + i) % cast.clips.size()];
      time = step % 120 == 0 || scenario.random_times
                 ? clip->duration() * random.Below(1000) / 1000
                 : (time + kTicksPerSecond / 60) % (clip->duration() + 1);
      cues.push_back(playing[i]);
    }
  }
  return cues;
}

// An iteration is one pose, or one actor's frame.
template <typename Player>
void Play(benchmark::State& state, const Cast& cast, const Scenario& scenario) {
  const std::vector<Cue> cues = Script(cast, scenario);
  const auto joints = static_cast<size_t>(cast.skeleton->joint_count());
  std::vector<Matrix> models(scenario.actors * joints);
  Player player(*cast.skeleton);
  size_t next = 0, actor = 0;
  for (auto _ : state) {
    for (size_t layer = 0; layer < scenario.layers; ++layer, ++next)
      player.Sample(*cues[next].clip, cues[next].time, layer);
    if (scenario.layers > 1) player.Finish(Span(models).subspan(actor * joints, joints));
    if (++actor == scenario.actors) actor = 0;
    if (next == cues.size()) next = 0;
  }
}

void Register(const Cast& cast, const Scenario& scenario) {
  const std::string prefix = std::string(scenario.name) + "/";
  benchmark::RegisterBenchmark(prefix + "oracle", [&](benchmark::State& state) {
    Play<OraclePlayer>(state, cast, scenario);
  });
  for (const SimdTarget target : kSimdTargets) {
    if (!IsSimdTargetSupported(target)) continue;
    benchmark::RegisterBenchmark(prefix + SimdTargetName(target),
                                 [&, target](benchmark::State& state) {
                                   if (SetSimdTarget(target).ok())
                                     Play<JobPlayer>(state, cast, scenario);
                                 });
  }
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const sinew::Cast cast = argc > 1 ? sinew::Open(argv[1]) : sinew::Generate();
  if (!sinew::IsPlayable(cast)) {
    std::cerr << "The folder must hold clips, all with the channels of its skeleton.\n";
    return 1;
  }
  for (const sinew::Scenario& scenario : sinew::kScenarios) sinew::Register(cast, scenario);
  benchmark::RunSpecifiedBenchmarks();
}
