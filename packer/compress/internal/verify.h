#ifndef SINEW_PACKER_COMPRESS_INTERNAL_VERIFY_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_VERIFY_H_

#include <cstddef>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/frames.h"

namespace sinew::packer::internal {

struct Verdict {
  // The largest errors found where the full precision is owed.
  double distance = 0;  // In metres.
  double value = 0;

  std::vector<size_t> failed_frames;  // Those at or beside a broken bound, each once, in order.
  // Where the bound is broken by most, if anywhere: a joint, or past the joints a value.
  size_t worst_subject = 0;
  Ticks worst_time = 0;
  double worst_excess = 0;  // The error there, over what is allowed.
};

// Plays the clip through the runtime's own jobs, at every frame and between them, and holds it
// against the source. The skeleton is the measure's rig.
Verdict Verify(const Animation& animation, const Skeleton& skeleton, const ErrorMeasure& measure,
               const std::vector<Frame>& frames);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_VERIFY_H_
