#ifndef SINEW_PACKER_LINK_PARTITION_WRITER_H_
#define SINEW_PACKER_LINK_PARTITION_WRITER_H_

#include <cstdint>
#include <span>
#include <string>
#include <tuple>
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
  // For each asset, the place of the first with the same type and bytes, which are stored once.
  std::vector<uint32_t> stored_as;
};

// All that the index says of a partition.
struct IndexedPartition {
  struct Type {
    std::string name;
    uint32_t version = 0, count = 0;

    auto Tie() { return std::tie(name, version, count); }
  };

  std::string name;
  std::string parent;
  std::vector<Type> types;
  uint64_t size = 0, checksum = 0, names_checksum = 0;

  auto Tie() { return std::tie(name, parent, types, size, checksum, names_checksum); }
};

IndexedPartition IndexEntryOf(const PackedPartition& partition, uint64_t names_checksum);

// These only lay out what they are given. It is the linker that checks it.

// The assets must have been compiled for the same byte order.
PackedPartition WritePartition(const PartitionContents& contents, ByteOrder byte_order);

// Each partition comes after its parent.
PackedFile WriteIndex(std::span<const IndexedPartition> partitions, ByteOrder byte_order);

// All that this many stored bytes add to a partition, with their padding and their entry.
uint64_t CostInPartition(uint64_t stored_bytes);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_PARTITION_WRITER_H_
