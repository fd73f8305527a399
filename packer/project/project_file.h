#ifndef SINEW_PACKER_PROJECT_PROJECT_FILE_H_
#define SINEW_PACKER_PROJECT_PROJECT_FILE_H_

#include <string>
#include <string_view>

#include "sinew/packer/project/project.h"
#include "sinew/packer/project/settings_change.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

inline constexpr char kProjectFileName[] = "sinew.json";

// Reads the text of one container's sinew.json, and reports every fault in it. Adds its adjustments
// to the project, and returns its `import`. `container` has a final `/`, or is empty for the root.
SettingsChange ReadProjectFile(std::string_view text, const std::string& file,
                               const std::string& container, Project& project,
                               Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PROJECT_FILE_H_
