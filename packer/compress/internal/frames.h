#ifndef SINEW_PACKER_COMPRESS_INTERNAL_FRAMES_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_FRAMES_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/error_measure.h"

namespace sinew::packer::internal {

// A moment that gets a row.
struct Frame {
  Ticks time = 0;
  // The part of the tolerance that is left for rounding this frame's numbers.
  double share = 0.995;
  // The largest Gap::speed on either side.
  double speed = 0;
  // Whether the way here from the frame before is bent enough to need three probes, not one.
  bool bent = false;
};

// Where to look at the way to a frame, as fractions of it.
Span<const double> Probes(const Frame& frame);
Ticks TimeBetween(Ticks begin, Ticks end, double fraction);

struct FramePlan {
  std::vector<Frame> frames;
  Numbers lowest, highest;  // Over all frames.
};

// What the clip's SampleAllowance() leaves room for.
uint64_t MostFramesToAdd(const ErrorMeasure& measure);

// Takes every key, the tick before every jump, and as many moments between as it takes for
// straight lines through the numbers to follow the source. Gives nothing if those are more than
// MostFramesToAdd().
std::optional<FramePlan> ChooseFrames(const ErrorMeasure& measure, const Chart& chart);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_FRAMES_H_
