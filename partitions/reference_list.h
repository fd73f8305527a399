#ifndef SINEW_PARTITIONS_REFERENCE_LIST_H_
#define SINEW_PARTITIONS_REFERENCE_LIST_H_

#include <stddef.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"

namespace sinew {
namespace internal {

// Finds the loaded asset that a reference names, if it has the type.
struct ReferenceResolver {
  Status (*resolve)(const void* scope, AssetId id, NameHash type, const void** asset) = nullptr;
  const void* scope = nullptr;
};

}  // namespace internal

// Any number of references, in a view of fixed size. All were checked when they were read. Each
// access is a hash lookup, so take the pointer outside an inner loop.
template <typename T>
class ReferenceList {
 public:
  constexpr ReferenceList() = default;

  size_t size() const { return ids_.size(); }
  bool empty() const { return ids_.empty(); }
  Span<const AssetId> ids() const { return ids_; }

  // Never null.
  const T* operator[](size_t index) const {
    constexpr NameHash kType = HashName(T::kTypeName);
    const void* asset = nullptr;
    static_cast<void>(resolver_.resolve(resolver_.scope, ids_[index], kType, &asset));
    return static_cast<const T*>(asset);
  }

 private:
  friend class AssetReader;

  ReferenceList(Span<const AssetId> ids, internal::ReferenceResolver resolver)
      : ids_(ids), resolver_(resolver) {}

  Span<const AssetId> ids_;
  internal::ReferenceResolver resolver_;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_REFERENCE_LIST_H_
