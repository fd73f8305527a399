#ifndef SINEW_PACKER_LINK_ASSET_WRITER_H_
#define SINEW_PACKER_LINK_ASSET_WRITER_H_

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/io/archive.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/io/stream.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/internal/asset_layout.h"

namespace sinew::packer {

// Writes an asset's bytes, in the order in which its Load() will ask an AssetReader for them.
class AssetWriter {
 public:
  explicit AssetWriter(ByteOrder byte_order);

  // Writes anything that an archive can.
  template <typename T>
  AssetWriter& operator<<(const T& field) {
    archive_ << field;
    return *this;
  }

  // Writes the elements of a span, vector or array, but not their count. They are numbers, or
  // structs of numbers of one size.
  template <typename Elements>
  void Array(const Elements& elements) {
    using T = std::remove_cvref_t<decltype(*std::data(elements))>;
    PutArray(std::data(elements), std::size(elements) * sizeof(T),
             sinew::internal::ArrayAlignment<T>(), sinew::internal::WordSize<T>());
  }

  // What these name must also be among the references that the asset declares to the linker.
  void Reference(AssetId id) { archive_ << id; }
  void References(Span<const AssetId> ids) { Array(ids); }

  // Saves time if about this many bytes will be written in all.
  void Reserve(size_t size) { sink_.bytes.reserve(size); }

  // How many bytes have been written.
  size_t size() const { return sink_.bytes.size(); }

  // Gives up the bytes.
  std::vector<uint8_t> Finish() { return std::move(sink_.bytes); }

 private:
  struct Sink final : Stream {
    Status Write(const void* data, size_t size) override;
    std::vector<uint8_t> bytes;
  };

  void PutArray(const void* data, size_t size, size_t alignment, size_t word_size);

  ByteOrder byte_order_;
  Sink sink_;
  OutputArchive archive_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_ASSET_WRITER_H_
