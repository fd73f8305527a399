#ifndef SINEW_PACKER_COMPRESS_COMPRESS_H_
#define SINEW_PACKER_COMPRESS_COMPRESS_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// How far a packed clip may stray from its source. docs/compression.md defines the error.
struct Precision {
  double distance = 0.0001;  // In metres of model space.
  double value = 0.001;      // For float and weight channels, in their own units.

  // By joint name: a distance of its own, tighter or looser.
  std::map<std::string, double> joint_distance;
  // By joint name: how far from it the error is measured, in metres, if farther than 3 cm.
  std::map<std::string, double> joint_reach;
};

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
