#ifndef SINEW_PACKER_COMPRESS_INTERNAL_GAPS_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_GAPS_H_

#include <functional>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/error_measure.h"

namespace sinew::packer::internal {

// The time from one of the source's keys to the next, or to the tick before it if the pose jumps
// there. Distances are as ErrorMeasure::Compare() gives them.
struct Gap {
  Ticks begin = 0, end = 0;
  Posture last;  // The source at `end`.
  bool ends_in_jump = false;
  double speed = 0;  // The largest distance covered, for each tick.

  // The keys are so close that they are frames, not a curve. The pose between them may stray by
  // twice the tolerance and an eighth of `nearby_motion`.
  bool baked = false;
  // The most that each joint and value moves in this gap and the baked ones on either side.
  std::vector<double> nearby_motion;
};

// Visits the gaps in order, until `goes_on` says no.
void ForEachGap(
    const ErrorMeasure& measure, const std::function<void(const Gap&)>& visit,
    const std::function<bool()>& goes_on = [] { return true; });

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_GAPS_H_
