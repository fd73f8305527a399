#ifndef SINEW_PACKER_PROJECT_COMPILE_PROJECT_H_
#define SINEW_PACKER_PROJECT_COMPILE_PROJECT_H_

#include <optional>
#include <vector>

#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Imports and compiles each source, and reports the faults of all. A source is in memory only while
// it is being compiled.
std::optional<std::vector<CompiledAsset>> CompileProject(const Project& project,
                                                         const CompileOptions& options,
                                                         Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_COMPILE_PROJECT_H_
