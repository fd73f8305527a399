#include "sinew/studio/server/upload.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "sinew/packer/support/files.h"

namespace sinew::studio::server {
namespace {

[[noreturn]] void Fail(std::error_code error = {errno, std::generic_category()}) {
  throw std::system_error(error, "The file could not be stored");
}

}  // namespace

Upload::Upload(const std::string& folder) {
  // It may have been deleted.
  if (const std::error_code error = packer::CreateFolders(folder)) Fail(error);
  std::string name = folder + "/upload-XXXXXX";
  file_ = mkstemp(name.data());
  if (file_ < 0) Fail();
  unlink(name.c_str());
}

Upload::~Upload() {
  if (mapped_ != nullptr) munmap(mapped_, size_);
  close(file_);
}

void Upload::Append(std::string_view piece) {
  size_ += piece.size();
  while (!piece.empty()) {
    const ssize_t written = write(file_, piece.data(), piece.size());
    if (written < 0 && errno != EINTR) Fail();
    if (written > 0) piece.remove_prefix(static_cast<size_t>(written));
  }
}

std::string_view Upload::Finish() {
  if (size_ == 0) return {};
  void* const mapped = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file_, 0);
  if (mapped == MAP_FAILED) Fail();
  mapped_ = mapped;
  return {static_cast<const char*>(mapped_), size_};
}

}  // namespace sinew::studio::server
