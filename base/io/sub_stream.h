#ifndef SINEW_BASE_IO_SUB_STREAM_H_
#define SINEW_BASE_IO_SUB_STREAM_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/io/stream.h"
#include "sinew/base/status.h"

namespace sinew {

// A fixed range of another stream, such as one file in a game's package. It keeps its own position,
// so several may share a parent, on one thread. It is not opened() unless the parent is, and holds
// the whole range.
class SubStream final : public Stream {
 public:
  SubStream(Stream& parent, uint64_t offset, uint64_t size)
      : parent_(parent), offset_(offset), size_(size) {}

  bool opened() const override;
  Status Read(void* buffer, size_t size, size_t* count) override;
  // Writes nothing if the bytes would pass the end of the range.
  Status Write(const void* data, size_t size) override;
  Status Seek(uint64_t position) override;
  uint64_t Tell() const override { return position_; }
  uint64_t Size() const override { return size_; }

 private:
  Status PositionParent();

  Stream& parent_;
  uint64_t offset_;
  uint64_t size_;
  uint64_t position_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_IO_SUB_STREAM_H_
