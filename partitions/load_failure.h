#ifndef SINEW_PARTITIONS_LOAD_FAILURE_H_
#define SINEW_PARTITIONS_LOAD_FAILURE_H_

#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/asset_type.h"

namespace sinew {

// What a Status can't say: which part of a partition was refused.
struct LoadFailure {
  char type[kTypeNameSize] = {};  // The type that is unknown, or the asset's. Else empty.
  AssetId asset = 0;              // 0 if no one asset is at fault.
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_LOAD_FAILURE_H_
