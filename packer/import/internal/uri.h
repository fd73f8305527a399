#ifndef SINEW_PACKER_IMPORT_INTERNAL_URI_H_
#define SINEW_PACKER_IMPORT_INTERNAL_URI_H_

#include <optional>
#include <string>
#include <string_view>

namespace sinew::packer::internal {

// A `%` without two hex digits stays, as writers that don't encode mean it.
std::string PercentDecoded(std::string_view text);

bool IsDataUri(std::string_view uri);

// The bytes of a data URI, in base64 or percent-encoded. Nothing if it is malformed.
std::optional<std::string> DecodeDataUri(std::string_view uri);

// The path that a relative URI names: decoded, with `/` between its parts, and with no `.` or `..`
// but for up to `folder_depth` leading `..`. Nothing if it is absolute, has a scheme, climbs higher
// or can't be a file's name.
std::optional<std::string> RelativePath(std::string_view uri, int folder_depth);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_INTERNAL_URI_H_
