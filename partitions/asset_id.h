#ifndef SINEW_PARTITIONS_ASSET_ID_H_
#define SINEW_PARTITIONS_ASSET_ID_H_

#include "sinew/base/hash/name.h"

namespace sinew {

// The hash of an asset's path from the project's root, such as HashName("hero/knight/Walk").
using AssetId = NameHash;

// The hash of a partition's name, such as HashName("base").
using PartitionId = NameHash;

}  // namespace sinew

#endif  // SINEW_PARTITIONS_ASSET_ID_H_
