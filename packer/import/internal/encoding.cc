#include "sinew/packer/import/internal/encoding.h"

#include <fast_float/fast_float.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/unicode.h"

namespace sinew::packer::internal {

std::string_view WithoutByteOrderMark(std::string_view bytes, std::string& storage) {
  const std::optional<std::string_view> text = UnmarkedUtf8(bytes, storage);
  if (!text) Refuse("", "the file is cut short, in a UTF-16 character", kCopyAgain);
  return *text;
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
