#ifndef SINEW_PACKER_CLIPS_INTERNAL_THRESHOLDS_H_
#define SINEW_PACKER_CLIPS_INTERNAL_THRESHOLDS_H_

#include <vector>

#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// An event for each stretch in which the channel is above the value. A user channel hides a channel
// of the clip with the same name.
std::vector<PlannedEvent> FindStretches(const Threshold& threshold, const RawAnimation& clip,
                                        const Rig& rig, const std::vector<UserChannel>& channels,
                                        bool loops, ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_THRESHOLDS_H_
