#ifndef SINEW_PACKER_PROJECT_SCHEMA_H_
#define SINEW_PACKER_PROJECT_SCHEMA_H_

#include <span>
#include <string>

#include "sinew/packer/modules/module.h"

namespace sinew::packer {

// The JSON Schema, draft 7, of a sinew.json for a packer with these modules.
std::string ProjectSchema(std::span<const Module> modules);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_SCHEMA_H_
