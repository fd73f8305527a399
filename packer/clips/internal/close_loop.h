#ifndef SINEW_PACKER_CLIPS_INTERNAL_CLOSE_LOOP_H_
#define SINEW_PACKER_CLIPS_INTERNAL_CLOSE_LOOP_H_

#include <span>

#include "sinew/base/ticks.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// Makes each track end as it starts, by easing in the difference over the last `window` ticks.
// Steps are left alone. Tracks that had the same key times still do if `keep_in_step`.
void CloseLoop(std::span<RawTrack> tracks, Ticks duration, Ticks window, bool keep_in_step);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_CLOSE_LOOP_H_
