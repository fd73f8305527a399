#ifndef SINEW_PACKER_LINK_ALIGNED_BYTES_H_
#define SINEW_PACKER_LINK_ALIGNED_BYTES_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "sinew/base/containers/span.h"
#include "sinew/partitions/internal/asset_layout.h"

namespace sinew::packer {

// A copy of some bytes, aligned and padded as an asset's are in a loaded partition. They keep their
// address when this is moved.
class AlignedBytes {
 public:
  explicit AlignedBytes(Span<const uint8_t> bytes)
      : blocks_(std::make_unique<Block[]>(BlocksFor(bytes.size()))), size_(bytes.size()) {
    std::copy(bytes.begin(), bytes.end(), data());
  }

  uint8_t* data() const { return reinterpret_cast<uint8_t*>(blocks_.get()); }
  size_t size() const { return size_; }

 private:
  struct alignas(sinew::internal::kAssetAlignment) Block {
    uint8_t bytes[sinew::internal::kAssetAlignment];
  };

  static size_t BlocksFor(size_t size) {
    return (size + sinew::internal::kAssetTailBytes + sizeof(Block) - 1) / sizeof(Block);
  }

  std::unique_ptr<Block[]> blocks_;
  size_t size_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_ALIGNED_BYTES_H_
