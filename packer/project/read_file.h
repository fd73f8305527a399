#ifndef SINEW_PACKER_PROJECT_READ_FILE_H_
#define SINEW_PACKER_PROJECT_READ_FILE_H_

#include <optional>
#include <string>

#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// The bytes of a user's file, or else an error that names it.
std::optional<std::string> ReadOrReport(const std::string& file, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_READ_FILE_H_
