#include "sinew/base/io/sub_stream.h"

namespace sinew {

bool SubStream::opened() const {
  return parent_.opened() && offset_ <= parent_.Size() && size_ <= parent_.Size() - offset_;
}

Status SubStream::Read(void* buffer, size_t size, size_t* count) {
  *count = 0;
  SINEW_RETURN_IF_ERROR(PositionParent());
  if (size > size_ - position_) size = static_cast<size_t>(size_ - position_);
  SINEW_RETURN_IF_ERROR(parent_.Read(buffer, size, count));
  position_ += *count;
  return {};
}

Status SubStream::Write(const void* data, size_t size) {
  if (size > size_ - position_) return {StatusCode::kIoError, "the write would leave the range"};
  SINEW_RETURN_IF_ERROR(PositionParent());
  SINEW_RETURN_IF_ERROR(parent_.Write(data, size));
  position_ += size;
  return {};
}

Status SubStream::Seek(uint64_t position) {
  if (position > size_) return kSeekPastEnd;
  position_ = position;
  return {};
}

Status SubStream::PositionParent() {
  if (!opened()) return {StatusCode::kIoError, "the range is not inside an open stream"};
  // Seeking a file costs a system call, even to where it already is.
  if (parent_.Tell() == offset_ + position_) return {};
  return parent_.Seek(offset_ + position_);
}

}  // namespace sinew
