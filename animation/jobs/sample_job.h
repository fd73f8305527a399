#ifndef SINEW_ANIMATION_JOBS_SAMPLE_JOB_H_
#define SINEW_ANIMATION_JOBS_SAMPLE_JOB_H_

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/pose.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// Makes the local pose of a clip at one time. It keeps no state: any order of times costs the same.
struct SampleJob {
  const Animation* animation = nullptr;
  Ticks time = 0;  // From the clip's start. Clamped to the clip.

  // Fills whatever the clip does not key: usually the skeleton's rest_pose(). It may be the output
  // itself, to play a clip over a pose that is already there. An additive clip uses identity.
  ConstPose rest;

  Pose output;  // Out. Both poses have the clip's channels.

  // Leaves the output alone if it fails.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_SAMPLE_JOB_H_
