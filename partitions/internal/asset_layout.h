#ifndef SINEW_PARTITIONS_INTERNAL_ASSET_LAYOUT_H_
#define SINEW_PARTITIONS_INTERNAL_ASSET_LAYOUT_H_

#include <stddef.h>
#include <stdint.h>

// What AssetReader and AssetWriter agree on.
namespace sinew::internal {

// An asset's bytes start on this boundary, so an array is aligned by its offset alone.
inline constexpr size_t kAssetAlignment = 16;

// This many readable bytes follow any asset, so a kernel may load a whole vector at an array's end.
inline constexpr size_t kAssetTailBytes = 64;

// The size of the numbers that make up a T: the unit whose bytes a change of byte order reverses.
template <typename T>
constexpr size_t WordSize() {
  static_assert(__is_trivially_copyable(T) && alignof(T) <= kAssetAlignment);
  if constexpr (!__is_class(T)) {
    return sizeof(T);
  } else if constexpr (requires { typename T::Word; }) {
    return sizeof(typename T::Word);
  } else {
    static_assert(alignof(T) != 8, "Say what the struct is made of: `using Word = uint64_t;`");
    return alignof(T) == 16 ? sizeof(float) : alignof(T);
  }
}

// The same on every target, although some align 64-bit numbers to 4 bytes.
template <typename T>
constexpr size_t ArrayAlignment() {
  return alignof(T) > WordSize<T>() ? alignof(T) : WordSize<T>();
}

}  // namespace sinew::internal

#endif  // SINEW_PARTITIONS_INTERNAL_ASSET_LAYOUT_H_
