#ifndef SINEW_PLATFORM_FILE_STREAM_H_
#define SINEW_PLATFORM_FILE_STREAM_H_

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "sinew/base/io/stream.h"
#include "sinew/base/status.h"

namespace sinew {

// A file, which is either read or written. Paths are UTF-8 on every system.
class FileStream final : public Stream {
 public:
  enum class Mode : uint8_t {
    kRead,   // Regular files only: a pipe or a device has no size, and may block.
    kWrite,  // Creates the file, or empties it.
  };

  FileStream() = default;
  // If this fails, the stream is not opened(). Open() tells why.
  explicit FileStream(const char* path, Mode mode = Mode::kRead);
  ~FileStream();

  // kNotFound if the file, or its folder, does not exist. The stream must not be open already.
  Status Open(const char* path, Mode mode = Mode::kRead);
  // Writes are buffered, so a full disk may show only here.
  Status Close();

  bool opened() const override { return file_ != nullptr; }
  Status Read(void* buffer, size_t size, size_t* count) override;
  Status Write(const void* data, size_t size) override;
  Status Seek(uint64_t position) override;
  uint64_t Tell() const override { return position_; }
  // The size when it was opened, and whatever was added through this stream.
  uint64_t Size() const override { return size_; }

 private:
  void Advance(size_t count);

  FILE* file_ = nullptr;
  Mode mode_ = Mode::kRead;
  uint64_t position_ = 0;
  uint64_t size_ = 0;
};

}  // namespace sinew

#endif  // SINEW_PLATFORM_FILE_STREAM_H_
