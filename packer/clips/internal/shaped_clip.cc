#include "sinew/packer/clips/internal/shaped_clip.h"

#include "sinew/packer/clips/internal/close_loop.h"
#include "sinew/packer/clips/internal/extract_root.h"
#include "sinew/packer/clips/internal/mirror.h"
#include "sinew/packer/clips/internal/track_keys.h"

namespace sinew::packer::internal {

ShapedClip::ShapedClip(const RawAnimation& take, const Rig& rig, const ClipPlan& plan,
                       ClipErrors& errors)
    : take_(take) {
  if (plan.mirror) MirrorClip(whole_.emplace(take), rig, plan, errors);
  if (plan.root && plan.root->joint && !errors.any()) {
    // From the whole take, so that slices which follow each other add up to it.
    RawAnimation& clip = whole_ ? *whole_ : whole_.emplace(take);
    root_ = SlicePath(ExtractRoot(clip, rig, *plan.root->joint, *plan.root, errors), plan.begin,
                      plan.end);
  }
  const bool is_slice = plan.duration() != DurationOf(take);
  if (errors.any() || (!is_slice && plan.closing == 0)) return;

  RawAnimation& cut = cut_.emplace(whole());
  cut.least_duration = TicksToSeconds(plan.duration());
  if (is_slice) {
    for (RawTrack& track : cut.tracks) SliceTrack(track, plan.begin, plan.end);
  }
  CloseLoop(cut.tracks, plan.duration(), plan.closing, /*keep_in_step=*/false);
}

}  // namespace sinew::packer::internal
