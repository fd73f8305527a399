// What the linker must know to place assets: everything but their bytes.

#ifndef SINEW_PACKER_LINK_ASSET_GRAPH_H_
#define SINEW_PACKER_LINK_ASSET_GRAPH_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/asset_type.h"

namespace sinew::packer {

// In place of a partition's number.
inline constexpr int kFree = -1;
inline constexpr int kNoParent = -1;

struct PartitionNode {
  std::string name;
  int parent = kNoParent;  // An earlier one.
  uint64_t budget = 0;     // The most bytes that its file may have, or 0 for no limit.
  Place place;
};

// Where some assets come from.
struct Origin {
  std::string source;  // The source's path, or empty for a definition.
  Place place;
};

struct AssetNode {
  std::string path;
  AssetId id = 0;
  const AssetType* type = nullptr;
  int partition = 0;    // Or kFree.
  uint32_t origin = 0;  // A place in AssetGraph::origins.
  uint32_t number = 0;  // Among the assets of its origin.
  // It comes with every source, so leaving it out is not worth a warning by itself.
  bool is_by_product = false;
  std::vector<uint32_t> references;  // Places in AssetGraph::assets.
  bool is_ingredient = false;        // Another asset is made from it, so it has its use.
};

struct AssetGraph {
  std::vector<PartitionNode> partitions;
  std::vector<Origin> origins;
  std::vector<AssetNode> assets;  // Sorted by path.

  std::optional<uint32_t> Find(std::string_view path) const;
  std::span<const AssetNode> StartingWith(std::string_view start) const;
  const Place& PlaceOf(const AssetNode& asset) const { return origins[asset.origin].place; }
  // Whether a partition is another or one of its descendants.
  bool IsWithin(int partition, int ancestor) const;

  // Call it once the assets are there, and before they refer to one another.
  void SortAssets();
  // Adds a reference by its path, or reports that there is no such asset.
  void Refer(AssetNode& from, const std::string& path, Diagnostics& diagnostics) const;
};

// Gives every asset after those that it refers to: by how long a chain of references it heads, and
// then by id. So the order of two assets depends neither on others that use them nor on a rename
// that keeps the id. Reports two assets with one path or id, and each cycle.
std::vector<uint32_t> OrderAssets(const AssetGraph& graph, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_ASSET_GRAPH_H_
