#ifndef SINEW_ANIMATION_JOBS_SYNC_JOB_H_
#define SINEW_ANIMATION_JOBS_SYNC_JOB_H_

#include <stdint.h>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/playhead.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

struct SyncedClip {
  const Animation* animation = nullptr;
  float weight = 1;  // From 0 to 1,000,000.
};

// Keeps clips in step, so that all pass their sync points together. A clip with none is stretched
// over a whole cycle. The pace is such that the blend's root motion has the blended speed.
struct SyncJob {
  Span<const SyncedClip> clips;
  Ticks step = 0;  // Up to 18 days either way. It may span up to 65,536 segments.

  Phase* phase = nullptr;  // In and out.
  // Out: each clip's Playhead::time at the new phase, which runs on through the laps. Put playheads
  // there with a step of 0, and from then on step a PlayJob by the difference.
  Span<Ticks> times;

  // Starts afresh, as a blend does: where the heaviest clip is at its time 0. Otherwise a new Phase
  // is at each clip's first sync point.
  bool restarts = false;

  // Out: the same times, each within its clip, for SampleJob. This or `times` may be empty.
  Span<Ticks> sample_times;

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_SYNC_JOB_H_
