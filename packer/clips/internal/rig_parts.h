#ifndef SINEW_PACKER_CLIPS_INTERNAL_RIG_PARTS_H_
#define SINEW_PACKER_CLIPS_INTERNAL_RIG_PARTS_H_

// Finding a rig's joints, and the parts of a pose that tracks key.

#include <cstddef>
#include <optional>

#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// Reports a name that is no joint's.
std::optional<size_t> FindJoint(const Rig& rig, const Mention& joint, ClipErrors& errors);

// `channel` is an index into the rig's order, and has that property.
KeyValue PartOf(const LocalPose& pose, const Rig& rig, int channel, Property property);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_RIG_PARTS_H_
