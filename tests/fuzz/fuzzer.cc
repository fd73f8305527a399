// Gives libFuzzer the target that the program is named after.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {
namespace {

namespace fs = std::filesystem;

const Target* target = nullptr;

// `bazel run` starts the program among its data, and says where the user stood.
fs::path FromUser(const std::string& path) {
  const char* folder = std::getenv("BUILD_WORKING_DIRECTORY");
  return folder != nullptr ? fs::path(folder) / path : fs::absolute(path);
}

void WriteSeeds(const fs::path& corpus) {
  fs::create_directories(corpus);
  int number = 0;
  for (const std::string& seed : target->seeds()) {
    std::ofstream(corpus / ("seed" + std::to_string(++number)), std::ios::binary) << seed;
  }
}

// From MINUTES FOLDER or from FILE, either of which libFuzzer's own flags may follow.
std::vector<std::string> LibFuzzerArguments(std::span<char*> given) {
  std::vector<std::string> arguments = {given[0], "-timeout=60", "-malloc_limit_mb=512"};
  const double minutes = given.size() > 2 ? std::strtod(given[1], nullptr) : 0;
  if (given.size() > 1 && fs::is_regular_file(FromUser(given[1]))) {
    arguments.push_back(FromUser(given[1]));
    given = given.subspan(2);
  } else if (minutes > 0) {
    const fs::path folder = FromUser(given[2]);
    WriteSeeds(folder / target->name);
    arguments.insert(
        arguments.end(),
        {"-max_total_time=" + std::to_string(static_cast<int>(minutes * 60) + 1),
         "-artifact_prefix=" + (folder / target->name).string() + "-", "-print_final_stats=1",
         "-entropic_scale_per_exec_time=1", folder / target->name});
    given = given.subspan(3);
  } else {
    std::fprintf(stderr, "Usage: %s (MINUTES FOLDER | FILE) [-FLAG=VALUE]...\n", target->name);
    std::exit(2);
  }
  arguments.insert(arguments.end(), given.begin(), given.end());
  return arguments;
}

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

// Linking libFuzzer brings libstdc++'s `new`, which calls malloc, beside the sanitizer's sized
// `delete[]`. --config=asan still checks that they match.
const char* __asan_default_options() { return "alloc_dealloc_mismatch=0"; }

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::string name = fs::path(**argv).filename();
  const auto found = std::ranges::find(Targets(), name, &Target::name);
  Require(found != Targets().end(), "the program is named after a target");
  target = &*found;

  static std::vector<std::string> arguments =
      LibFuzzerArguments({*argv, static_cast<size_t>(*argc)});
  static std::vector<char*> pointers(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  *argc = static_cast<int>(arguments.size());
  *argv = pointers.data();
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  Dice dice(seed);
  if (size == 0 || dice.OneIn(3)) return LLVMFuzzerMutate(data, size, room);
  std::string input = TextOf({data, size});
  Mutate(input, dice);
  return input.copy(reinterpret_cast<char*>(data), room);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

}  // extern "C"
}  // namespace sinew::fuzz
