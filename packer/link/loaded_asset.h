#ifndef SINEW_PACKER_LINK_LOADED_ASSET_H_
#define SINEW_PACKER_LINK_LOADED_ASSET_H_

#include <cstdint>

#include "sinew/base/containers/span.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/status.h"
#include "sinew/packer/link/aligned_bytes.h"
#include "sinew/partitions/asset_reader.h"
#include "sinew/partitions/asset_type.h"

namespace sinew::packer {

// One asset loaded from its own copy of its bytes, for tools and tests that have no partition. The
// asset can have no references.
//
//   const LoadedAsset<Skeleton> skeleton(bytes);
//   if (skeleton.status().ok()) Use(*skeleton);
template <typename T>
class LoadedAsset {
 public:
  explicit LoadedAsset(Span<const uint8_t> bytes, ByteOrder byte_order = kNativeByteOrder,
                       uint32_t version = ::sinew::internal::VersionOf<T>())
      : bytes_(bytes) {
    AssetReader reader(bytes_, byte_order, version);
    status_ = asset_.Load(reader);
    if (status_.ok()) status_ = reader.Finish();
  }

  // Why the bytes were refused, if they were. The asset must then not be used.
  Status status() const { return status_; }

  const T* get() const { return &asset_; }
  const T* operator->() const { return &asset_; }
  const T& operator*() const { return asset_; }

 private:
  AlignedBytes bytes_;
  T asset_;
  Status status_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_LOADED_ASSET_H_
