#include "sinew/packer/support/number.h"

#include <fast_float/fast_float.h>

#include <cmath>
#include <system_error>

namespace sinew::packer {

std::optional<double> ParseFinite(std::string_view text) {
  double number = 0;
  const char* begin = text.data();
  const char* end = begin + text.size();
  const auto result = fast_float::from_chars(begin, end, number);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace sinew::packer
