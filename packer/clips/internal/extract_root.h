#ifndef SINEW_PACKER_CLIPS_INTERNAL_EXTRACT_ROOT_H_
#define SINEW_PACKER_CLIPS_INTERNAL_EXTRACT_ROOT_H_

#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/root_path.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// Takes the motion of `joint` out of its tracks, and gives it as a path. The changed clip, carried
// along that path, is the clip as it was.
RootPath ExtractRoot(RawAnimation& clip, const Rig& rig, const Mention& joint, const RootPlan& plan,
                     ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_EXTRACT_ROOT_H_
