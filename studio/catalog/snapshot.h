#ifndef SINEW_STUDIO_CATALOG_SNAPSHOT_H_
#define SINEW_STUDIO_CATALOG_SNAPSHOT_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/link/placement.h"
#include "sinew/packer/pipeline/object.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/parallel.h"
#include "sinew/studio/catalog/problem.h"
#include "sinew/studio/catalog/scan.h"
#include "sinew/studio/catalog/tree.h"

namespace sinew::studio::catalog {

// What a source or a definition compiled to. Snapshots share it for as long as its key stays.
struct StoredObject {
  packer::Digest key;
  packer::ObjectSummary summary;
  std::vector<uint8_t> held;  // As in ObjectStore::Entry.
};

// All that is known of the project at one moment. It never changes, so any thread may read it while
// the next is made. An `asset` is a place in the graph's assets.
struct Snapshot {
  struct Origin {
    std::shared_ptr<const StoredObject> object;  // Null if it has not compiled.
    std::vector<uint32_t> named;                 // The assets that it refers to, or names by id.
    std::vector<uint32_t> ingredients;           // Those that only the packer reads.
  };

  const std::string& PathOf(uint32_t asset) const { return graph.assets[asset].path; }
  const Origin& OriginOf(uint32_t asset) const { return origins[graph.assets[asset].origin]; }
  bool HasCompiled(uint32_t asset) const { return OriginOf(asset).object != nullptr; }
  bool Is(uint32_t asset, std::string_view type_or_family) const;
  bool IsBody(uint32_t asset) const { return Is(asset, "character") || Is(asset, "skeleton"); }
  // For one that has compiled.
  const packer::AssetSummary& SummaryOf(uint32_t asset) const;
  // Empty if it has no such export, or has not compiled.
  std::span<const std::string> Export(uint32_t asset, const std::string& name) const;
  // The path of its source. Empty for a definition.
  const std::string& SourceOf(uint32_t asset) const {
    return graph.origins[graph.assets[asset].origin].source;
  }
  // Null if it comes from a source.
  const packer::DefinedAsset* DefinitionOf(uint32_t asset) const;
  // The asset that a key of its definition names.
  std::optional<uint32_t> Follow(uint32_t asset, std::string_view key) const;
  std::vector<uint32_t> UsesOf(uint32_t asset) const;
  // These, and all that they need when they are played. Sorted.
  std::vector<uint32_t> WithAllTheyNeed(std::vector<uint32_t> assets) const;
  // The bytes of assets that have compiled. Nothing if the cache has lost any.
  std::optional<std::vector<packer::CompiledAsset>> Fetch(
      std::span<const uint32_t> assets,
      const packer::ParallelFor& parallel_for = packer::SerialFor) const;

  bool is_outline = false;  // Nothing has been compiled, so it has only sources and definitions.
  std::shared_ptr<const Scan> scan;
  packer::Project project;
  packer::AssetGraph graph;
  std::vector<Origin> origins;  // As in the graph.
  packer::Placement placement;
  bool is_well_placed = false;  // It breaks no rule of partitions.
  Tree tree;
  std::vector<Problem> problems;
  packer::Digest digest;  // Of all that the page can see of it.
  std::function<std::optional<packer::Object>(const StoredObject&)> load;
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_SNAPSHOT_H_
