#ifndef SINEW_PACKER_RETARGET_BAKE_H_
#define SINEW_PACKER_RETARGET_BAKE_H_

#include "sinew/animation/assets/retargeter.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/retarget/match.h"

namespace sinew::packer::retarget {

// A clip of the source as a clip of the target: the poses of the match's retargeter, once the
// drift of a capture's floor is taken out.
RawAnimation Bake(const RawAnimation& clip, const Match& match, const Retargeter& retargeter);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_BAKE_H_
