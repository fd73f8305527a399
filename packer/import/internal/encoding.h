#ifndef SINEW_PACKER_IMPORT_INTERNAL_ENCODING_H_
#define SINEW_PACKER_IMPORT_INTERNAL_ENCODING_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sinew::packer::internal {

// UnmarkedUtf8(), or an ImportError.
std::string_view WithoutByteOrderMark(std::string_view bytes, std::string& storage);

// Reads the decimal number that starts the text, with a point or a comma, in any locale. Returns
// its length, or 0 if there is none or it is not finite.
size_t ParseNumber(std::string_view text, double& number);

template <size_t kBytes>
uint32_t LittleEndian(const char* bytes) {
  uint32_t value = 0;
  for (size_t i = 0; i < kBytes; ++i) value |= uint32_t{static_cast<uint8_t>(bytes[i])} << (8 * i);
  return value;
}

// Keeps the value's lowest `size` bytes.
inline void StoreLittleEndian(uint32_t value, size_t size, char* bytes) {
  for (size_t i = 0; i < size; ++i) bytes[i] = static_cast<char>(value >> (8 * i) & 0xFF);
}

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_INTERNAL_ENCODING_H_
