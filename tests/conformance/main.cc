// The conformance program, for machines that have a C++ library.

#include <chrono>
#include <cstdio>
#include <string>

#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/partitions/index.h"
#include "sinew/platform/conformance/conformance.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew/tests/conformance/character.h"

namespace sinew::conformance {
namespace {

constexpr char kUsage[] =
    "usage: conformance [FOLDER]\n"
    "Plays clips through every job, on each SIMD target, and prints hashes and times.\n"
    "FOLDER is the output of `sinew pack`. Without it, a built-in character is played,\n"
    "whose hash must be the expected one.\n";

class StandardOutput final : public Stream {
 public:
  Status Write(const void* data, size_t size) override {
    if (std::fwrite(data, 1, size, stdout) == size) return {};
    return {StatusCode::kIoError, "the output cannot be written"};
  }
};

uint64_t Now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool Succeeds(Status status, const std::string& subject) {
  if (!status.ok()) std::fprintf(stderr, "%s: %s\n", subject.c_str(), status.message());
  return status.ok();
}

bool LoadFolder(const std::string& folder, Loader& loader) {
  const auto read = [&](const char* name, auto load) {
    const std::string path = folder + "/" + name;
    FileStream file;
    return Succeeds(file.Open(path.c_str()), path) && Succeeds(load(file), path);
  };
  Index index(DefaultAllocator());
  if (!read(Index::kFileName, [&](Stream& file) { return index.Load(file); })) return false;
  for (const PartitionInfo& info : index.partitions()) {
    if (!read(info.file, [&](Stream& file) { return loader.Load(info, file); })) return false;
  }
  return true;
}

// `folder` is null for the built-in character.
bool Conforms(const char* folder) {
  const std::string subject = folder != nullptr ? folder : "the built-in character";
  TypeRegistry types;
  Loader loader(DefaultAllocator(), types);
  if (!Succeeds(types.Add(CoreTypes()), subject) || !Succeeds(types.Add(StandardTypes()), subject))
    return false;
  const auto& character =
      kNativeByteOrder == ByteOrder::kBig ? kBigEndianCharacter : kLittleEndianCharacter;
  if (folder != nullptr ? !LoadFolder(folder, loader) : !Succeeds(loader.Load(character), subject))
    return false;

  uint64_t expected = kExpectedHash;
  int runs = 0, matches = 0;
  for (const SimdTarget target : kSimdTargets) {
    if (!SetSimdTarget(target).ok()) continue;
    Report report;
    StandardOutput output;
    if (!Succeeds(Run(DefaultAllocator(), loader, Now, &report), subject)) return false;
    if (!Succeeds(Print(report, output), subject)) return false;
    if (folder != nullptr && runs == 0) expected = report.hash;
    ++runs;
    matches += report.hash == expected ? 1 : 0;
    std::puts("");
  }
  std::printf("%d of %d SIMD targets give %s %016llx\n", matches, runs,
              folder != nullptr ? "the hash" : "the expected hash",
              static_cast<unsigned long long>(expected));
  return runs > 0 && matches == runs;
}

}  // namespace
}  // namespace sinew::conformance

int main(int argc, char** argv) {
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    std::fputs(sinew::conformance::kUsage, stderr);
    return 2;
  }
  return sinew::conformance::Conforms(argc == 2 ? argv[1] : nullptr) ? 0 : 1;
}
