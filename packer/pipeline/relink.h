#ifndef SINEW_PACKER_PIPELINE_RELINK_H_
#define SINEW_PACKER_PIPELINE_RELINK_H_

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/packer/link/partition_writer.h"
#include "sinew/packer/link/placement.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/file_stamp.h"

namespace sinew::packer {

// What earlier links made, and from what. It only saves work: any of it may be missing.
struct LinkMemo {
  struct Partition {
    Digest inputs;
    IndexedPartition entry;
    FileStamp file, names;

    auto Tie() { return std::tie(inputs, entry, file, names); }
  };

  std::map<std::string, Partition> partitions;
  Digest header_inputs;
  FileStamp header;

  auto Tie() { return std::tie(partitions, header_inputs, header); }
};

struct RelinkResult {
  bool ok = false;
  bool sources_changed = false;     // While they were being packed. No error says so.
  std::vector<std::string> linked;  // The partitions whose files had to be written.
  uint64_t bytes = 0;               // Of all partitions.
};

struct RelinkJob {
  CompiledProject& project;
  const Placement& placement;
  const std::string& folder;
  const CompileOptions& options;
  const TypeRegistry& types;
  LinkMemo& memo;
  // If set, the memo is of this very graph and placement, and only these origins have new bytes.
  const std::set<uint32_t>* changed_origins = nullptr;
  Progress progress;  // In partitions.
};

// Makes the folder hold the project's build. It links only the partitions that have changed or
// whose files are damaged, and has no more in memory than one of them and its ancestors.
RelinkResult Relink(const RelinkJob& job, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_RELINK_H_
