#ifndef SINEW_PACKER_SUPPORT_EDITED_JSON_H_
#define SINEW_PACKER_SUPPORT_EDITED_JSON_H_

#include <cstddef>
#include <optional>
#include <string_view>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// The limits of one file.
inline constexpr size_t kMaxJsonBytes = size_t{32} << 20;
inline constexpr size_t kMaxJsonValues = size_t{1} << 20;
inline constexpr size_t kMaxJsonTextBytes = 4'096;  // Of a key or a string, as it is written.

// ParseJson() for a file from a text editor. It may also be UTF-16 with a byte-order mark, and have
// trailing commas. A backslash that starts no escape of JSON's stands for itself.
std::optional<JsonValue> ParseEditedJson(std::string_view bytes, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_EDITED_JSON_H_
