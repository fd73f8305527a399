#ifndef SINEW_PACKER_PIPELINE_PIPELINE_H_
#define SINEW_PACKER_PIPELINE_PIPELINE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "sinew/packer/link/placement.h"
#include "sinew/packer/pipeline/cache.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/packer/pipeline/object_store.h"
#include "sinew/packer/pipeline/pipeline_options.h"
#include "sinew/packer/pipeline/relink.h"
#include "sinew/packer/project/listing.h"

namespace sinew::packer {

struct PackResult {
  size_t sources = 0;
  size_t compiled = 0, cached = 0;  // Assets.
  size_t packed = 0;                // Those that are in some partition.
  std::vector<std::string> linked;
  uint64_t bytes = 0;
};

// Takes a project to a packed folder, and remembers enough to do it again quickly: in memory, and
// through the cache for the next process.
class Pipeline {
 public:
  // `types` has the runtime halves of the options' modules.
  Pipeline(PipelineOptions options, const TypeRegistry& types);

  // Looks at every file of the project and the output.
  std::optional<PackResult> Pack(Diagnostics& diagnostics);

  // The same if nothing but these files has changed since the last call. It is quicker if they are
  // still the same assets with other bytes, and then repeats no warnings of other files.
  std::optional<PackResult> Repack(const std::set<std::string>& changed, Diagnostics& diagnostics);

  Listing List(Diagnostics& diagnostics) const;

  // Does ahead of time what the next Repack() would start with.
  void IndexFiles();
  // Whether a change of this file could change the outcome.
  bool DependsOn(const std::string& file);
  // The folders in which such files lie.
  const std::vector<std::string>& folders() const { return folders_; }

  // Compiles one source, by its listed name, for a link in another process. Of a sinew.json, it
  // gives just what compiling needs.
  std::optional<std::vector<uint8_t>> CompileAlone(const std::string& name,
                                                   Diagnostics& diagnostics);

 private:
  RelinkResult PackOnce(Diagnostics& diagnostics);
  PackResult Summarize(const RelinkResult& linked) const;
  void IndexFilesOf(uint32_t origin);
  void Recall();
  void Remember(Diagnostics& diagnostics);

  const PipelineOptions options_;
  const TypeRegistry types_;
  const Digest tool_;
  const Digest memory_key_;
  Cache cache_;
  ObjectStore store_;
  LinkMemo link_memo_;
  bool has_recalled_ = false;
  Digest remembered_links_;

  std::vector<std::string> folders_;
  std::optional<CompiledProject> project_;
  std::optional<Placement> placement_;                    // Only after a run that went well.
  std::unordered_multimap<std::string, uint32_t> users_;  // The origins that read each file.
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_PIPELINE_H_
