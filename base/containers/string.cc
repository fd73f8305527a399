#include "sinew/base/containers/string.h"

#include "sinew/base/internal/utility.h"

namespace sinew {
namespace {

constexpr Status kOutOfMemory(StatusCode::kOutOfMemory, "out of memory for a string");

size_t Length(const char* c_string) {
  size_t length = 0;
  while (c_string != nullptr && c_string[length] != '\0') ++length;
  return length;
}

// An empty span may be null, which memmove and memcmp do not allow.
void MoveBytes(char* to, const char* from, size_t count) {
  if (count != 0) __builtin_memmove(to, from, count);
}

int CompareBytes(const char* a, const char* b, size_t count) {
  return count != 0 ? __builtin_memcmp(a, b, count) : 0;
}

void Reverse(char* begin, char* end) {
  while (end - begin > 1) internal::Swap(*begin++, *--end);
}

}  // namespace

String::Text::Text(const char* c_string) : Span(c_string, Length(c_string)) {}

String& String::operator=(String&& other) noexcept {
  String(internal::Move(other)).swap(*this);
  return *this;
}

String::~String() { allocator_->FreeArray(buffer_, capacity_ + 1); }

Status String::reserve(size_t capacity) {
  if (capacity <= capacity_) return {};
  if (capacity > max_size()) return kOutOfMemory;
  const size_t old_bytes = buffer_ != nullptr ? capacity_ + 1 : 0;
  void* buffer = allocator_->Reallocate(buffer_, old_bytes, capacity + 1, alignof(char));
  if (buffer == nullptr) return kOutOfMemory;
  buffer_ = static_cast<char*>(buffer);
  capacity_ = capacity;
  SetSize(size_);
  return {};
}

Status String::resize(size_t size, char fill) {
  if (size > size_) {
    SINEW_RETURN_IF_ERROR(MakeRoomFor(size - size_));
    __builtin_memset(end(), fill, size - size_);
  }
  SetSize(size);
  return {};
}

Status String::assign(Text text) {
  // A part of this string always fits, so reserving never moves `text`.
  SINEW_RETURN_IF_ERROR(reserve(text.size()));
  MoveBytes(data(), text.data(), text.size());
  SetSize(text.size());
  return {};
}

Status String::append(Text text) {
  // A part of this string moves with it, so it is found again by its offset.
  const uintptr_t offset =
      reinterpret_cast<uintptr_t>(text.data()) - reinterpret_cast<uintptr_t>(data());
  SINEW_RETURN_IF_ERROR(MakeRoomFor(text.size()));
  MoveBytes(end(), offset < size_ ? data() + offset : text.data(), text.size());
  SetSize(size_ + text.size());
  return {};
}

Status String::insert(size_t position, Text text) {
  if (position > size_) return {StatusCode::kInvalidArgument, "position is past the string's end"};
  const size_t old_size = size_;
  SINEW_RETURN_IF_ERROR(append(text));
  // Three reversals make the old tail and the new text change places.
  Reverse(begin() + position, begin() + old_size);
  Reverse(begin() + old_size, end());
  Reverse(begin() + position, end());
  return {};
}

void String::erase(size_t position, size_t count) {
  if (position > size_) return;
  count = internal::Min(count, size_ - position);
  MoveBytes(data() + position, data() + position + count, size_ - position - count);
  SetSize(size_ - count);
}

void String::swap(String& other) noexcept {
  internal::Swap(allocator_, other.allocator_);
  internal::Swap(buffer_, other.buffer_);
  internal::Swap(size_, other.size_);
  internal::Swap(capacity_, other.capacity_);
}

size_t String::find(Text text, size_t from) const {
  for (size_t position = from; position <= size_; ++position) {
    if (HasAt(position, text)) return position;
  }
  return npos;
}

int String::compare(Text text) const {
  const int order = CompareBytes(data(), text.data(), internal::Min(size_, text.size()));
  if (order != 0 || size_ == text.size()) return order;
  return size_ < text.size() ? -1 : 1;
}

bool String::HasAt(size_t position, Text text) const {
  return position <= size_ && text.size() <= size_ - position &&
         CompareBytes(data() + position, text.data(), text.size()) == 0;
}

Status String::MakeRoomFor(size_t count) {
  if (count > max_size() - size_) return kOutOfMemory;
  if (size_ + count <= capacity_) return {};
  return reserve(internal::Max(size_ + count, internal::Min(2 * capacity_, max_size())));
}

void String::SetSize(size_t size) {
  size_ = size;
  data()[size] = '\0';
}

}  // namespace sinew
