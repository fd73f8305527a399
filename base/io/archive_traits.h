#ifndef SINEW_BASE_IO_ARCHIVE_TRAITS_H_
#define SINEW_BASE_IO_ARCHIVE_TRAITS_H_

#include <stdint.h>

#include "sinew/base/hash/name.h"

namespace sinew {

// How archives mark each object of a type. A type declares either or both of
//
//   static constexpr char kArchiveTag[] = "door";   // None by default.
//   static constexpr uint32_t kArchiveVersion = 2;  // 1 by default.
//
// For a type that you cannot change, specialise kArchiveTagOf and kArchiveVersionOf instead.

// As a version: store none. It saves four bytes an object, but the layout can never change.
inline constexpr uint32_t kUnversioned = 0;

inline constexpr NameHash kUntagged = 0;

template <typename T>
inline constexpr uint32_t kArchiveVersionOf = [] {
  if constexpr (requires { T::kArchiveVersion; }) return uint32_t{T::kArchiveVersion};
  return uint32_t{1};
}();

template <typename T>
inline constexpr NameHash kArchiveTagOf = [] {
  if constexpr (requires { T::kArchiveTag; }) return HashName(T::kArchiveTag);
  return kUntagged;
}();

namespace internal {

// A type that is stored as it lies in memory, apart from byte order. Any bits make a valid one,
// which is not so for bool, nor for an enum without a fixed underlying type.
template <typename T>
concept ArchiveWord = !__is_class(T) && !__is_union(T) && !__is_same(T, bool) && sizeof(T) <= 8 &&
                      (__is_enum(T) ? requires { T{0}; } : requires(T word) { word * word; });

}  // namespace internal
}  // namespace sinew

#endif  // SINEW_BASE_IO_ARCHIVE_TRAITS_H_
