#include "sinew/packer/import/internal/encoding.h"

#include <fast_float/fast_float.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include "sinew/packer/import/internal/import_error.h"

namespace sinew::packer::internal {
namespace {

void AppendUtf8(uint32_t code, std::string& text) {
  constexpr uint32_t kLead[] = {0x00, 0xC0, 0xE0, 0xF0};
  const int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  text += static_cast<char>(kLead[tail] | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string Utf16ToUtf8(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) Refuse("", "the file is cut short, in a UTF-16 character", kCopyAgain);
  const auto unit = [&](size_t at) {
    const uint32_t value = LittleEndian<2>(&bytes[at]);
    return big_endian ? (value >> 8 | (value & 0xFF) << 8) : value;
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

std::string_view WithoutByteOrderMark(std::string_view bytes, std::string& storage) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) return bytes;
  storage = Utf16ToUtf8(bytes.substr(2), big_endian);
  return storage;
}

std::string Latin1ToUtf8(std::string_view text) {
  std::string result;
  for (const char c : text) AppendUtf8(static_cast<uint8_t>(c), result);
  return result;
}

size_t ParseNumber(std::string_view text, double& number) {
  const char* const end = text.data() + text.size();
  const bool plus = text.starts_with('+') && !text.starts_with("+-");
  const auto parse = [&](char point) {
    const fast_float::parse_options options(fast_float::chars_format::general, point);
    return fast_float::from_chars_advanced(text.data() + plus, end, number, options);
  };
  auto result = parse('.');
  if (result.ptr != end && *result.ptr == ',') result = parse(',');
  // A number that is out of range has become zero, which is right, or infinite.
  if (result.ec == std::errc::invalid_argument || !std::isfinite(number)) return 0;
  return static_cast<size_t>(result.ptr - text.data());
}

}  // namespace sinew::packer::internal
