#include "sinew/base/io/memory_stream.h"

namespace sinew {
namespace {

constexpr size_t kAlignment = 16;
constexpr size_t kFirstCapacity = 256;
constexpr size_t kMaxSize = SIZE_MAX / 2;

size_t CopyOut(Span<const uint8_t> bytes, size_t& position, void* buffer, size_t size) {
  if (size > bytes.size() - position) size = bytes.size() - position;
  if (size > 0) __builtin_memcpy(buffer, bytes.data() + position, size);
  position += size;
  return size;
}

}  // namespace

Status ReadOnlyMemoryStream::Read(void* buffer, size_t size, size_t* count) {
  *count = CopyOut(bytes_, position_, buffer, size);
  return {};
}

Status ReadOnlyMemoryStream::Seek(uint64_t position) {
  if (position > bytes_.size()) return kSeekPastEnd;
  position_ = static_cast<size_t>(position);
  return {};
}

MemoryStream::~MemoryStream() {
  if (data_ != nullptr) allocator_.Free(data_, capacity_, kAlignment);
}

Status MemoryStream::Read(void* buffer, size_t size, size_t* count) {
  *count = CopyOut(bytes(), position_, buffer, size);
  return {};
}

Status MemoryStream::Write(const void* data, size_t size) {
  if (size == 0) return {};
  if (size > kMaxSize - position_ || (position_ + size > capacity_ && !Grow(position_ + size))) {
    return {StatusCode::kOutOfMemory, "the memory stream cannot grow"};
  }
  __builtin_memcpy(data_ + position_, data, size);
  position_ += size;
  if (position_ > size_) size_ = position_;
  return {};
}

Status MemoryStream::Seek(uint64_t position) {
  if (position > size_) return kSeekPastEnd;
  position_ = static_cast<size_t>(position);
  return {};
}

bool MemoryStream::Grow(size_t needed) {
  size_t capacity = data_ == nullptr ? kFirstCapacity : capacity_ * 2;
  if (capacity < needed) capacity = needed;
  void* data = data_ == nullptr ? allocator_.Allocate(capacity, kAlignment)
                                : allocator_.Reallocate(data_, capacity_, capacity, kAlignment);
  if (data == nullptr) return false;
  data_ = static_cast<uint8_t*>(data);
  capacity_ = capacity;
  return true;
}

}  // namespace sinew
