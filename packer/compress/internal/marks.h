#ifndef SINEW_PACKER_COMPRESS_INTERNAL_MARKS_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_MARKS_H_

#include <cstdint>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/frames.h"

namespace sinew::packer::internal {

struct Marks {
  std::vector<Ticks> times;
  std::vector<uint32_t> frames;
};

// Finds the runs of evenly spaced frames. Key times that were rounded to floats are never quite
// even, so unless `exact` a frame may play slightly off its time. What that can cost in error comes
// off the frame's share.
Marks ChooseMarks(std::vector<Frame>& frames, bool exact);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_MARKS_H_
