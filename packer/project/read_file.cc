#include "sinew/packer/project/read_file.h"

#include <system_error>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/support/files.h"

namespace sinew::packer {

std::optional<std::string> ReadOrReport(const std::string& file, Diagnostics& diagnostics) {
  std::string bytes;
  const std::error_code error = ReadFile(file, kMaxSourceBytes, &bytes);
  if (!error) return bytes;
  const bool is_special = error == std::errc::not_supported;
  diagnostics.ErrorAt(
      {file}, "cannot be read: " + (is_special ? "it is not a regular file" : error.message()));
  return std::nullopt;
}

}  // namespace sinew::packer
