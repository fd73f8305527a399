// Times the tool on a generated project: in full, with nothing changed, and with one clip changed.
//
//   pipeline_benchmark --folder=EMPTY_FOLDER [--clips=65536]
//
// It runs the tool as a user would, so it is no Google Benchmark. The folder needs 160 KB a clip.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "sinew/platform/options.h"

namespace sinew {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Option<std::string> folder_option("folder", "An empty folder to work in.", {.required = true});
Option<int> clips_option("clips", "How many clips the project has.",
                         {.default_value = 65536, .validator = [](const int& clips) {
                            return clips >= 10 ? nullptr : "must be at least 10";
                          }});

// As quaternions, with a translation for the root, these are 101,600 bytes of keys.
constexpr int kJoints = 31, kFrames = 200;
constexpr int kClipsInAPartition = 1000;

// Five limbs of six joints on a root, each channel swinging at its own rate, with some jitter.
std::string Clip(unsigned seed) {
  std::string text =
      "HIERARCHY\nROOT hips { OFFSET 0 90 0 CHANNELS 6 Xposition Yposition Zposition "
      "Zrotation Xrotation Yrotation\n";
  for (int joint = 1; joint < kJoints; ++joint) {
    text += "JOINT joint" + std::to_string(joint) +
            " { OFFSET 3 12 0 CHANNELS 3 Zrotation Xrotation Yrotation\n";
    if (joint % 6 == 0) text += "End Site { OFFSET 0 5 0 } } } } } } }\n";
  }
  text += "}\nMOTION\nFrames: " + std::to_string(kFrames) + "\nFrame Time: 0.0166667\n";

  struct Swing {
    double now, before, twice_cosine;
  };
  std::mt19937 random(seed);
  std::uniform_real_distribution<double> unit;
  std::vector<Swing> swings(3 + 3 * kJoints);
  for (Swing& swing : swings) {
    const double size = 40 * unit(random), rate = 0.02 + 0.1 * unit(random),
                 phase = 7 * unit(random);
    swing = {size * std::sin(phase), size * std::sin(phase - rate), 2 * std::cos(rate)};
  }
  for (int frame = 0; frame < kFrames; ++frame) {
    for (Swing& swing : swings) {
      swing = {swing.twice_cosine * swing.now - swing.before, swing.now, swing.twice_cosine};
      const int thousandths = static_cast<int>(1000 * swing.now) + static_cast<int>(random() % 50);
      char digits[16];
      char* end =
          std::to_chars(digits, digits + sizeof(digits), 100'000 + std::abs(thousandths)).ptr;
      text.append(thousandths < 0 ? "-" : "")
          .append(digits + 1, end - 3)
          .append(".")
          .append(end - 3, end)
          .append(" ");
    }
    text.back() = '\n';
  }
  return text;
}

std::string Level(int clip) { return "level" + std::to_string(clip / kClipsInAPartition); }

void WriteClip(const std::string& project, int clip, unsigned seed) {
  std::ofstream(project + "/" + Level(clip) + "/clip" + std::to_string(clip) + ".bvh")
      << Clip(seed);
}

// One file for each clip, which is the most files and assets that so many clips can be.
void Generate(const std::string& project, int clips) {
  std::string partitions = R"("level0": {})";
  for (int clip = 0; clip < clips; ++clip) {
    if (clip % kClipsInAPartition == 0) {
      fs::create_directories(project + "/" + Level(clip));
      if (clip > 0) {
        std::ofstream(project + "/" + Level(clip) + "/sinew.json")
            << R"({"partition": ")" << Level(clip) << "\"}";
        partitions += ", \"" + Level(clip) + R"(": {"parent": "level0"})";
      }
    }
    WriteClip(project, clip, clip);
  }
  std::ofstream(project + "/sinew.json") << R"({"partitions": {)" << partitions << "}}";
  sync();
}

double Now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// A run of `sinew pack`, whose output can be read a line at a time.
class Packer {
 public:
  Packer(const std::string& project, Words words) {
    words.insert(words.begin(), {"packer/sinew", "pack", project, "-o", project + ".out", "--cache",
                                 project + ".cache", "--json"});
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    int ends[2];
    child_ = pipe(ends) == 0 ? fork() : -1;
    if (child_ < 0) std::abort();
    if (child_ == 0) {
      dup2(ends[1], STDOUT_FILENO);
      execv(argv[0], argv.data());
      _exit(127);
    }
    close(ends[1]);
    output_ = fdopen(ends[0], "r");
  }

  void ExpectCompiled(int assets) {
    char line[4096] = "";
    const std::string start = "{\"compiled\": " + std::to_string(assets) + ",";
    if (std::fgets(line, sizeof(line), output_) != nullptr && std::string(line).starts_with(start))
      return;
    std::fprintf(stderr, "Expected %s but got %s\n", start.c_str(), line);
    kill(child_, SIGKILL);
    std::exit(1);
  }

  // Returns its peak memory, in megabytes.
  double Finish(bool stop = false) {
    if (stop) kill(child_, SIGTERM);
    rusage usage = {};
    wait4(child_, nullptr, 0, &usage);
    std::fclose(output_);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
  }

 private:
  pid_t child_ = 0;
  std::FILE* output_ = nullptr;
};

void PrintMedian(const char* name, auto time_once) {
  std::vector<double> times(7);
  for (double& time : times) time = time_once();
  std::ranges::sort(times);
  std::printf("  %-32s %8.3f s, at worst %.3f s\n", name, times[times.size() / 2], times.back());
}

void Measure(int clips, const Words& job_counts) {
  const std::string project = folder_option.value() + ("/" + std::to_string(clips));
  std::printf("%d clips\n", clips);
  Generate(project, clips);
  double megabytes = 0;
  const auto pack = [&](int compiled, const Words& flags = {}) {
    const double start = Now();
    Packer packer(project, flags);
    packer.ExpectCompiled(compiled);
    megabytes = packer.Finish();
    return Now() - start;
  };

  for (const std::string& jobs : job_counts) {
    for (const char* made : {".out", ".cache"}) fs::remove_all(project + made);
    sync();
    const double time = pack(3 * clips, {"--jobs", jobs});
    std::printf("  %-32s %8.3f s, %.0f MB\n", ("full build, jobs: " + jobs).c_str(), time,
                megabytes);
  }
  sync();
  PrintMedian("nothing changed", [&] { return pack(0); });
  unsigned seed = clips;
  const auto change_a_clip = [&] {
    ++seed;
    WriteClip(project, static_cast<int>(seed * 7919 % clips), seed);
  };
  PrintMedian("one clip changed", [&] {
    change_a_clip();
    return pack(3);
  });

  Packer watcher(project, {"--watch"});
  watcher.ExpectCompiled(0);
  PrintMedian("one clip changed, under --watch", [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    change_a_clip();
    const double start = Now();
    watcher.ExpectCompiled(3);
    return Now() - start;
  });
  watcher.Finish(/*stop=*/true);
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  if (const auto exit_code = sinew::ParseOptions(argc, argv).exit_code) return *exit_code;
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  sinew::Measure(sinew::clips_option.value() / 10, {"1", "2"});
  sinew::Measure(sinew::clips_option.value(), {"2"});
}
