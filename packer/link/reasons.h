#ifndef SINEW_PACKER_LINK_REASONS_H_
#define SINEW_PACKER_LINK_REASONS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "sinew/packer/link/names.h"

namespace sinew::packer {

// Why an asset is in a partition.
struct Reason {
  enum class Kind : uint8_t {
    kAssigned,  // The project puts it there.
    kNeeded,    // It is free, and an asset that is assigned there leads to it.
    kHoisted,   // It is free, and every child needs it.
    kKept,      // It is free, and was there in the baseline.
  };

  // References from an asset that is assigned to a partition, to this one.
  struct Chain {
    std::string_view partition;
    std::vector<std::string_view> paths;
  };

  Kind kind = Kind::kAssigned;
  std::vector<Chain> chains;  // One for kNeeded; for kHoisted, one or more from under each child.
};

// Works reasons out from the names, so that a partition's files need not change when its children
// do.
class Reasons {
 public:
  // They must outlive this. Each comes after its parent.
  explicit Reasons(std::span<const PartitionNames> partitions);

  Reason For(size_t partition, const NamedAsset& asset) const;

 private:
  // Adds chains and returns true if the partition needs the asset, or all of its children do.
  bool AddChains(size_t partition, std::string_view path, std::vector<Reason::Chain>& chains) const;

  std::span<const PartitionNames> partitions_;
  std::vector<std::vector<size_t>> children_;
  // For each partition and each free asset that it leads to: the user on a shortest way there.
  std::vector<std::map<std::string_view, std::string_view>> users_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_REASONS_H_
