// Where a humanoid's feet are when it stands. Heights are those of SoleHeight().

#ifndef SINEW_PACKER_RETARGET_FLOOR_H_
#define SINEW_PACKER_RETARGET_FLOOR_H_

#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/humanoid/humanoid.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/retarget/stance.h"

namespace sinew::packer::retarget {

struct Floor {
  float height = 0;
  // How far from it a foot may be, and still be taken to stand on it.
  float slack_above = 0, slack_below = 0;
  // It is a capture's, and level, so any slope or bump in it is the capture's error.
  bool drifts = false;
};

struct Walker {
  const RawSkeleton& skeleton;
  const Humanoid& body;
  const Stance& flat;  // A pose with its feet flat.
};

// From the rest pose if that stands on y = 0, and otherwise from the clip, which may be null.
Floor GuessFloor(const Walker& walker, const internal::SourceClip* clip);

// For each time, how far a floor that drifts is above its `height`.
std::vector<float> Drift(const Walker& walker, const Floor& floor, const internal::SourceClip& clip,
                         const std::vector<Ticks>& times);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_FLOOR_H_
