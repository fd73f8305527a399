// Compares the string hashes on the asset paths of a large game: how fast each one is, and how well
// it spreads them over a coalesced hash table. Also times the checksum.

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/base/containers/internal/coalesced_hash_table.h"
#include "sinew/base/hash/checksum.h"
#include "sinew/base/hash/internal/string_hashes.h"
#include "sinew/base/hash/name.h"

namespace sinew::internal {
namespace {

// 6,144 paths. Like real ones, they share long prefixes and differ in a character or two.
std::vector<std::string> MakeAssetPaths() {
  std::vector<std::string> paths;
  for (const char* body : {"hero/knight", "hero/mage", "enemies/orc", "enemies/goblin",
                           "enemies/troll", "crowd/male", "crowd/female", "animals/fox"}) {
    for (const char* move : {"Idle", "Walk", "Run", "Jump", "Dodge", "Block", "Attack", "Hit"}) {
      for (const char* direction : {"Forward", "Back", "Left", "Right"}) {
        for (int take = 1; take <= 24; ++take) {
          paths.push_back(std::string("characters/") + body + "/" + move + "_" + direction + "_" +
                          std::to_string(take) + "/clip");
        }
      }
    }
  }
  return paths;
}

constexpr size_t kSlotCount = 8192;

template <typename Function>
struct PathTraits {
  static std::string_view KeyOf(const std::string& path) { return path; }
  auto Hash(std::string_view path) const { return function(path.data(), path.size()); }
  Function function;
};

void SetTimePerPath(benchmark::State& state, size_t paths) {
  state.counters["per_path"] = {
      static_cast<double>(paths),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

template <typename Function>
void HashPaths(benchmark::State& state, Function hash) {
  const std::vector<std::string> paths = MakeAssetPaths();
  for (auto _ : state) {
    for (const std::string& path : paths) benchmark::DoNotOptimize(hash(path.data(), path.size()));
  }
  SetTimePerPath(state, paths.size());
}

template <typename Function>
void FindPaths(benchmark::State& state, Function hash) {
  using Table = CoalescedHashTable<const std::string, PathTraits<Function>>;
  const std::vector<std::string> paths = MakeAssetPaths();
  std::vector<typename Table::Slot> slots(kSlotCount);
  Table table(slots, {hash});
  for (const std::string& path : paths) {
    if (const Status status = table.Insert(path); !status.ok()) {
      return state.SkipWithError(status.message());
    }
  }
  for (auto _ : state) {
    for (const std::string& path : paths) benchmark::DoNotOptimize(table.Find(path));
  }
  SetTimePerPath(state, paths.size());
  state.counters["collisions"] = static_cast<double>(table.collisions());
}

template <typename Function>
void Register(const std::string& name, Function hash) {
  benchmark::RegisterBenchmark("Hash/" + name, HashPaths<Function>, hash);
  benchmark::RegisterBenchmark("Find/" + name, FindPaths<Function>, hash);
}

void ChecksumOfAMegabyte(benchmark::State& state) {
  const std::vector<uint8_t> bytes(1 << 20, 0x5a);
  for (auto _ : state) benchmark::DoNotOptimize(Checksum(bytes.data(), bytes.size()));
  state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(bytes.size()));
}
BENCHMARK(ChecksumOfAMegabyte);

}  // namespace
}  // namespace sinew::internal

int main(int argc, char** argv) {
  using sinew::internal::Register;
  for (const auto& [name, function] : sinew::internal::kStringHashes) Register(name, function);
  Register("name_hash", +[](const char* key, size_t size) { return sinew::HashName(key, size); });

  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
