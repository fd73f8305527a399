// How compression scales with a clip's length and its joints, and how fast a partition loads.

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/modules/core_types.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/link/aligned_bytes.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/support/random_clips.h"

namespace sinew {
namespace {

// An item is one joint in one frame, so linear time shows as a steady rate.
void Compress(benchmark::State& state) {
  const auto joints = static_cast<int>(state.range(0)), frames = static_cast<int>(state.range(1));
  const packer::RawSkeleton skeleton = testing::LimbedSkeleton(joints);
  testing::PoseRandom random(1);
  const packer::RawAnimation clip = testing::CapturedClip(skeleton, frames, random);
  packer::Diagnostics diagnostics;
  for (auto _ : state) {
    benchmark::DoNotOptimize(packer::Compress(clip, skeleton, {}, kNativeByteOrder, diagnostics));
  }
  if (!diagnostics.all().empty()) state.SkipWithError(diagnostics.all()[0].ToString());
  state.SetItemsProcessed(state.iterations() * joints * frames);
}
BENCHMARK(Compress)
    ->ArgNames({"joints", "frames"})
    ->ArgsProduct({{32}, {200, 2'000, 20'000, 200'000}})
    ->ArgsProduct({{256, 1024, 4096}, {200}})
    ->Unit(benchmark::kMillisecond);

// Loads from memory, with the checksum and every other check, and unloads.
void Load(benchmark::State& state) {
  packer::RawSource source = {testing::LimbedSkeleton(32)};
  testing::PoseRandom random(1);
  for (int64_t i = 0; i < state.range(0); ++i) {
    source.animations.push_back(
        testing::CapturedClip(source.skeleton, static_cast<int>(state.range(1)), random));
    source.animations.back().name = std::to_string(i);
  }
  packer::Diagnostics diagnostics;
  const packer::AlignedBytes aligned(
      packer::CompilePartition("cast", source, {}, diagnostics).value());
  const Span<const uint8_t> bytes = aligned;
  TypeRegistry types;
  Status status = types.Add(CoreTypes());
  for (auto _ : state) {
    if (status.ok()) status = Loader(DefaultAllocator(), types).Load(bytes);
  }
  if (!status.ok()) state.SkipWithError(status.message());
  state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(bytes.size()));
}
BENCHMARK(Load)
    ->ArgNames({"clips", "frames"})
    ->Args({24, 800})
    ->Args({500, 30})
    ->Args({2000, 2})
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace sinew

BENCHMARK_MAIN();
