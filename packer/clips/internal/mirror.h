#ifndef SINEW_PACKER_CLIPS_INTERNAL_MIRROR_H_
#define SINEW_PACKER_CLIPS_INTERNAL_MIRROR_H_

#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// Each joint then leaves its rest as its partner did, seen in the plane x = 0.
void MirrorClip(RawAnimation& clip, const Rig& rig, const ClipPlan& plan, ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_MIRROR_H_
