#ifndef SINEW_PARTITIONS_TYPE_REGISTRY_H_
#define SINEW_PARTITIONS_TYPE_REGISTRY_H_

#include <stddef.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_type.h"

namespace sinew {

// The runtime half of a module: the asset types that it adds.
using RuntimeModule = Span<const AssetType* const>;

// The asset types that a game can load. A game links the code of only those that it adds.
class TypeRegistry {
 public:
  static constexpr size_t kCapacity = 64;

  // Each fails if a name is taken or the registry is full. A type must outlive the registry.
  Status Add(const AssetType& type);
  Status Add(RuntimeModule module);

  // By the hash of the type's name. Null if there is none.
  const AssetType* Find(NameHash id) const;

 private:
  const AssetType* types_[kCapacity] = {};
  size_t count_ = 0;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_TYPE_REGISTRY_H_
