#ifndef SINEW_PACKER_CLIPS_INTERNAL_CLIP_EXTRAS_H_
#define SINEW_PACKER_CLIPS_INTERNAL_CLIP_EXTRAS_H_

#include <cstdint>
#include <vector>

#include "sinew/animation/wrap.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/root_path.h"

namespace sinew::packer::internal {

// All that a clip holds besides its poses. Times are from the clip's start.
struct ClipExtras {
  Ticks duration = 0;
  Wrap wrap = Wrap::kClamp;
  bool is_additive = false;
  std::vector<Ticks> sync_points;  // Within the clip, in the order of the cycle.
  RootPath root;
  std::vector<PlannedEvent> events;
  std::vector<UserChannel> user_channels;
};

// The compressed poses, followed by those sections of clip_sections.h that have something to say.
std::vector<uint8_t> WithSections(const std::vector<uint8_t>& poses, const ClipExtras& extras,
                                  ByteOrder byte_order);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_CLIP_EXTRAS_H_
