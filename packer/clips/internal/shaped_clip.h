#ifndef SINEW_PACKER_CLIPS_INTERNAL_SHAPED_CLIP_H_
#define SINEW_PACKER_CLIPS_INTERNAL_SHAPED_CLIP_H_

#include <optional>

#include "sinew/base/ticks.h"
#include "sinew/packer/clips/internal/clip_errors.h"
#include "sinew/packer/clips/internal/clip_plan.h"
#include "sinew/packer/clips/internal/root_path.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// A take's poses after a plan: mirrored, rid of root motion, sliced and closed, in that order.
class ShapedClip {
 public:
  // The take must be valid, and outlive this. It is only copied if the plan changes it.
  ShapedClip(const RawAnimation& take, const Rig& rig, const ClipPlan& plan, ClipErrors& errors);

  const RawAnimation& clip() const { return cut_ ? *cut_ : whole(); }
  // Before it is sliced and closed.
  const RawAnimation& whole() const { return whole_ ? *whole_ : take_; }
  // What was taken out of a joint, within the slice.
  const RootPath& root() const { return root_; }

 private:
  const RawAnimation& take_;
  std::optional<RawAnimation> whole_, cut_;
  RootPath root_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_SHAPED_CLIP_H_
