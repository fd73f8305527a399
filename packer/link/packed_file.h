#ifndef SINEW_PACKER_LINK_PACKED_FILE_H_
#define SINEW_PACKER_LINK_PACKED_FILE_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/partitions/internal/file_format.h"

namespace sinew::packer {

// One file of the output, in memory.
struct PackedFile {
  std::string name;
  uint64_t checksum = 0;
  std::vector<uint8_t> bytes;
};

// Writes a file: its header, then whatever is given to body().
class PackedFileWriter {
 public:
  PackedFileWriter(sinew::internal::FileKind kind, ByteOrder byte_order);

  AssetWriter& body() { return writer_; }

  // Fills in the header's size and checksum.
  PackedFile Finish();

 private:
  sinew::internal::FileHeader header_;
  AssetWriter writer_;
};

std::string PackedFileName(sinew::internal::FileKind kind, uint64_t checksum);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_PACKED_FILE_H_
