#ifndef SINEW_TESTS_PARTITIONS_TEST_PARTITIONS_H_
#define SINEW_TESTS_PARTITIONS_TEST_PARTITIONS_H_

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "sinew/base/hash/checksum.h"
#include "sinew/base/io/stream.h"
#include "sinew/packer/link/partition_writer.h"

namespace sinew::testing {

inline constexpr ByteOrder kForeignByteOrder =
    kNativeByteOrder == ByteOrder::kLittle ? ByteOrder::kBig : ByteOrder::kLittle;

inline packer::PackedPartition MakePartition(const std::string& name, const std::string& parent,
                                             const std::vector<packer::CompiledAsset>& assets,
                                             ByteOrder order = kNativeByteOrder) {
  packer::PartitionContents contents = {name, parent};
  for (const packer::CompiledAsset& asset : assets) contents.assets.push_back(&asset);
  return packer::WritePartition(contents, order);
}

inline PartitionInfo InfoOf(const packer::PackedPartition& partition) {
  return {.id = HashName(partition.name),
          .parent = partition.parent.empty() ? kNoPartition : HashName(partition.parent),
          .size = partition.file.bytes.size(),
          .checksum = partition.file.checksum,
          .types = partition.types};
}

// Gives a file in this machine's byte order a right checksum, whatever was done to it.
inline void Reseal(std::vector<uint8_t>& file) {
  const uint64_t checksum = Checksum(file.data() + 16, file.size() - 16);
  __builtin_memcpy(file.data() + 8, &checksum, sizeof(checksum));
}

// Counts its reads, gives at most `chunk` bytes in each, and can fail one.
class ScriptedStream final : public Stream {
 public:
  explicit ScriptedStream(Span<const uint8_t> bytes, size_t chunk = SIZE_MAX, int failing_read = 0)
      : bytes_(bytes), chunk_(chunk), failing_read_(failing_read) {}

  Status Read(void* buffer, size_t size, size_t* count) override {
    *count = 0;
    if (++reads_ == failing_read_) return {StatusCode::kIoError, "the disc is scratched"};
    *count = std::min({size, chunk_, bytes_.size()});
    std::copy_n(bytes_.data(), *count, static_cast<uint8_t*>(buffer));
    bytes_ = bytes_.subspan(*count);
    return {};
  }

  int reads() const { return reads_; }

 private:
  Span<const uint8_t> bytes_;
  size_t chunk_;
  int failing_read_;
  int reads_ = 0;
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PARTITIONS_TEST_PARTITIONS_H_
