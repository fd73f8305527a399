#ifndef SINEW_PACKER_ASSETS_SKELETON_COMPILER_H_
#define SINEW_PACKER_ASSETS_SKELETON_COMPILER_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Validates the skeleton and gives the bytes of a `skeleton` asset, with its joints in this order.
std::optional<std::vector<uint8_t>> CompileSkeleton(const RawSkeleton& skeleton,
                                                    ByteOrder byte_order, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_ASSETS_SKELETON_COMPILER_H_
