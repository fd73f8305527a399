#ifndef SINEW_PACKER_CLIPS_INTERNAL_VERIFY_ADDITIVE_H_
#define SINEW_PACKER_CLIPS_INTERNAL_VERIFY_ADDITIVE_H_

#include <cstdint>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/rig.h"

namespace sinew::packer::internal {

struct AdditiveVerdict {
  double distance = 0;  // The error of docs/compression.md, in metres.
  // The worst errors, as multiples of what is allowed.
  double joint_excess = 0, value_excess = 0;
};

// Adds a compressed difference to its reference pose with the runtime's jobs, and compares the
// result with the measure's source.
AdditiveVerdict VerifyAdditive(const std::vector<uint8_t>& delta, ByteOrder byte_order,
                               const LocalPose& reference, const ErrorMeasure& measure);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_VERIFY_ADDITIVE_H_
