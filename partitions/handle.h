#ifndef SINEW_PARTITIONS_HANDLE_H_
#define SINEW_PARTITIONS_HANDLE_H_

#include <stdint.h>

namespace sinew {

// Names an asset in one Loader, and is safe to keep while partitions come and go. It follows the
// asset to a surviving copy, and is stale for good once there is none. All zeros is null.
template <typename T>
struct Handle {
  uint32_t slot = 0;
  uint32_t generation = 0;

  friend constexpr bool operator==(Handle, Handle) = default;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_HANDLE_H_
