#ifndef SINEW_PACKER_PROJECT_READ_FILE_H_
#define SINEW_PACKER_PROJECT_READ_FILE_H_

#include <cstdint>
#include <optional>
#include <string>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// The bytes of a user's file, or else an error that names it.
std::optional<std::string> ReadOrReport(const std::string& file, Diagnostics& diagnostics,
                                        uint64_t most_bytes = kMaxSourceBytes);

// The same for a file of JSON, as ParseEditedJson() reads it.
std::optional<JsonValue> ReadJsonOrReport(const std::string& file, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_READ_FILE_H_
