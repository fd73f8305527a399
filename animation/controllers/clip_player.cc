#include "sinew/animation/controllers/clip_player.h"

#include "sinew/animation/internal/timeline.h"

namespace sinew::internal {
namespace {

Timeline TimelineOf(Use use) { return {*ClipOf(use).clip, use.node->wrap}; }

uint64_t TokenOf(Use use, Ticks time) {
  return ClipOf(use).id + static_cast<uint64_t>(use.graph->clock + time);
}

// Plays one step of a clip that has events, and logs them.
class Listener final : Crossings {
 public:
  Listener(Use use, const Timeline& timeline, const Step& step)
      : timeline_(timeline),
        step_(step),
        graph_(*use.graph),
        owner_(use.node->state),
        clip_(ClipOf(use).id) {}

  [[gnu::noinline]] void Play(Playhead& playhead, bool comes_in) {
    if (comes_in) Enter(playhead);
    const Ticks from = playhead.time;
    timeline_.Play(playhead, step_.length, this, graph_.budget);

    if (playhead.arrival == kStopped) {
      return graph_.events.EndAll(owner_, step_.TimeAt(Magnitude(playhead.time - from)));
    }
    // A reload may have changed the clip under an open event.
    const ClipSections& sections = timeline_.sections();
    graph_.events.Hear(owner_, step_.end, step_.weight, [&](const Event& event) {
      return event.clip == clip_ && event.index < sections.event_count &&
             sections.events[event.index].name == event.name &&
             sections.events[event.index].duration > 0;
    });
  }

 private:
  // Coming in halfway through an event begins it.
  void Enter(const Playhead& playhead) {
    graph_.events.Interrupt(owner_);
    const ClipSections& sections = timeline_.sections();
    for (uint32_t i = 0; i < sections.event_count && playhead.arrival != kStopped; ++i) {
      if (timeline_.IsInside(sections.events[i], playhead.time)) Cross(i, EventKind::kBegin, 0);
    }
  }

  void Cross(uint32_t index, EventKind kind, Ticks distance) override {
    Event event = timeline_.EventAt(index, kind);
    event.clip = clip_;
    event.time = distance == 0 ? step_.begin : step_.TimeAt(distance);
    event.weight = step_.weight;
    if (kind == EventKind::kInstant) graph_.events.Fire(event);
    if (kind == EventKind::kBegin) graph_.events.Begin(owner_, event);
    if (kind == EventKind::kEnd) graph_.events.End(owner_, event);
  }

  const Timeline& timeline_;
  const Step& step_;
  Graph& graph_;
  uint32_t owner_;
  AssetId clip_;
};

SINEW_ALWAYS_INLINE inline void Play(Use use, const Timeline& timeline, const Step& step) {
  auto& state = use.state<ClipState>();
  if (timeline.sections().edge_count == 0 || step.weight <= 0 || step.is_muted) {
    timeline.Play(state.playhead, step.length, nullptr, use.graph->budget);
    if (use.graph->is_seeking) state = {{state.playhead.time}, 0};
    return;
  }
  const bool comes_in =
      Exchange(state.last_heard, TokenOf(use, step.end)) != TokenOf(use, step.begin);
  const Ticks from = state.playhead.time, to = from + step.length;
  if (!comes_in && !use.graph->events.has_open() && timeline.IsQuiet(from, to)) {
    state.playhead = {Limited(to), kPlayed};
  } else {
    Listener(use, timeline, step).Play(state.playhead, comes_in);
  }
}

void Reset(Use use) {
  use.state<ClipState>() = {};
  use.graph->events.Interrupt(use.node->state);
}

Motion Advance(Use use, const Step& step) {
  const Timeline timeline = TimelineOf(use);
  Playhead& playhead = use.state<ClipState>().playhead;
  const Ticks from = playhead.time = timeline.Confined(playhead.time);
  Play(use, timeline, step);
  return timeline.MotionBetween(from, playhead.time);
}

Progress GetProgress(Use use) {
  const Timeline timeline = TimelineOf(use);
  return {timeline.Confined(use.state<ClipState>().playhead.time), timeline.period(),
          timeline.loops()};
}

bool IsSound(Use use) {
  const Ticks time = use.state<ClipState>().playhead.time;
  return Limited(time) == time;
}

Gait GetGait(Use use) {
  const Timeline timeline = TimelineOf(use);
  return {timeline.period(), timeline.speed(), static_cast<uint16_t>(timeline.segment_count()),
          timeline.loops()};
}

Motion Velocity(Use use) { return TimelineOf(use).Velocity(); }

double SegmentLength(Use use, int64_t segment, int count) {
  return static_cast<double>(TimelineOf(use).SegmentAt(segment, count).length);
}

Phase PhaseAtStart(Use use, int count) { return TimelineOf(use).PhaseAtStart(count); }

Travel Follow(Use use, const Step& step, const Stride& stride) {
  const Timeline timeline = TimelineOf(use);
  const Timeline::Segment segment = timeline.SegmentAt(stride.segment, stride.count);
  const Ticks from = timeline.Confined(segment.At(stride.from));
  const Ticks to = timeline.Confined(segment.At(stride.to));
  auto& state = use.state<ClipState>();
  if (state.playhead.time != from) state = {{from}, 0};
  Play(use, timeline, step.Lasting(to - from));
  return timeline.TravelBetween(timeline.Confined(segment.At(stride.origin)), from, to);
}

}  // namespace

constexpr Behavior kClipBehavior = {.reset = Reset,
                                    .advance = Advance,
                                    .progress = GetProgress,
                                    .is_sound = IsSound,
                                    .weigh = [](Use) {},
                                    .gait = GetGait,
                                    .velocity = Velocity,
                                    .segment_length = SegmentLength,
                                    .phase_at_start = PhaseAtStart,
                                    .follow = Follow};

Ticks SampleTimeOf(Use use) {
  return TimelineOf(use).SampleTime(use.state<ClipState>().playhead.time);
}

}  // namespace sinew::internal
