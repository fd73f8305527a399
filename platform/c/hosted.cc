#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/callbacks.h"
#include "sinew/platform/c/sinew_hosted.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"

namespace sinew::c {
namespace {

// Remembers its allocator, as the default may be replaced while it is open.
struct File {
  explicit File(Allocator& owner) : allocator(owner) {}

  Allocator& allocator;
  FileStream stream;
};

sinew_status ReadFile(void* user, void* buffer, size_t size, size_t* count) {
  const Status status = static_cast<File*>(user)->stream.Read(buffer, size, count);
  return static_cast<sinew_status>(status.code());
}

}  // namespace

extern "C" {

const sinew_allocator* sinew_default_allocator() {
  static const sinew_allocator kCallbacks = CallbacksOf(DefaultAllocator());
  return &kCallbacks;
}

sinew_status sinew_file_open(const char* path, sinew_stream* stream, sinew_error* error) {
  Call call(error);
  RequireRoomForStream(call, stream);
  call.Require(path);
  return call.Finish([&]() -> Status {
    Allocator& allocator = DefaultAllocator();
    File* file = allocator.New<File>(allocator);
    if (file == nullptr) return {StatusCode::kOutOfMemory, "out of memory"};
    const Status status = file->stream.Open(path);
    if (status.ok()) {
      Write({.user = file, .read = ReadFile}, stream);
    } else {
      allocator.Delete(file);
    }
    return status;
  });
}

void sinew_file_close(sinew_stream* stream) {
  Call call(nullptr);
  if (call.Read(stream).read != ReadFile) return;
  auto* file = static_cast<File*>(stream->user);
  file->allocator.Delete(file);
  Write({}, stream);
}

}  // extern "C"
}  // namespace sinew::c
