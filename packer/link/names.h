#ifndef SINEW_PACKER_LINK_NAMES_H_
#define SINEW_PACKER_LINK_NAMES_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/status.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/link/packed_file.h"

namespace sinew::packer {

struct NamedAsset {
  std::string path;
  std::string type;
  std::string source;
  uint64_t bytes = 0;  // All that it adds to a partition.
  std::vector<std::string> references;
  Notes notes;

  bool operator==(const NamedAsset&) const = default;
};

struct NamedPartition {
  std::string name;
  std::string parent;            // Empty for a root.
  std::vector<uint32_t> assets;  // Places in Names::assets.

  bool operator==(const NamedPartition&) const = default;
};

// All that is stripped from a build's partitions. Tools read it; a game need not ship it.
struct Names {
  std::vector<NamedPartition> partitions;  // In the index's order.
  std::vector<NamedAsset> assets;          // Sorted by path.

  // Null if there is none.
  const NamedAsset* Find(std::string_view path) const;

  bool operator==(const Names&) const = default;
};

PackedFile WriteNames(const Names& names, ByteOrder byte_order);

// `checksum` is the one that the index gives.
Status ReadNames(Span<const uint8_t> bytes, uint64_t checksum, Names* names);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_NAMES_H_
