#ifndef SINEW_PACKER_CLIPS_INTERNAL_FEET_H_
#define SINEW_PACKER_CLIPS_INTERNAL_FEET_H_

// What a clip's feet tell of the ground. `root` is any motion that the tracks leave to the actor.

#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/root_path.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// The level velocity, in the actor's space, that would hold the planted feet still.
Double3 MeasureVelocity(const RawAnimation& clip, const Rig& rig, const std::vector<Mention>& feet,
                        const RootPath& root, ClipErrors& errors);

// When the feet are set down, in the order of the cycle from the first foot's first time.
std::vector<Ticks> FindFootfalls(const RawAnimation& clip, const Rig& rig,
                                 const std::vector<Mention>& feet, const RootPath& root, bool loops,
                                 ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_FEET_H_
