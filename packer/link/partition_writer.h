#ifndef SINEW_PACKER_LINK_PARTITION_WRITER_H_
#define SINEW_PACKER_LINK_PARTITION_WRITER_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/link/packed_file.h"
#include "sinew/partitions/partition_info.h"

namespace sinew::packer {

// What the linker has placed in a partition.
struct PartitionContents {
  std::string name;
  std::string parent;                        // Empty for a root.
  std::vector<const CompiledAsset*> assets;  // Each after those that it refers to.
};

struct PackedPartition {
  std::string name;
  std::string parent;
  std::vector<TypeCount> types;
  PackedFile file;
};

// These only lay out what they are given. It is Link() that checks it.

// The assets must have been compiled for the same byte order.
PackedPartition WritePartition(const PartitionContents& contents, ByteOrder byte_order);

// Each partition comes after its parent.
PackedFile WriteIndex(std::span<const PackedPartition> partitions, uint64_t names_checksum,
                      ByteOrder byte_order);

// All that an asset adds to a partition: its bytes, its padding and its entry in the table.
uint64_t CostInPartition(const CompiledAsset& asset);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_PARTITION_WRITER_H_
