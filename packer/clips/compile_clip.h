#ifndef SINEW_PACKER_CLIPS_COMPILE_CLIP_H_
#define SINEW_PACKER_CLIPS_COMPILE_CLIP_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/link/notes.h"
#include "sinew/packer/modules/clip_keys.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// A source's clip, and the keys that make another of it.
struct ClipOrder {
  const RawSkeleton& skeleton;
  const RawAnimation& take;
  const std::vector<ClipKeys>& steps;  // As Settings::clip_steps.
};

// The bytes of an `animation` asset. `reference` is the clip that `additive.clip` names, or null.
// The notes get the clip's figures, and exports "channels", "events", "windows" and "traits".
std::optional<std::vector<uint8_t>> CompileClip(const ClipOrder& order, const ClipOrder* reference,
                                                const Precision& precision, ByteOrder byte_order,
                                                Notes& notes, Diagnostics& diagnostics);

// How a clip goes to another skeleton, once its keys have shaped it.
struct ClipTransfer {
  const RawSkeleton& skeleton;
  std::function<RawAnimation(const RawAnimation&)> convert;
  double scale;  // For its root motion.
};

// As CompileClip(), but on the transfer's skeleton. The clip must not be additive.
std::optional<std::vector<uint8_t>> CompileTransferredClip(const ClipOrder& order,
                                                           const ClipTransfer& transfer,
                                                           const Precision& precision,
                                                           ByteOrder byte_order, Notes& notes,
                                                           Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLIPS_COMPILE_CLIP_H_
