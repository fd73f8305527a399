#ifndef SINEW_STUDIO_CATALOG_COMPILER_H_
#define SINEW_STUDIO_CATALOG_COMPILER_H_

#include <atomic>
#include <memory>
#include <optional>

#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/pipeline/cache.h"
#include "sinew/packer/pipeline/clip_cache.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/packer/pipeline/object_store.h"
#include "sinew/packer/support/parallel.h"
#include "sinew/studio/catalog/scan.h"
#include "sinew/studio/catalog/snapshot.h"
#include "sinew/studio/catalog/workspace.h"

namespace sinew::studio::catalog {

// Makes snapshots with the packer's pipeline, and compiles only what has changed. It is for one
// thread, and must outlive its snapshots.
class Compiler {
 public:
  Compiler(const Workspace& workspace, const packer::ParallelFor& parallel_for,
           packer::Progress progress);

  // Reads no source, and so is quick.
  std::shared_ptr<const Snapshot> Outline(std::shared_ptr<const Scan> scan);
  // It shares what it can with `earlier`.
  std::shared_ptr<const Snapshot> Compile(std::shared_ptr<const Scan> scan,
                                          const Snapshot& earlier);

  // Whether a source or a side file has changed since Compile() read it.
  bool HaveInputsChanged();
  // Whether a snapshot has missed one of its objects since then. Any thread may ask.
  bool HasLostObjects() const { return has_lost_objects_; }
  // Saves the next process from reading the sources.
  void Remember();

 private:
  void Recall();
  void Read(const packer::Listing& listing, std::optional<packer::CompiledProject>& compiled,
            packer::Diagnostics& diagnostics);
  std::optional<packer::Object> Load(const StoredObject& stored);

  const Workspace& workspace_;
  const packer::Digest tool_, memory_key_;
  packer::Cache cache_;
  packer::ClipCache clip_cache_;
  const packer::CompileOptions options_;
  packer::ObjectStore store_;
  bool has_recalled_ = false;
  std::atomic<bool> has_lost_objects_ = false;
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_COMPILER_H_
