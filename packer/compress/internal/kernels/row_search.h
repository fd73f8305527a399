#ifndef SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_ROW_SEARCH_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_ROW_SEARCH_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/simd/dispatch.h"
#include "sinew/packer/compress/internal/kernels/joint.h"

namespace sinew::internal {

// The source's matrix. Far from the origin one float is too coarse for its position.
struct SourceMatrix {
  Float3 axes[3], origin, origin_remainder;
};

// A component if it has a step, or else what the decoder gets.
struct StoredNumber {
  float value = 0;
  float step = 0;
};

// Finds the coarsest scale for one row at which every joint stays within its tolerance. Whether a
// scale does is partly luck, so each lane tries one, with the decoder's own arithmetic.
struct RowSearch {
  static constexpr int kEmptyRow = -1;  // The code before all others: every integer is zero.
  static constexpr int kNoRow = -2;
  static constexpr size_t kScratchPerJoint = 24;

  Span<const EncoderJoint> joints;  // Parents first.
  const SourceMatrix* source = nullptr;
  float share = 1;  // Of each tolerance.

  // These have nine entries for each joint.
  const StoredNumber* stored = nullptr;
  const Batch* targets = nullptr;  // The source's numbers.
  const Effect* effects = nullptr;
  size_t frame = 0;  // In the batch.

  int first_code = kEmptyRow;
  int last_code = 0;
  bool checks = true;  // Without checks, the first code is taken.
  Batch* scratch = nullptr;

  // These have one entry for each component of a joint, in order.
  const float* predictions = nullptr;  // What the coarser rows add up to, in steps.
  Span<int32_t> integers;              // Out.
};

// Gives the first scale code that holds, or kNoRow.
SINEW_KERNEL(SearchRow, int(const RowSearch& search));

}  // namespace sinew::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_ROW_SEARCH_H_
