#ifndef SINEW_PACKER_CLIPS_INTERNAL_REFERENCE_POSE_H_
#define SINEW_PACKER_CLIPS_INTERNAL_REFERENCE_POSE_H_

#include <optional>

#include "sinew/packer/clips/compile_clip.h"
#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/shaped_clip.h"
#include "sinew/packer/compress/internal/rig.h"

namespace sinew::packer::internal {

// The pose that an additive clip is the difference from. `other` is the clip that it names, if any.
std::optional<LocalPose> ReferencePose(const AdditivePlan& additive, const ClipPlan& plan,
                                       const ShapedClip& own, const Rig& rig,
                                       const ClipOrder* other, ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_REFERENCE_POSE_H_
