#include "sinew/animation/jobs/play_job.h"

#include "sinew/animation/internal/timeline.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

struct Collector final : internal::Crossings {
  Collector(const internal::Timeline& timeline, Span<Event> events)
      : timeline(timeline), events(events) {}

  void Cross(uint32_t event, EventKind kind, Ticks distance) override {
    if (count++ >= events.size()) return;
    events[count - 1] = timeline.EventAt(event, kind);
    events[count - 1].time = distance;
  }

  const internal::Timeline& timeline;
  Span<Event> events;
  size_t count = 0;
};

void Play(const PlayJob* job) {
  const internal::Timeline timeline(*job->animation, job->wrap);
  Playhead& playhead = *job->playhead;
  const Ticks from = playhead.time = timeline.Confined(playhead.time);
  Collector collector(timeline, job->events);
  int budget = internal::kStepBudget;
  timeline.Play(playhead, job->step, &collector, budget);

  const size_t written = internal::Min(collector.count, job->events.size());
  *job->result = {.sample_time = timeline.SampleTime(playhead.time),
                  .root_motion = internal::Narrow(timeline.MotionBetween(from, playhead.time)),
                  .event_count = written,
                  .lost_events = collector.count - written + (budget <= 0 ? 1 : 0),
                  .has_ended = playhead.arrival == internal::kStopped};
}

}  // namespace

Status PlayJob::Run() const {
  if (animation == nullptr || playhead == nullptr || result == nullptr) {
    return {StatusCode::kInvalidArgument, "PlayJob needs an animation, a playhead and a result"};
  }
  if (internal::Limited(step, internal::kLongestTime) != step || wrap > Wrap::kPingPong) {
    return {StatusCode::kInvalidArgument, "PlayJob's step is too long, or its wrap is unknown"};
  }
  internal::WithIeeeFloats(Play, this);
  return {};
}

}  // namespace sinew
