#ifndef SINEW_BASE_IO_ARCHIVE_H_
#define SINEW_BASE_IO_ARCHIVE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/io/archive_traits.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/io/stream.h"
#include "sinew/base/status.h"

// Archives turn values into bytes and back, with no padding and no header. They take numbers,
// bools, enums with a fixed underlying type, arrays, and any type that has
//
//   void Save(OutputArchive&) const;     or     void Save(OutputArchive&, const T&);
//   void Load(InputArchive&, uint32_t version);  void Load(InputArchive&, T&, uint32_t version);
//
// Load may leave out `version`. An object is stored as its tag, its version (see archive_traits.h)
// and what Save writes. Use types of a fixed width, as size_t and long differ between machines.
//
// The first error sticks, so check status() once, at the end.

namespace sinew {

class OutputArchive {
 public:
  explicit OutputArchive(Stream& stream, ByteOrder order = ByteOrder::kLittle);

  template <typename T>
  OutputArchive& operator<<(const T& value) {
    if constexpr (internal::ArchiveWord<T>) {
      WriteWords(&value, sizeof(T), 1);
    } else if constexpr (__is_same(T, bool)) {
      *this << static_cast<uint8_t>(value);
    } else {
      if constexpr (kArchiveTagOf<T> != kUntagged) *this << kArchiveTagOf<T>;
      if constexpr (kArchiveVersionOf<T> != kUnversioned) *this << kArchiveVersionOf<T>;
      SaveFields(value);
    }
    return *this;
  }

  template <typename T, size_t kCount>
  OutputArchive& operator<<(const T (&values)[kCount]) {
    WriteArray(values, kCount);
    return *this;
  }

  // The same bytes as writing each value in turn. The count is not stored.
  template <typename T>
  void WriteArray(const T* values, size_t count) {
    if constexpr (internal::ArchiveWord<T>) {
      WriteWords(values, sizeof(T), count);
    } else {
      for (size_t i = 0; i < count && ok(); ++i) *this << values[i];
    }
  }

  // Stores the order in one byte, for a reader that does not know it.
  void WriteByteOrder() { *this << order_; }

  // For Save to report an error of its own.
  void Fail(Status status) {
    if (ok()) status_ = status;
  }

  bool ok() const { return status_.ok(); }
  Status status() const { return status_; }
  ByteOrder byte_order() const { return order_; }

 private:
  template <typename T>
  void SaveFields(const T& value) {
    if constexpr (requires { value.Save(*this); }) {
      value.Save(*this);
    } else {
      Save(*this, value);
    }
  }

  void WriteWords(const void* words, size_t word_size, size_t count);

  Stream* stream_;
  Status status_;
  ByteOrder order_;
};

// After an error, numbers read as zero and no further Load is called.
class InputArchive {
 public:
  // Reads no further into the stream than it is asked to.
  explicit InputArchive(Stream& stream, ByteOrder order = ByteOrder::kLittle);
  // The quickest way to read memory, as no stream is involved.
  explicit InputArchive(Span<const uint8_t> bytes, ByteOrder order = ByteOrder::kLittle)
      : bytes_(bytes), order_(order) {}

  template <typename T>
  InputArchive& operator>>(T& value) {
    if constexpr (internal::ArchiveWord<T>) {
      ReadWords(&value, sizeof(T), 1);
    } else if constexpr (__is_same(T, bool)) {
      value = ReadBool();
    } else {
      uint32_t version = kUnversioned;
      if constexpr (kArchiveTagOf<T> != kUntagged) ReadTag(kArchiveTagOf<T>);
      if constexpr (kArchiveVersionOf<T> != kUnversioned) {
        version = ReadVersion(kArchiveVersionOf<T>);
      }
      if (ok()) LoadFields(value, version);
    }
    return *this;
  }

  template <typename T, size_t kCount>
  InputArchive& operator>>(T (&values)[kCount]) {
    ReadArray(values, kCount);
    return *this;
  }

  template <typename T>
  void ReadArray(T* values, size_t count) {
    if constexpr (internal::ArchiveWord<T>) {
      ReadWords(values, sizeof(T), count);
    } else {
      for (size_t i = 0; i < count; ++i) *this >> values[i];
    }
  }

  // Whether a T comes next. It consumes nothing, and the end of the data is no error. A stream
  // must be able to seek.
  template <typename T>
    requires(kArchiveTagOf<T> != kUntagged)
  bool TestTag() {
    return TestTag(kArchiveTagOf<T>);
  }

  // Switches to the order that WriteByteOrder() stored.
  void ReadByteOrder();

  void Skip(uint64_t size);

  // In bytes, from the start of the memory or stream.
  uint64_t position() const { return stream_ != nullptr ? stream_->Tell() : offset_; }
  // Check a count against this before allocating for it.
  uint64_t remaining() const {
    return (stream_ != nullptr ? stream_->Size() : bytes_.size()) - position();
  }

  // For Load to report an error of its own.
  void Fail(Status status) {
    if (ok()) status_ = status;
  }

  bool ok() const { return status_.ok(); }
  Status status() const { return status_; }
  ByteOrder byte_order() const { return order_; }

 private:
  template <typename T>
  void LoadFields(T& value, [[maybe_unused]] uint32_t version) {
    if constexpr (requires { value.Load(*this, version); }) {
      value.Load(*this, version);
    } else if constexpr (requires { value.Load(*this); }) {
      value.Load(*this);
    } else if constexpr (requires { Load(*this, value, version); }) {
      Load(*this, value, version);
    } else {
      Load(*this, value);
    }
  }

  void ReadWords(void* words, size_t word_size, size_t count);
  bool ReadBool();
  void ReadTag(NameHash tag);
  uint32_t ReadVersion(uint32_t newest);
  bool TestTag(NameHash tag);
  void Seek(uint64_t position);

  Stream* stream_ = nullptr;  // Null when reading `bytes_`.
  Span<const uint8_t> bytes_;
  size_t offset_ = 0;
  Status status_;
  ByteOrder order_;
};

}  // namespace sinew

#endif  // SINEW_BASE_IO_ARCHIVE_H_
