#ifndef SINEW_PACKER_LINK_NAMES_H_
#define SINEW_PACKER_LINK_NAMES_H_

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/link/packed_file.h"

namespace sinew::packer {

struct NamedAsset {
  std::string path;
  AssetId id = 0;
  std::string type;
  std::string source;  // Empty for an asset that a sinew.json defines.
  bool is_free = false;
  uint64_t bytes = 0;   // All that it adds to the partition.
  std::string same_as;  // The asset whose bytes it shares, if any.
  std::vector<std::string> references;
  Notes notes;

  bool operator==(const NamedAsset&) const = default;
  auto Tie() {
    return std::tie(path, id, type, source, is_free, bytes, same_as, references, notes);
  }
};

// All that is stripped from one partition. Tools read it; a game need not ship it.
struct PartitionNames {
  std::string name;
  std::string parent;              // Empty for the root.
  uint64_t budget = 0;             // In bytes, or 0 for none.
  std::vector<NamedAsset> assets;  // Sorted by path.

  bool operator==(const PartitionNames&) const = default;
  auto Tie() { return std::tie(name, parent, budget, assets); }
};

// The file is a FileHeader, and then the names as records.h stores them.
PackedFile WriteNames(const PartitionNames& names);

// `checksum` is the one that the index gives.
Status ReadNames(Span<const uint8_t> bytes, uint64_t checksum, PartitionNames* names);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_NAMES_H_
