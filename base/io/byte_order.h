#ifndef SINEW_BASE_IO_BYTE_ORDER_H_
#define SINEW_BASE_IO_BYTE_ORDER_H_

#include <stddef.h>
#include <stdint.h>

namespace sinew {

enum class ByteOrder : uint8_t { kLittle, kBig };

inline constexpr ByteOrder kNativeByteOrder =
    __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? ByteOrder::kBig : ByteOrder::kLittle;

// Reverses the bytes of each of `count` words, in place. The words need no alignment.
inline void SwapBytes(void* words, size_t word_size, size_t count) {
  auto* word = static_cast<uint8_t*>(words);
  for (; count > 0; --count, word += word_size) {
    for (size_t i = 0; i < word_size / 2; ++i) {
      const uint8_t byte = word[i];
      word[i] = word[word_size - 1 - i];
      word[word_size - 1 - i] = byte;
    }
  }
}

// Reads a little-endian number from any address, on any machine.
template <typename T>
T LoadLittleEndian(const void* bytes) {
  T value;
  __builtin_memcpy(&value, bytes, sizeof(T));
  if constexpr (kNativeByteOrder == ByteOrder::kBig) SwapBytes(&value, sizeof(T), 1);
  return value;
}

template <typename T>
void StoreLittleEndian(T value, void* bytes) {
  if constexpr (kNativeByteOrder == ByteOrder::kBig) SwapBytes(&value, sizeof(T), 1);
  __builtin_memcpy(bytes, &value, sizeof(T));
}

}  // namespace sinew

#endif  // SINEW_BASE_IO_BYTE_ORDER_H_
