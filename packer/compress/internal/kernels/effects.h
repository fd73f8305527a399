#ifndef SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_EFFECTS_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_EFFECTS_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/simd/dispatch.h"
#include "sinew/packer/compress/internal/kernels/joint.h"

namespace sinew::internal {

// Numbers are rounded from the root outward, and each may make up for those before it: an elbow
// puts the hand back where a rounded shoulder moved it from. This works out how, for a batch of
// frames. It is the backward pass of a least-squares solve over the tree, so it takes linear time.
struct EffectsJob {
  static constexpr size_t kScratchPerJoint = 50;

  Span<const EncoderJoint> joints;  // Parents first.
  size_t frame_count = 0;
  Batch* scratch = nullptr;

  // These have nine entries for each joint.
  const Batch* numbers = nullptr;
  const uint8_t* adjustable = nullptr;  // Whether the number may make up for others.
  Effect* effects = nullptr;            // Out.
};

SINEW_KERNEL(FindEffects, void(const EffectsJob& job));

}  // namespace sinew::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_EFFECTS_H_
