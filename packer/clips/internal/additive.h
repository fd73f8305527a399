#ifndef SINEW_PACKER_CLIPS_INTERNAL_ADDITIVE_H_
#define SINEW_PACKER_CLIPS_INTERNAL_ADDITIVE_H_

#include <optional>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::internal {

// Compresses the clip's difference from `reference`. Added to that pose, it gives back the clip
// within the rig's precision, and the error is measured that way.
std::optional<CompressedAnimation> CompressAdditive(const RawAnimation& clip, const Rig& rig,
                                                    const LocalPose& reference, const Place& place,
                                                    ByteOrder byte_order, ClipErrors& errors);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_ADDITIVE_H_
