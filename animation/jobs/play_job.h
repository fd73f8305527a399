#ifndef SINEW_ANIMATION_JOBS_PLAY_JOB_H_
#define SINEW_ANIMATION_JOBS_PLAY_JOB_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/event.h"
#include "sinew/animation/playhead.h"
#include "sinew/animation/root_motion.h"
#include "sinew/animation/wrap.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

struct PlayResult {
  Ticks sample_time = 0;   // For SampleJob.
  RootMotion root_motion;  // Over the step.
  size_t event_count = 0;  // How many were written.
  size_t lost_events = 0;  // How many more had no room.
  bool has_ended = false;  // A clamped clip is at the end that it was going towards.
};

// Moves a playhead along a clip, and reports what lies on the way. Events fire from the step's
// start up to its end, but not at its end, unless a clamped clip stops there.
struct PlayJob {
  const Animation* animation = nullptr;
  Ticks step = 0;  // In the clip's time, so multiply by a speed. Up to 18 days either way.
  Wrap wrap = Wrap::kAsPacked;

  Playhead* playhead = nullptr;  // In and out.
  Span<Event> events;            // Out, in playing order. Their `clip` is 0.
  PlayResult* result = nullptr;  // Out.

  Status Run() const;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_JOBS_PLAY_JOB_H_
