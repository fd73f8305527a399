// Packs inputs of one size and of ten times that, and prints the tool's CPU time and peak memory.
// Both should grow about ten times at most. It runs the tool, so it is no Google Benchmark.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>

#include "sinew/tests/support/large_inputs.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::testing {
namespace {

struct Subject {
  const char* name;
  int count;
  std::function<FilesByName(int count)> make;
};

FilesByName Partitions(int count, const std::string& parent) {
  return ProjectFiles(
      R"("partitions": {"p0": {},)" + Listed(count, R"("p@": {"parent": ")" + parent + R"("})") +
      R"(}, "assets": {)" +
      Listed(count, R"("g@": {"type": "group", "partition": "p@", "members": ["a/clip"]})") + "}");
}

const Subject kSubjects[] = {
    {"joints in a rope, which bends as far in all", 100,
     [](int n) {
       const float swing = 6 / static_cast<float>(n);
       return RigFiles({.joints = n, .is_chain = true, .moving = n, .keys = 500, .swing = swing});
     }},
    {"joints in a chain, each of which swings 46 degrees", 100,
     [](int n) { return RigFiles({.joints = n, .is_chain = true, .moving = n, .keys = 500}); }},
    {"joints side by side", 300,
     [](int n) { return RigFiles({.joints = n, .moving = n, .keys = 300}); }},
    {"keys", 3000,
     [](int n) { return RigFiles({.joints = 30, .is_chain = true, .moving = 30, .keys = n}); }},
    {"clips", 100,
     [](int n) { return RigFiles({.joints = 30, .moving = 30, .keys = 30, .clips = n}); }},
    {"meshes", 2000, [](int n) { return RigFiles({.joints = n, .has_meshes = true}); }},
    {"states", 1500,
     [](int n) { return ProjectFiles(R"("assets": {)" + RingMachine(n, false) + "}"); }},
    {"definitions", 500,
     [](int n) {
       return ProjectFiles(R"("assets": {)" +
                           Listed(n, R"("c#": {"type": "playback", "controller": "a/clip"})") +
                           "}");
     }},
    {"partitions in a chain", 100, [](int n) { return Partitions(n, "p#"); }},
    {"partitions side by side", 100, [](int n) { return Partitions(n, "p0"); }},
};

struct Cost {
  double seconds, mebibytes;
};

// Through a child, whose usage takes in the tool's, since the peak of one's own children only
// grows.
Cost CostOfPacking(const FilesByName& files) {
  const ScratchFolder folder;
  for (const auto& [name, bytes] : files) folder.Write("in/" + name, bytes);
  const pid_t child = fork();
  if (child == 0) {
    const ProgramResult result =
        folder.Run("packer/sinew", {"pack", "in", "-o", "out", "--jobs", "1"});
    if (result.exit_code != 0) std::fputs(result.err.c_str(), stderr);
    _exit(result.exit_code);
  }
  int status = 0;
  rusage usage = {};
  if (wait4(child, &status, 0, &usage) != child || status != 0) std::exit(1);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

void PrintScaling() {
  std::puts(
      "| | count | s | MiB | ten times: s | MiB | times the time |\n|---|---|---|---|---|---|---|");
  for (const auto& [name, count, make] : kSubjects) {
    const Cost small = CostOfPacking(make(count)), large = CostOfPacking(make(10 * count));
    std::printf("| %s | %d | %.2f | %.0f | %.2f | %.0f | %.1f |\n", name, count, small.seconds,
                small.mebibytes, large.seconds, large.mebibytes, large.seconds / small.seconds);
  }
}

}  // namespace
}  // namespace sinew::testing

int main() { sinew::testing::PrintScaling(); }
