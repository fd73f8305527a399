#ifndef SINEW_PACKER_PROJECT_COMPILE_SETTINGS_H_
#define SINEW_PACKER_PROJECT_COMPILE_SETTINGS_H_

#include <string>

#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// A sound sinew.json, without all that has no bearing on what a source compiles to. A build system
// that gives this to each compile need not redo them when a group or a partition changes.
std::string CompileSettings(const JsonValue& root);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_COMPILE_SETTINGS_H_
