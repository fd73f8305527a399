#ifndef SINEW_ANIMATION_INTERNAL_TIMELINE_H_
#define SINEW_ANIMATION_INTERNAL_TIMELINE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/event.h"
#include "sinew/animation/internal/clip_sections.h"
#include "sinew/animation/internal/motion.h"
#include "sinew/animation/internal/tick_math.h"
#include "sinew/animation/playhead.h"
#include "sinew/animation/wrap.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// The values of Playhead::arrival.
inline constexpr int64_t kPlaced = 0;
inline constexpr int64_t kPlayed = 1;
inline constexpr int64_t kStopped = 2;  // At a clamped end, whose events have fired.

// How many events and pieces one step may take, so that no step of any length can hang the game.
inline constexpr int kStepBudget = 1 << 18;

// An actor's share of that. A file can speed time up without end, so a short step gets less.
static constexpr int BudgetFor(Ticks step) {
  constexpr Ticks kLeast = 8'192, kTicksForEach = kTicksPerSecond / 10'000;
  return static_cast<int>(Min<Ticks>(kLeast + step / kTicksForEach, kStepBudget));
}

// Takes the events that a playhead crosses. `distance` is how far along its move they lie.
class Crossings {
 public:
  virtual void Cross(uint32_t /*event*/, EventKind /*kind*/, Ticks /*distance*/) {}

 protected:
  ~Crossings() = default;
};

// A clip, laid end to end as its wrap says. Its times are those of a Playhead.
class Timeline {
 public:
  struct Segment {
    Ticks start, length;

    // The fraction is from 0 to 1.
    SINEW_ALWAYS_INLINE Ticks At(double fraction) const {
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
      return start + static_cast<Ticks>(static_cast<double>(length) * fraction + 0.5);
    }
  };

  Timeline(const Animation& clip, Wrap wrap)
      : sections_(ClipSections::Of(clip)),
        duration_(clip.duration()),
        wrap_(duration_ == 0            ? Wrap::kClamp
              : wrap == Wrap::kAsPacked ? clip.wrap()
                                        : wrap) {}

  const ClipSections& sections() const { return sections_; }
  bool loops() const { return wrap_ != Wrap::kClamp; }
  Ticks period() const { return wrap_ == Wrap::kPingPong ? 2 * duration_ : duration_; }

  Ticks Confined(Ticks time) const {
    return loops() ? Limited(time) : Min(Max<Ticks>(time, 0), duration_);
  }
  Ticks SampleTime(Ticks time) const;

  Motion MotionBetween(Ticks from, Ticks to) const;
  // The same, as a piece of the motion from `origin`.
  Travel TravelBetween(Ticks origin, Ticks from, Ticks to) const;
  // The mean for each second.
  Motion Velocity() const;
  float speed() const { return wrap_ == Wrap::kPingPong ? 0 : sections_.root_speed; }

  // Moves the playhead. With null `crossings`, or once the budget is spent, it passes events by.
  void Play(Playhead& playhead, Ticks step, Crossings* crossings, int& budget) const;
  // True only if the move goes forward within one pass, and meets no event on the way.
  bool IsQuiet(Ticks from, Ticks to) const;
  // Whether the time lies between an event's two edges.
  bool IsInside(const EventRecord& event, Ticks time) const;
  Event EventAt(uint32_t index, EventKind kind) const;

  // How many segments its sync points make of one period, or 0 if it has none.
  int segment_count() const {
    if (sections_.sync_count == 0 || wrap_ == Wrap::kPingPong) return 0;
    return static_cast<int>(sections_.sync_count) + (loops() ? 0 : 1);
  }
  // Without sync points, a period is `count` even segments.
  Segment SegmentAt(int64_t index, int count) const;
  Phase PhaseAtStart(int count) const;

 private:
  Ticks LapStart(Ticks time) const {
    return wrap_ == Wrap::kLoop ? FloorDivide(time, duration_) * duration_ : 0;
  }
  Segment SegmentOfFirstLap(int index, int count) const;
  void CrossLap(int64_t lap, Ticks from, Ticks to, bool is_forward, bool skips_first,
                Crossings& crossings, int& budget) const;

  const ClipSections& sections_;
  Ticks duration_;
  Wrap wrap_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_TIMELINE_H_
