#include "sinew/packer/project/read_file.h"

#include <system_error>

#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {

std::optional<std::string> ReadOrReport(const std::string& file, Diagnostics& diagnostics,
                                        uint64_t most_bytes) {
  std::string bytes;
  const std::error_code error = ReadFile(file, most_bytes, &bytes);
  if (!error) return bytes;
  if (error == std::errc::file_too_large) {
    diagnostics.ErrorAt(
        {file}, "the file is larger than the limit of " + Grouped(most_bytes >> 20) + " MiB",
        "Split it.");
    return std::nullopt;
  }
  const bool is_special = error == std::errc::not_supported;
  diagnostics.ErrorAt(
      {file}, "cannot be read: " + (is_special ? "it is not a regular file" : error.message()));
  return std::nullopt;
}

std::optional<JsonValue> ReadJsonOrReport(const std::string& file, Diagnostics& diagnostics) {
  Diagnostics faults(file);
  const std::optional<std::string> text = ReadOrReport(file, faults, kMaxJsonBytes);
  std::optional<JsonValue> root = text ? ParseEditedJson(*text, faults) : std::nullopt;
  diagnostics.Append(faults);
  return root;
}

}  // namespace sinew::packer
