#ifndef SINEW_PACKER_COMPRESS_INTERNAL_QUANTIZE_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_QUANTIZE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/components.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/frame_batch.h"
#include "sinew/packer/compress/internal/frames.h"

namespace sinew::packer::internal {

// A row for each frame, with an integer for each of a ComponentPlan's components.
struct Rows {
  size_t count() const { return scale_codes.size(); }
  int32_t* operator[](size_t frame) { return integers.data() + frame * width; }
  const int32_t* operator[](size_t frame) const { return integers.data() + frame * width; }

  size_t width = 0;
  std::vector<uint8_t> scale_codes;
  std::vector<int32_t> integers;
};

// Rounds coarse frames first, so that each row holds what the decoder's own prediction misses, and
// a frame's error is that of its row alone. Gives nothing if some frame cannot be held within its
// share of the tolerance; without `checks` it doesn't look.
std::optional<Rows> Quantize(const ErrorMeasure& measure, const Chart& chart,
                             const std::vector<Frame>& frames, const ComponentPlan& plan,
                             bool checks, FrameBatch& batch);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_QUANTIZE_H_
