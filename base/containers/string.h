#ifndef SINEW_BASE_CONTAINERS_STRING_H_
#define SINEW_BASE_CONTAINERS_STRING_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"

namespace sinew {

// Growing text on an Allocator, like std::string: any bytes, always followed by a zero. Whatever
// may allocate returns a Status, and on failure the string is as it was. Arguments may be parts of
// the string itself.
class String {
 public:
  using value_type = char;
  using size_type = size_t;
  using iterator = char*;
  using const_iterator = const char*;

  static constexpr size_t npos = SIZE_MAX;

  // An argument: a C string without its zero, a pointer and a size, or any container of char.
  class Text : public Span<const char> {
   public:
    Text(const char* c_string);
    Text(const char* data, size_t size) : Span(data, size) {}
    template <internal::ContiguousOf<const char> Container>
    Text(const Container& container) : Span(container.data(), container.size()) {}
  };

  // Allocates nothing. The allocator must outlive the string.
  explicit constexpr String(Allocator& allocator) : allocator_(&allocator) {}

  // The allocator moves with the text. Copying may fail, so it is spelled assign().
  String(String&& other) noexcept : allocator_(other.allocator_) { swap(other); }
  String& operator=(String&& other) noexcept;
  ~String();

  Allocator& allocator() const { return *allocator_; }
  // In bytes, without the final zero.
  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  static constexpr size_t max_size() { return PTRDIFF_MAX - 1; }

  // Never null.
  char* data() { return buffer_ != nullptr ? buffer_ : &zero_; }
  const char* data() const { return buffer_ != nullptr ? buffer_ : &zero_; }
  const char* c_str() const { return data(); }
  char* begin() { return data(); }
  const char* begin() const { return data(); }
  char* end() { return data() + size_; }
  const char* end() const { return data() + size_; }
  char& operator[](size_t index) { return data()[index]; }
  const char& operator[](size_t index) const { return data()[index]; }

  // After this, growing to `capacity` bytes allocates nothing and cannot fail.
  Status reserve(size_t capacity);
  Status resize(size_t size, char fill = '\0');
  Status assign(Text text);
  Status append(Text text);
  Status push_back(char c) { return append({&c, 1}); }
  // Fails with kInvalidArgument if `position` is past the end.
  Status insert(size_t position, Text text);

  // Whatever of the range lies past the end is ignored. These keep the capacity.
  void erase(size_t position, size_t count = npos);
  void pop_back() { erase(size_ - 1); }
  void clear() { SetSize(0); }

  void swap(String& other) noexcept;

  // Where `text` first starts at or after `from`, or npos.
  size_t find(Text text, size_t from = 0) const;
  bool starts_with(Text text) const { return HasAt(0, text); }
  bool ends_with(Text text) const { return HasAt(size_ - text.size(), text); }

  // Negative, zero or positive. Bytes compare as unsigned, so UTF-8 sorts by code point.
  int compare(Text text) const;
  friend bool operator==(const String& a, const String& b) { return a.compare(b) == 0; }
  friend bool operator==(const String& a, Text b) { return a.compare(b) == 0; }
  friend bool operator<(const String& a, Text b) { return a.compare(b) < 0; }

 private:
  bool HasAt(size_t position, Text text) const;
  Status MakeRoomFor(size_t count);
  void SetSize(size_t size);

  Allocator* allocator_;
  char* buffer_ = nullptr;  // capacity_ + 1 bytes.
  size_t size_ = 0;
  size_t capacity_ = 0;
  char zero_ = '\0';  // The text while there is no buffer.
};

}  // namespace sinew

#endif  // SINEW_BASE_CONTAINERS_STRING_H_
