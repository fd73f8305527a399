#ifndef SINEW_PACKER_WEB_PACK_SOURCE_H_
#define SINEW_PACKER_WEB_PACK_SOURCE_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/link/packed_file.h"
#include "sinew/packer/modules/settings.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct PackedSource {
  std::vector<PackedFile> files;  // The index and the partition.
  // Part of what `sinew inspect --json` gives, and for each clip its `source_bytes`.
  std::string contents;
};

// What `sinew pack FILE` does, in memory. It knows no sinew.json, and so needs little of the
// packer. Of the settings it reads `import` and `precision_mm`.
std::optional<PackedSource> PackSource(const SourceFile& file, const Settings& settings,
                                       Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_WEB_PACK_SOURCE_H_
