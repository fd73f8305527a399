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

// What the index says of a partition before it is read.
struct PartitionInfo {
  PartitionId id = kNoPartition;
  PartitionId parent = kNoPartition;
  char file[32] = {};  // Its name, in the index's folder.
  uint64_t size = 0;   // Of the file, in bytes.
  uint64_t checksum = 0;
  Span<const TypeCount> types;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_PARTITION_INFO_H_
