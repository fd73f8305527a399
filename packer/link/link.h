#ifndef SINEW_PACKER_LINK_LINK_H_
#define SINEW_PACKER_LINK_LINK_H_

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/link/packed_file.h"
#include "sinew/packer/link/partition_writer.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct LinkOptions {
  std::string partition = "base";
  ByteOrder byte_order = ByteOrder::kLittle;  // The one that the assets were compiled for.
};

// The whole output, in memory.
struct Build {
  std::vector<PackedPartition> partitions;  // Each after its parent.
  PackedFile names;
  PackedFile index;
};

// Puts the assets in one partition, and proves through the runtime's loader that it loads.
// Refuses two assets with one id, a reference to nothing and a cycle of references. The order of
// the assets makes no difference.
std::optional<Build> Link(std::span<const CompiledAsset> assets, const LinkOptions& options,
                          Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_LINK_H_
