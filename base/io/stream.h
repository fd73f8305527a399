#ifndef SINEW_BASE_IO_STREAM_H_
#define SINEW_BASE_IO_STREAM_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/status.h"

namespace sinew {

// A source or sink of bytes. To use the game's own files, override what they support.
//
// Nothing here is pure virtual and the destructor is not virtual, as either would need the C++
// run-time library.
class Stream {
 public:
  virtual bool opened() const { return true; }

  // Reads up to `size` bytes and sets `count` to how many. Fewer than asked is normal; none, when
  // some were asked for, is the end.
  virtual Status Read(void* /*buffer*/, size_t /*size*/, size_t* count) {
    *count = 0;
    return {StatusCode::kIoError, "the stream cannot be read"};
  }

  // Writes all of the bytes, or fails.
  virtual Status Write(const void* /*data*/, size_t /*size*/) {
    return {StatusCode::kIoError, "the stream cannot be written"};
  }

  // Moves to a position from 0 to Size(). Positions are in bytes from the start.
  virtual Status Seek(uint64_t /*position*/) {
    return {StatusCode::kIoError, "the stream cannot seek"};
  }
  virtual uint64_t Tell() const { return 0; }
  virtual uint64_t Size() const { return 0; }

  // Repeats Read() until the buffer is full. kCorrupt if the stream ends first.
  Status ReadExactly(void* buffer, size_t size) {
    for (auto* next = static_cast<uint8_t*>(buffer); size > 0;) {
      size_t count = 0;
      SINEW_RETURN_IF_ERROR(Read(next, size, &count));
      if (count == 0) return kTruncated;
      next += count;
      size -= count;
    }
    return {};
  }

  static constexpr Status kTruncated = {StatusCode::kCorrupt, "the data is truncated"};
  static constexpr Status kSeekPastEnd = {StatusCode::kInvalidArgument,
                                          "the position is past the end of the stream"};

 protected:
  Stream() = default;
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() = default;
};

}  // namespace sinew

#endif  // SINEW_BASE_IO_STREAM_H_
