#ifndef SINEW_PACKER_LINK_LINK_H_
#define SINEW_PACKER_LINK_LINK_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/link/names.h"
#include "sinew/packer/link/packed_file.h"
#include "sinew/packer/link/partition_writer.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/loader.h"

namespace sinew::packer {

struct LinkedPartition {
  PackedPartition partition;
  PackedFile names;

  IndexedPartition IndexEntry() const { return IndexEntryOf(partition, names.checksum); }
};

// Lays out one partition and its names, and holds it to its budget. `contents` is the partition's
// placement, and `compiled` has the bytes of each of those assets in turn.
std::optional<LinkedPartition> LinkPartition(const AssetGraph& graph, int partition,
                                             std::span<const uint32_t> contents,
                                             std::span<const CompiledAsset* const> compiled,
                                             ByteOrder byte_order, Diagnostics& diagnostics);

// The two halves of that, for a tool that shows a partition which is over its budget.
struct LaidOutPartition {
  PackedPartition packed;
  PartitionNames names;
};
std::optional<LaidOutPartition> LayOutPartition(const AssetGraph& graph, int partition,
                                                std::span<const uint32_t> contents,
                                                std::span<const CompiledAsset* const> compiled,
                                                ByteOrder byte_order, Diagnostics& diagnostics);
bool CheckBudget(const PartitionNode& partition, uint64_t size, const PartitionNames& names,
                 Diagnostics& diagnostics);

// Loads a partition through the runtime, so that a module whose two halves disagree, or two assets
// that don't fit together, are caught here and not in the game. The bytes must outlive the load.
bool ProveItLoads(const AssetGraph& graph, Span<const uint8_t> bytes, Loader& loader,
                  Diagnostics& diagnostics);

struct LinkOptions {
  std::string partition = "base";
  ByteOrder byte_order = ByteOrder::kLittle;  // The one that the assets were compiled for.
};

// All the steps for assets that are in memory and go into one partition. Their order makes no
// difference.
std::optional<LinkedPartition> Link(std::span<const CompiledAsset> assets,
                                    const LinkOptions& options, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_LINK_H_
