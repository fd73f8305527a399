#ifndef SINEW_PACKER_SUPPORT_UNICODE_H_
#define SINEW_PACKER_SUPPORT_UNICODE_H_

#include <optional>
#include <string>
#include <string_view>

namespace sinew::packer {

// Byte-order marks. The last two are UTF-16's.
inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
inline constexpr std::string_view kBigEndianMark = "\xFE\xFF", kLittleEndianMark = "\xFF\xFE";

// Drops a byte-order mark. If that says UTF-16, converts the text into `storage` and returns that,
// or nothing if it ends in half a unit.
std::optional<std::string_view> UnmarkedUtf8(std::string_view bytes, std::string& storage);

std::string Latin1ToUtf8(std::string_view text);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_UNICODE_H_
