#ifndef SINEW_PARTITIONS_ASSET_READER_H_
#define SINEW_PARTITIONS_ASSET_READER_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/io/archive.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/internal/asset_layout.h"
#include "sinew/partitions/reference_list.h"

namespace sinew {

// Gives an asset's Load() what the packer's AssetWriter wrote, in the same order.
//
// The first error sticks. After it, fields are zero, arrays are empty and references are null, so
// read everything, check status(), and only then look at the values:
//
//   Status Curve::Load(AssetReader& reader) {
//     uint32_t count = 0;
//     reader >> count;
//     keys_ = reader.Array<float>(count);
//     return reader.status();
//   }
class AssetReader {
 public:
  // The bytes must be aligned to 16, be followed by 64 readable ones, and outlive the asset. If the
  // order is not this machine's they must also be writable, as arrays are converted where they lie.
  explicit AssetReader(Span<const uint8_t> bytes, ByteOrder byte_order = kNativeByteOrder,
                       uint32_t version = 1, internal::ReferenceResolver resolver = {});

  // The type's kVersion when the bytes were packed. The loader has checked that it is no later than
  // today's, and no earlier than kOldestVersion.
  uint32_t version() const { return version_; }

  // Reads anything that an archive can.
  template <typename T>
  AssetReader& operator>>(T& field) {
    archive_ >> field;
    return *this;
  }

  // The next array, in place and aligned for T. T is a number, or a struct of numbers of one size.
  // At least 64 readable bytes follow it.
  template <typename T>
  Span<const T> Array(uint64_t count) {
    const void* data =
        TakeArray(count, sizeof(T), internal::ArrayAlignment<T>(), internal::WordSize<T>());
    return {static_cast<const T*>(data), data == nullptr ? 0 : static_cast<size_t>(count)};
  }

  // Another asset, in this partition or an ancestor. It has passed its own Load(), and stays loaded
  // for as long as this one.
  template <typename T>
  const T* Reference() {
    constexpr NameHash kType = HashName(T::kTypeName);
    AssetId id;
    archive_ >> id;
    return static_cast<const T*>(Resolve(id, kType));
  }

  template <typename T>
  ReferenceList<T> References(uint64_t count) {
    constexpr NameHash kType = HashName(T::kTypeName);
    const Span<const AssetId> ids = Array<AssetId>(count);
    for (const AssetId id : ids) Resolve(id, kType);
    return archive_.ok() ? ReferenceList<T>(ids, resolver_) : ReferenceList<T>();
  }

  // A reference whose type is not known until now. `type` is the hash of that type's name.
  const void* Resolve(AssetId id, NameHash type);

  Status status() const { return archive_.status(); }

  // Whether there are bytes left and no error, for an asset that ends in optional parts.
  bool has_more() const { return archive_.ok() && archive_.remaining() != 0; }

  // As status(), but bytes left unread are an error too. For whoever calls Load().
  Status Finish() const;

 private:
  const void* TakeArray(uint64_t count, size_t element_size, size_t alignment, size_t word_size);

  const uint8_t* bytes_;
  uint32_t version_;
  internal::ReferenceResolver resolver_;
  InputArchive archive_;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_ASSET_READER_H_
