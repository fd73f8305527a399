#include "sinew/packer/import/fbx/inflate.h"

#include <climits>
#include <cstdint>

// Only the zlib decoder, and private to this file, as a game may link a copy of its own.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_ASSERT(condition) static_cast<void>(0)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

namespace sinew::packer::internal::fbx {
namespace {

// The decoder does not check this itself.
bool EndsWithAdler32(std::string_view stream, std::string_view bytes) {
  constexpr uint64_t kModulus = 65521;
  constexpr size_t kRun = size_t{1} << 20;  // Too short for the sums to overflow.
  uint64_t low = 1, high = 0;
  for (size_t start = 0; start < bytes.size(); start += kRun) {
    for (const char byte : bytes.substr(start, kRun)) high += low += static_cast<uint8_t>(byte);
    low %= kModulus;
    high %= kModulus;
  }
  const char sum[] = {static_cast<char>(high >> 8), static_cast<char>(high),
                      static_cast<char>(low >> 8), static_cast<char>(low)};
  return stream.ends_with(std::string_view(sum, sizeof sum));
}

}  // namespace

std::optional<std::string> Inflate(std::string_view stream, size_t size) {
  if (size > INT_MAX || stream.size() > INT_MAX || size / kBestDeflateRatio > stream.size()) {
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  const int written = stbi_zlib_decode_buffer(bytes.data(), static_cast<int>(size), stream.data(),
                                              static_cast<int>(stream.size()));
  if (written != static_cast<int>(size) || !EndsWithAdler32(stream, bytes)) return std::nullopt;
  return bytes;
}

}  // namespace sinew::packer::internal::fbx
