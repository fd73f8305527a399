#ifndef SINEW_PACKER_EXPORT_INTERNAL_FRAMES_H_
#define SINEW_PACKER_EXPORT_INTERNAL_FRAMES_H_

#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/pose.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew::packer::exporting {

// Plays a clip through the runtime's jobs. An additive one is added to the rest pose.
class Player {
 public:
  Player(const Skeleton& skeleton, const Animation& clip);

  Status Seek(Ticks time);
  ConstPose pose() const { return {skeleton_.pose_shape(), memory_}; }

 private:
  const Skeleton& skeleton_;
  const Animation& clip_;
  std::vector<PoseStorage> memory_, delta_memory_;
};

struct Frames {
  std::vector<Ticks> times;  // From 0 to the clip's duration.
  bool steps = false;        // Whether each holds until the next.
};

// The packed clip's own frames. If it only jumps from pose to pose, they are those that start a
// hold. `error` is how far compression has moved a joint, in metres.
Status FindFrames(const Skeleton& skeleton, const Animation& clip, double error, Frames* frames);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_FRAMES_H_
