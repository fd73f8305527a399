#ifndef SINEW_ANIMATION_JOBS_INERTIALIZE_JOB_H_
#define SINEW_ANIMATION_JOBS_INERTIALIZE_JOB_H_

#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

// Hides a cut from one motion to another, with no jump in position or velocity, and without
// playing the old motion on. The last pose shown coasts to a stop while the new one fades in.
struct InertializeJob {
  // The last two poses shown before the cut. They may be results of this job.
  ConstPose before_last, last;
  Ticks gap = 0;         // From one to the other. With 0, `last` is taken to be at rest.
  Ticks since_last = 0;  // From `last` to now.

  Ticks since_cut = 0;  // From the cut to now.
  Ticks duration = 0;   // From the cut until only the new motion shows.

  Pose pose;  // In: the new motion. Out: what to show.

  // Optional: for each channel, the share of `duration` that it takes, from 0 to 1. With 0 it is
  // left alone, so a mask limits the job to its joints.
  Span<const float> channel_shares;

  // No time may be negative. Leaves the pose alone if it fails.
  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_INERTIALIZE_JOB_H_
