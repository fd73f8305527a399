// What a new platform supplies: memory, bytes, and for the conformance check a log and a clock.
// The C library stands in for the engine here.

#include <chrono>
#include <cstdio>
#include <new>
#include <string>

#include "sinew/base/io/stream.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/partitions/index.h"
#include "sinew/platform/conformance/conformance.h"
#include "sinew/tests/conformance/character.h"

namespace {

class GameAllocator final : public sinew::Allocator {
 public:
  void* Allocate(size_t size, size_t alignment) override {
    return operator new(size, std::align_val_t{alignment}, std::nothrow);
  }
  void Free(void* block, size_t /*size*/, size_t alignment) override {
    operator delete(block, std::align_val_t{alignment});
  }
};

class GameFile final : public sinew::Stream {
 public:
  explicit GameFile(std::FILE* file) : file_(file) {}

  sinew::Status Read(void* buffer, size_t size, size_t* count) override {
    *count = std::fread(buffer, 1, size, file_);
    if (std::ferror(file_) != 0) return {sinew::StatusCode::kIoError, "the disc cannot be read"};
    return {};
  }

 private:
  std::FILE* file_;
};

class GameLog final : public sinew::Stream {
 public:
  sinew::Status Write(const void* text, size_t size) override {
    std::fwrite(text, 1, size, stdout);
    return {};
  }
};

uint64_t Nanoseconds() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool Conforms(sinew::Allocator& allocator, sinew::Stream& log) {
  namespace conformance = sinew::conformance;
  conformance::Report report;
  const sinew::Status status =
      conformance::Run(allocator, conformance::kLittleEndianCharacter, Nanoseconds, &report);
  return status.ok() && conformance::Print(report, log).ok() &&
         report.hash == conformance::kExpectedHash;
}

bool ReadsAnIndex(sinew::Allocator& allocator, const std::string& folder) {
  std::FILE* handle = std::fopen((folder + "/" + sinew::Index::kFileName).c_str(), "rb");
  if (handle == nullptr) return false;
  GameFile file(handle);
  sinew::Index index(allocator);
  const bool loaded = index.Load(file).ok() && !index.partitions().empty();
  std::fclose(handle);
  return loaded;
}

int Fail(const char* why) {
  std::fprintf(stderr, "%s\n", why);
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  GameAllocator allocator;
  GameLog log;
  if (argc != 2) return Fail("usage: porting FOLDER");
  if (!ReadsAnIndex(allocator, argv[1])) return Fail("the folder has no index that can be read");
  return Conforms(allocator, log) ? 0 : Fail("the conformance check failed");
}
