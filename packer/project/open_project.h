#ifndef SINEW_PACKER_PROJECT_OPEN_PROJECT_H_
#define SINEW_PACKER_PROJECT_OPEN_PROJECT_H_

#include <optional>
#include <span>
#include <string>

#include "sinew/packer/project/project.h"
#include "sinew/packer/project/settings_change.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Finds a project on disk. `inputs` is one folder, or source files, which form a project of one
// container. `overrides` take the place of what the root container's `import` says.
std::optional<Project> OpenProject(std::span<const std::string> inputs,
                                   const SettingsChange& overrides, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_OPEN_PROJECT_H_
