#ifndef SINEW_PACKER_PIPELINE_COMPILED_PROJECT_H_
#define SINEW_PACKER_PIPELINE_COMPILED_PROJECT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/pipeline/assignment.h"
#include "sinew/packer/pipeline/channel_sets.h"
#include "sinew/packer/pipeline/object_store.h"
#include "sinew/packer/pipeline/resolve.h"
#include "sinew/packer/project/project.h"
#include "sinew/partitions/type_registry.h"

namespace sinew::packer {

// A project's objects, and the graph of their assets. The graph's origins are the sources and then
// the definitions, and each has one object.
class CompiledProject {
 public:
  // The last three must outlive it.
  CompiledProject(Project project, const CompileOptions& options, const TypeRegistry& types,
                  ObjectStore& store);

  // Reports every fault. After any, the graph has as much as is known, and objects may be missing.
  void CompileAll(Diagnostics& diagnostics);

  // Instead of that: compiles nothing, so the graph has only the definitions, with no references.
  void Outline();

  // Or one source by itself, as the bytes of an object file.
  std::optional<std::vector<uint8_t>> CompileAlone(size_t source, Diagnostics& diagnostics);

  // After CompileAll(), when only these origins' files have changed. Returns whether all went well
  // and the graph still holds; if not, start again.
  bool Recompile(const std::vector<uint32_t>& origins, Diagnostics& diagnostics);

  const Project& project() const { return project_; }
  const AssetGraph& graph() const { return graph_; }
  const std::vector<ResolvedDefinition>& definitions() const { return definitions_; }
  bool HasCompiled(uint32_t origin) const { return entries_[origin] != nullptr; }
  const ObjectStore::Entry& EntryOf(uint32_t origin) const { return *entries_[origin]; }
  const AssetSummary& SummaryOf(const AssetNode& asset) const {
    return EntryOf(asset.origin).summary.assets[asset.number];
  }
  // As ObjectStore::Fetch(), for one origin, or for some places in the graph's assets.
  std::optional<Object> Fetch(uint32_t origin);
  std::optional<std::vector<CompiledAsset>> Fetch(std::span<const uint32_t> assets);

  // Gives up the parts that need no store. Nothing else may be called afterwards.
  std::pair<Project, AssetGraph> Release() { return {std::move(project_), std::move(graph_)}; }

 private:
  Task TaskOf(uint32_t origin) const;
  void FindBindings(Diagnostics& diagnostics);
  void CompileSources(Diagnostics& diagnostics);
  void AddAssets(Assignment& assignment, Diagnostics& diagnostics);
  void AddReferences(Diagnostics& diagnostics);
  void CompileDefinitions(Diagnostics& diagnostics);
  bool GatherExports(ResolvedDefinition& resolved) const;
  bool GatherSources(const DefinedAsset& defined, ResolvedDefinition& resolved) const;
  void Update(const std::vector<uint32_t>& origins, Diagnostics& diagnostics);
  bool LacksItsBinding(const Source& source) const;

  Project project_;
  const CompileOptions& options_;
  const TypeRegistry& types_;
  ObjectStore& store_;
  ChannelSets channel_sets_;
  std::vector<ResolvedDefinition> definitions_;
  std::vector<ObjectStore::Entry*> entries_;  // For each origin. Null if it failed.
  AssetGraph graph_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_COMPILED_PROJECT_H_
