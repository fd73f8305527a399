#include "sinew/packer/import/internal/uri.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

// Of either alphabet, the plain or the one for URLs; -1 for anything else.
int Base64Digit(char c) {
  if (c >= 'A' && c <= 'Z') return c - 'A';
  if (c >= 'a' && c <= 'z') return c - 'a' + 26;
  if (c >= '0' && c <= '9') return c - '0' + 52;
  if (c == '+' || c == '-') return 62;
  return c == '/' || c == '_' ? 63 : -1;
}

std::optional<std::string> Base64Decoded(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  uint32_t bits = 0;
  int bit_count = 0;
  for (const char c : text) {
    const int digit = Base64Digit(c);
    if (digit < 0) {
      if (kSpace.find(c) == std::string_view::npos) return std::nullopt;
      continue;
    }
    bits = bits << 6 | static_cast<uint32_t>(digit);
    bit_count += 6;
    if (bit_count >= 8) {
      bit_count -= 8;
      bytes += static_cast<char>(bits >> bit_count & 0xFF);
    }
  }
  return bytes;
}

}  // namespace

std::string PercentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    const char* const digits = text.data() + i + 1;
    uint8_t byte = 0;
    if (text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i];
    }
  }
  return decoded;
}

bool IsDataUri(std::string_view uri) { return StartsWithIgnoringCase(uri, "data:"); }

std::optional<std::string> DecodeDataUri(std::string_view uri) {
  const size_t comma = uri.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const std::string_view data = uri.substr(comma + 1);
  if (!EndsWithIgnoringCase(uri.substr(0, comma), ";base64")) return PercentDecoded(data);
  return data.find('%') == std::string_view::npos ? Base64Decoded(data)
                                                  : Base64Decoded(PercentDecoded(data));
}

std::optional<std::string> RelativePath(std::string_view uri, int folder_depth) {
  // Decoding comes first, so that no escape can hide a separator or a `..` from the checks.
  std::string decoded = PercentDecoded(uri);
  std::replace(decoded.begin(), decoded.end(), '\\', '/');
  if (decoded.starts_with('/') || decoded.find('\0') != std::string::npos || !IsUtf8(decoded)) {
    return std::nullopt;
  }

  std::vector<std::string_view> parts;
  int climbed = 0;
  for (std::string_view rest = decoded; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    if (part.empty() || part == ".") continue;
    if (part != "..") {
      // A colon in the first part marks a scheme or a drive.
      if (parts.empty() && part.find(':') != std::string_view::npos) return std::nullopt;
      parts.push_back(part);
    } else if (!parts.empty()) {
      parts.pop_back();
    } else if (++climbed > folder_depth) {
      return std::nullopt;
    }
  }
  if (parts.empty()) return std::nullopt;

  std::string path;
  for (int i = 0; i < climbed; ++i) path += "../";
  for (const std::string_view part : parts) path.append(part).push_back('/');
  path.pop_back();
  return path;
}

}  // namespace sinew::packer::internal
