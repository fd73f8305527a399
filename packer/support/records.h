// Stores the packer's own structs, for names files and the cache. A number is little-endian. A
// string, a vector or a map is a count and then its elements. A count takes 7 bits a byte, lowest
// first, with the top bit set in all but the last. A struct is the fields that its Tie() lists.

#ifndef SINEW_PACKER_SUPPORT_RECORDS_H_
#define SINEW_PACKER_SUPPORT_RECORDS_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "sinew/packer/support/digest.h"

namespace sinew::packer {
namespace internal {

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename T>
concept ByteSequence = std::is_same_v<T, std::string> || std::is_same_v<T, std::vector<uint8_t>>;

template <size_t kSize>
void SwapIfBigEndian(std::array<uint8_t, kSize>& bytes) {
  if constexpr (std::endian::native == std::endian::big) std::ranges::reverse(bytes);
}

}  // namespace internal

class RecordWriter {
 public:
  template <typename... Values>
  RecordWriter& Add(const Values&... values) {
    (Write(values), ...);
    return *this;
  }

  Digest digest() const { return DigestOf(bytes_); }
  std::vector<uint8_t> Finish() { return std::move(bytes_); }

 private:
  template <typename T>
  void Write(const T& value) {
    if constexpr (internal::Scalar<T>) {
      auto bytes = std::bit_cast<std::array<uint8_t, sizeof(T)>>(value);
      internal::SwapIfBigEndian(bytes);
      Append(bytes.data(), bytes.size());
    } else if constexpr (requires { value.size(); }) {
      size_t count = value.size();
      for (; count >= 0x80; count >>= 7) bytes_.push_back(static_cast<uint8_t>(count | 0x80));
      bytes_.push_back(static_cast<uint8_t>(count));
      if constexpr (internal::ByteSequence<T>) {
        Append(reinterpret_cast<const uint8_t*>(value.data()), value.size());
      } else {
        for (const auto& element : value) Write(element);
      }
    } else if constexpr (requires { value.has_value(); }) {
      Write(value.has_value());
      if (value) Write(*value);
    } else if constexpr (requires { value.second; }) {
      Add(value.first, value.second);
    } else {
      std::apply([&](const auto&... fields) { Add(fields...); }, const_cast<T&>(value).Tie());
    }
  }

  void Append(const uint8_t* data, size_t size) {
    bytes_.resize(bytes_.size() + size);
    std::copy_n(data, size, bytes_.end() - static_cast<ptrdiff_t>(size));
  }

  std::vector<uint8_t> bytes_;
};

template <typename... Values>
Digest DigestOfRecords(const Values&... values) {
  return RecordWriter().Add(values...).digest();
}

// Reads into values that are empty. It stays inside the bytes, whatever they are.
class RecordReader {
 public:
  explicit RecordReader(std::span<const uint8_t> bytes) : unread_(bytes) {}

  // Returns whether the bytes were these values and no more.
  template <typename... Values>
  bool ReadAll(Values&... values) {
    (Read(values), ...);
    return ok_ && unread_.empty();
  }

 private:
  template <typename T>
  void Read(T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      value = ReadByte() != 0;
    } else if constexpr (internal::Scalar<T>) {
      std::array<uint8_t, sizeof(T)> bytes = {};
      std::ranges::copy(Take(sizeof(T)), bytes.begin());
      internal::SwapIfBigEndian(bytes);
      value = std::bit_cast<T>(bytes);
    } else if constexpr (internal::ByteSequence<T>) {
      const std::span<const uint8_t> bytes = Take(ReadCount());
      const auto* first = reinterpret_cast<const typename T::value_type*>(bytes.data());
      value.assign(first, first + bytes.size());
    } else if constexpr (requires { typename T::mapped_type; }) {
      size_t count = ReadCount();
      if constexpr (requires { value.reserve(0); }) value.reserve(std::min(count, unread_.size()));
      for (; count > 0 && ok_; --count) {
        typename T::key_type key = {};
        Read(key);
        Read(value[std::move(key)]);
      }
    } else if constexpr (requires { value.size(); }) {
      size_t count = ReadCount();
      value.reserve(std::min(count, unread_.size() / sizeof(value[0])));
      for (; count > 0 && ok_; --count) Read(value.emplace_back());
    } else {
      std::apply([&](auto&... fields) { (Read(fields), ...); }, value.Tie());
    }
  }

  size_t ReadCount() {
    size_t count = 0;
    for (size_t shift = 0; shift < 8 * sizeof(count); shift += 7) {
      const uint8_t byte = ReadByte();
      count |= size_t{byte & 0x7Fu} << shift;
      if (byte < 0x80) return count;
    }
    ok_ = false;
    return 0;
  }

  uint8_t ReadByte() {
    const std::span<const uint8_t> byte = Take(1);
    return byte.empty() ? 0 : byte[0];
  }

  std::span<const uint8_t> Take(size_t size) {
    ok_ = ok_ && size <= unread_.size();
    return ok_ ? std::exchange(unread_, unread_.subspan(size)).first(size) : unread_.first(0);
  }

  std::span<const uint8_t> unread_;
  bool ok_ = true;
};

// Records followed by their digest, so that damage shows.
template <typename... Values>
std::vector<uint8_t> Seal(const Values&... values) {
  RecordWriter writer;
  return writer.Add(writer.Add(values...).digest()).Finish();
}

template <typename... Values>
bool Unseal(std::span<const uint8_t> bytes, Values&... values) {
  Digest digest;
  if (bytes.size() < sizeof(digest)) return false;
  const std::span<const uint8_t> records = bytes.first(bytes.size() - sizeof(digest));
  return RecordReader(bytes.last(sizeof(digest))).ReadAll(digest) && digest == DigestOf(records) &&
         RecordReader(records).ReadAll(values...);
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_RECORDS_H_
