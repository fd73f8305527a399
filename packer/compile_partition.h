#ifndef SINEW_PACKER_COMPILE_PARTITION_H_
#define SINEW_PACKER_COMPILE_PARTITION_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/modules/settings.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct PartitionOptions {
  std::string name = "base";  // One loader can't hold two partitions of one name.
  Settings settings;          // Its `import` is for files, and plays no part.
  ByteOrder byte_order = kNativeByteOrder;
  // The text of a root's sinew.json, if any, whose `import` overrides `settings`. Every asset goes
  // into the one partition, whatever it says, and it can name no file.
  std::string project;
};

// Validates a skeleton, clips and meshes that a program has made, and compiles them into the bytes
// of a partition with no parent, for Loader::Load(). Touches no file.
//
// The assets are named as those of a file are: with the path "hero", they are "hero/skeleton",
// "hero/CLIP" and so on.
std::optional<std::vector<uint8_t>> CompilePartition(const std::string& path,
                                                     const RawSource& source,
                                                     const PartitionOptions& options,
                                                     Diagnostics& diagnostics);

struct SourceInMemory {
  std::string path;
  const RawSource& raw;
};

// The same for any number of sources.
std::optional<std::vector<uint8_t>> CompilePartition(std::span<const SourceInMemory> sources,
                                                     const PartitionOptions& options,
                                                     Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_COMPILE_PARTITION_H_
