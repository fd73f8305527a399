#ifndef SINEW_PACKER_PIPELINE_PIPELINE_OPTIONS_H_
#define SINEW_PACKER_PIPELINE_PIPELINE_OPTIONS_H_

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/project/listing.h"
#include "sinew/packer/project/settings_change.h"
#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

struct PipelineOptions {
  std::vector<std::string> inputs;            // A project folder, or source files.
  std::string listing;                        // Or else a file that lists the project's files.
  std::function<Listing(Diagnostics&)> list;  // If set, it lists `inputs`.
  std::string output;
  SettingsChange overrides;
  std::string baseline;  // A packed folder whose placement to keep, if any.
  std::string cache;     // A folder, if any.
  uint64_t cache_bytes = 0;
  CompileOptions compile;
  Progress progress;       // Of compiling.
  Progress link_progress;  // In partitions.
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_PIPELINE_OPTIONS_H_
