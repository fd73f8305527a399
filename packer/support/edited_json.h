#ifndef SINEW_PACKER_SUPPORT_EDITED_JSON_H_
#define SINEW_PACKER_SUPPORT_EDITED_JSON_H_

#include <optional>
#include <string_view>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// ParseJson() for a file from a text editor. It may also be UTF-16 with a byte-order mark, and have
// trailing commas. A backslash that starts no escape of JSON's stands for itself.
std::optional<JsonValue> ParseEditedJson(std::string_view bytes, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_EDITED_JSON_H_
