#ifndef SINEW_PARTITIONS_PARTITION_INFO_H_
#define SINEW_PARTITIONS_PARTITION_INFO_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/asset_type.h"

namespace sinew {

inline constexpr PartitionId kNoPartition = 0;

// A partition in memory is used in place if it starts on this boundary.
inline constexpr size_t kPartitionAlignment = internal::kAssetAlignment;

// How many assets of one type a partition holds.
struct TypeCount {
  char name[kTypeNameSize] = {};
  uint32_t version = 0;
  uint32_t count = 0;
};

// What the index says of a partition before it is read. Loader::MemoryNeeded() gives its memory.
struct PartitionInfo {
  PartitionId id = kNoPartition;
  PartitionId parent = kNoPartition;
  char file[32] = {};  // Its name, in the index's folder.
  uint64_t size = 0;   // Of the file, in bytes.
  uint64_t checksum = 0;
  Span<const TypeCount> types;
  uint64_t names_checksum = 0;             // For tools: which file holds its names.
  size_t alignment = kPartitionAlignment;  // What a buffer needs, to be used in place.

  // For Loader::Reserve().
  uint64_t asset_count() const {
    uint64_t count = 0;
    for (const TypeCount& type : types) count += type.count;
    return count;
  }
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_PARTITION_INFO_H_
