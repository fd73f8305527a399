#ifndef SINEW_PARTITIONS_ASSET_TYPE_H_
#define SINEW_PARTITIONS_ASSET_TYPE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/hash/name.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {

inline constexpr size_t kTypeNameSize = 32;  // With the zero that ends it.

// All that the loader knows of a kind of asset. Use kAssetType<T> to get one.
struct AssetType {
  const char* name;
  NameHash id;
  uint32_t version;         // What the packer writes.
  uint32_t oldest_version;  // `load` reads every version from this one on.
  uint32_t view_size;
  // Makes the asset in `view`, which has `view_size` bytes and is aligned to 16.
  Status (*load)(void* view, AssetReader& reader);
  NameHash family;  // That of a base class by which it can also be found, or else `id` again.

  SINEW_ALWAYS_INLINE constexpr bool Is(NameHash type) const {
    return type == id || type == family;
  }
};

namespace internal {

template <typename T>
Status LoadView(void* view, AssetReader& reader) {
  return Construct<T>(view)->Load(reader);
}

template <typename T>
constexpr uint32_t VersionOf() {
  if constexpr (requires { T::kVersion; }) return T::kVersion;
  return 1;
}

template <typename T>
constexpr AssetType DescribeType() {
  static_assert(sizeof(T::kTypeName) <= kTypeNameSize && alignof(T) <= kAssetAlignment);
  static_assert(kIsTriviallyCopyable<T>, "An asset is a view: it owns nothing.");
  constexpr uint32_t kVersion = VersionOf<T>();
  uint32_t oldest = kVersion;
  if constexpr (requires { T::kOldestVersion; }) {
    static_assert(T::kOldestVersion <= kVersion);
    oldest = T::kOldestVersion;
  }
  NameHash family = HashName(T::kTypeName);
  if constexpr (requires { typename T::Family; }) family = HashName(T::Family::kTypeName);
  return {T::kTypeName, HashName(T::kTypeName), kVersion, oldest, sizeof(T), LoadView<T>, family};
}

}  // namespace internal

// An asset class is a small view of a partition's bytes, and is never destroyed. It has:
//
//   static constexpr char kTypeName[] = "curve";
//   Status Load(AssetReader& reader);  // Checks every size and index.
//
// It may have:
//
//   static constexpr uint32_t kVersion = 3;        // Of its bytes. Otherwise 1.
//   static constexpr uint32_t kOldestVersion = 2;  // That Load() can read. Otherwise kVersion.
//   using Family = Shape;                          // Its first base, with its own kTypeName.
template <typename T>
inline constexpr AssetType kAssetType = internal::DescribeType<T>();

}  // namespace sinew

#endif  // SINEW_PARTITIONS_ASSET_TYPE_H_
