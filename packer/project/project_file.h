#ifndef SINEW_PACKER_PROJECT_PROJECT_FILE_H_
#define SINEW_PACKER_PROJECT_PROJECT_FILE_H_

#include <cstddef>
#include <span>
#include <string>

#include "sinew/packer/modules/module.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// Adds what one container's sinew.json says to the project, and reports every fault in it. The
// root's must come first.
void ReadProjectFile(JsonValue root, const std::string& file, size_t container,
                     std::span<const Module> modules, Project& project, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PROJECT_FILE_H_
