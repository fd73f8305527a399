#include "sinew/packer/support/unicode.h"

#include <cstddef>
#include <cstdint>

namespace sinew::packer {
namespace {

void AppendUtf8(uint32_t code, std::string& text) {
  constexpr uint32_t kLead[] = {0x00, 0xC0, 0xE0, 0xF0};
  const int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  text += static_cast<char>(kLead[tail] | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string Utf16ToUtf8(std::string_view bytes, bool big_endian) {
  const auto unit = [&](size_t at) {
    const uint32_t first = static_cast<uint8_t>(bytes[at]);
    const uint32_t second = static_cast<uint8_t>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    uint32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 2 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    AppendUtf8(code, text);
  }
  return text;
}

}  // namespace

std::optional<std::string_view> UnmarkedUtf8(std::string_view bytes, std::string& storage) {
  if (bytes.starts_with(kUtf8Mark)) return bytes.substr(kUtf8Mark.size());
  const bool big_endian = bytes.starts_with(kBigEndianMark);
  if (!big_endian && !bytes.starts_with(kLittleEndianMark)) return bytes;
  if (bytes.size() % 2 != 0) return std::nullopt;
  storage = Utf16ToUtf8(bytes.substr(2), big_endian);
  return storage;
}

std::string Latin1ToUtf8(std::string_view text) {
  std::string result;
  for (const char c : text) AppendUtf8(static_cast<uint8_t>(c), result);
  return result;
}

}  // namespace sinew::packer
