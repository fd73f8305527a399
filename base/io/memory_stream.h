#ifndef SINEW_BASE_IO_MEMORY_STREAM_H_
#define SINEW_BASE_IO_MEMORY_STREAM_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/io/stream.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"

namespace sinew {

// Reads the caller's memory, which must outlive the stream. It never allocates.
class ReadOnlyMemoryStream final : public Stream {
 public:
  explicit ReadOnlyMemoryStream(Span<const uint8_t> bytes) : bytes_(bytes) {}

  Status Read(void* buffer, size_t size, size_t* count) override;
  Status Seek(uint64_t position) override;
  uint64_t Tell() const override { return position_; }
  uint64_t Size() const override { return bytes_.size(); }

 private:
  Span<const uint8_t> bytes_;
  size_t position_ = 0;
};

// Reads and writes a buffer of its own, which grows. A write that fails changes nothing.
class MemoryStream final : public Stream {
 public:
  explicit MemoryStream(Allocator& allocator) : allocator_(allocator) {}
  ~MemoryStream();

  Status Read(void* buffer, size_t size, size_t* count) override;
  // `data` must not lie in bytes().
  Status Write(const void* data, size_t size) override;
  Status Seek(uint64_t position) override;
  uint64_t Tell() const override { return position_; }
  uint64_t Size() const override { return size_; }

  // All that was written, aligned to 16 bytes. Valid until the next write.
  Span<const uint8_t> bytes() const { return {data_, size_}; }

 private:
  bool Grow(size_t needed);

  Allocator& allocator_;
  uint8_t* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
  size_t position_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_IO_MEMORY_STREAM_H_
