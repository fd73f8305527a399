#ifndef SINEW_STUDIO_CATALOG_SCAN_H_
#define SINEW_STUDIO_CATALOG_SCAN_H_

#include <map>
#include <memory>
#include <string>

#include "sinew/packer/project/listing.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/file_stamp.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/studio/catalog/workspace.h"
#include "sinew/studio/edit/spread_file.h"

namespace sinew::studio::catalog {

// A sinew.json as it was read.
struct ProjectFile {
  std::string container;  // With a final `/`, or empty.
  packer::FileStamp stamp;
  packer::Digest digest;
  SpreadFile spread;
  // It has the lines of `spread`. Null if the file is not JSON.
  std::shared_ptr<const packer::JsonValue> parsed;
};

// The project's files at one moment. No source has been read.
struct Scan {
  packer::Listing listing;  // With each sinew.json that could be parsed.
  packer::Diagnostics faults;
  std::map<std::string, std::shared_ptr<const ProjectFile>> project_files;  // By where they are.
  packer::Digest digest;                                                    // Of all this.
};

// It reads only the sinew.json files that have changed since `earlier`, which may be null.
Scan ScanProject(const Workspace& workspace, const Scan* earlier);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_SCAN_H_
