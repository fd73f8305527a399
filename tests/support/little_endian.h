#ifndef SINEW_TESTS_SUPPORT_LITTLE_ENDIAN_H_
#define SINEW_TESTS_SUPPORT_LITTLE_ENDIAN_H_

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

// Numbers as source files store them, whatever this machine's byte order.
namespace sinew::testing {

inline std::string LittleEndian(uint64_t number, size_t size = 4) {
  std::string bytes;
  for (size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
  return bytes;
}

inline std::string LittleEndianFloat(double number) {
  return LittleEndian(std::bit_cast<uint32_t>(static_cast<float>(number)));
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_LITTLE_ENDIAN_H_
