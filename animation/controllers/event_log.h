#ifndef SINEW_ANIMATION_CONTROLLERS_EVENT_LOG_H_
#define SINEW_ANIMATION_CONTROLLERS_EVENT_LOG_H_

#include <stdint.h>

#include "sinew/animation/event.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// An event with a duration that has begun, or an end that waits for room. It holds all that its end
// needs, so that comes even if the clip is unloaded.
struct OpenEvent {
  enum class Stage : uint32_t {
    kUnreported,  // Its beginning had no room, so its end is not reported either.
    kReported,
    kOver,
  };

  Event event;
  Ticks heard_until;  // How far into this step its clip has played, or -1.
  uint32_t owner;     // Where that clip's state lies.
  Stage stage;
};

struct EventCounts {
  uint32_t reported, open;
  uint32_t lost, lost_before_step;
};

// A view of an actor's events. In each step, clips say which of theirs are still open, and the rest
// are interrupted. So no controller has to know how its children can be cut short.
class EventLog {
 public:
  // Outside a step `reported` is empty, and whatever ends waits for the next.
  EventLog(EventCounts& counts, Span<Event> reported, Span<OpenEvent> open)
      : counts_(counts), reported_(reported), open_(open) {}

  void BeginStep();
  void EndStep(Ticks step);

  void Fire(const Event& instant);
  // For one that must not be lost.
  void Deliver(const Event& event);
  void NoteLoss() { ++counts_.lost; }

  void Begin(uint32_t owner, const Event& event);
  void End(uint32_t owner, const Event& event);
  // For all of one owner's. With no time, each is interrupted when it was last heard.
  void EndAll(uint32_t owner, Ticks time);
  void Interrupt(uint32_t owner);

  // Keeps open up to `time` those of the owner's that pass the test, and gives them the weight.
  template <typename Test>
  void Hear(uint32_t owner, Ticks time, float weight, Test test) {
    for (OpenEvent& open : open_.first(counts_.open)) {
      if (!IsLive(open, owner) || !test(open.event)) continue;
      open.heard_until = time;
      open.event.weight = weight;
    }
  }

  bool has_open() const { return counts_.open != 0; }
  bool IsOpen(NameHash name) const;

 private:
  static bool IsLive(const OpenEvent& open, uint32_t owner) {
    return open.owner == owner && open.stage != OpenEvent::Stage::kOver;
  }

  bool Report(const Event& event);
  // Calls close(open) for each, and removes those that then are over and have been reported.
  template <typename Close>
  void Sweep(Close close);

  EventCounts& counts_;
  Span<Event> reported_;
  Span<OpenEvent> open_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_EVENT_LOG_H_
