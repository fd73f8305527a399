#ifndef SINEW_PACKER_LINK_OUTPUT_FOLDER_H_
#define SINEW_PACKER_LINK_OUTPUT_FOLDER_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/link/link.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Makes the build the folder's own, and returns the names of the partitions whose files it had to
// write. However it fails or is killed, and whoever else is writing, the folder holds the old build
// or the new one, whole. It deletes only files that a packer wrote.
std::optional<std::vector<std::string>> WriteOutput(const Build& build, const std::string& folder,
                                                    Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_OUTPUT_FOLDER_H_
