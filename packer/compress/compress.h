#ifndef SINEW_PACKER_COMPRESS_COMPRESS_H_
#define SINEW_PACKER_COMPRESS_COMPRESS_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/compress/precision.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

struct CompressedAnimation {
  std::vector<uint8_t> bytes;  // An `animation` asset.
  double duration = 0;         // In seconds.
  double error = 0;            // The largest found through the runtime's decoder, in metres.
};

// Validates the clip and compresses it. The same input gives the same bytes on every machine.
std::optional<CompressedAnimation> Compress(const RawAnimation& animation,
                                            const RawSkeleton& skeleton, const Precision& precision,
                                            ByteOrder byte_order, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_COMPRESS_COMPRESS_H_
