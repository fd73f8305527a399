#include "sinew/animation/controllers/event_log.h"

#include <stddef.h>

#include "sinew/base/internal/utility.h"

namespace sinew::internal {
namespace {

using Stage = OpenEvent::Stage;

bool IsSame(const Event& a, const Event& b) { return a.clip == b.clip && a.index == b.index; }

// These return true, for Sweep().
bool Close(OpenEvent& open, EventKind kind, Ticks time) {
  open.event.kind = kind;
  open.event.time = time;
  return true;
}
bool CutShort(OpenEvent& open) {
  return Close(open, EventKind::kInterrupted, Max<Ticks>(open.heard_until, 0));
}

}  // namespace

template <typename Close>
void EventLog::Sweep(Close close) {
  uint32_t kept = 0;
  for (OpenEvent& open : open_.first(counts_.open)) {
    if (close(open)) {
      if (open.stage == Stage::kUnreported || Report(open.event)) continue;
      open.stage = Stage::kOver;
    }
    open_[kept++] = open;
  }
  counts_.open = kept;
}

bool EventLog::Report(const Event& event) {
  if (counts_.reported >= reported_.size()) return false;
  size_t place = counts_.reported++;
  for (; place > 0 && reported_[place - 1].time > event.time; --place) {
    reported_[place] = reported_[place - 1];
  }
  reported_[place] = event;
  return true;
}

void EventLog::BeginStep() {
  counts_ = {.open = counts_.open, .lost = counts_.lost_before_step};
  Sweep([](OpenEvent& open) {
    open.heard_until = -1;
    return open.stage == Stage::kOver && Close(open, open.event.kind, 0);
  });
}

void EventLog::EndStep(Ticks step) {
  Sweep([step](OpenEvent& open) {
    return open.stage != Stage::kOver && open.heard_until < step && CutShort(open);
  });
}

void EventLog::Fire(const Event& instant) {
  if (!Report(instant)) NoteLoss();
}

void EventLog::Deliver(const Event& event) {
  if (Report(event)) return;
  if (counts_.open < open_.size()) {
    open_[counts_.open++] = {event, -1, 0, Stage::kOver};
  } else {
    ++counts_.lost_before_step;
  }
}

void EventLog::Begin(uint32_t owner, const Event& event) {
  for (const OpenEvent& open : open_.first(counts_.open)) {
    if (IsLive(open, owner) && IsSame(open.event, event)) return;
  }
  if (counts_.open == open_.size()) return NoteLoss();
  const bool is_reported = Report(event);
  if (!is_reported) NoteLoss();
  open_[counts_.open++] = {event, event.time, owner,
                           is_reported ? Stage::kReported : Stage::kUnreported};
}

void EventLog::End(uint32_t owner, const Event& event) {
  Sweep([&](OpenEvent& open) {
    if (!IsLive(open, owner) || !IsSame(open.event, event)) return false;
    open.event.weight = event.weight;
    return Close(open, EventKind::kEnd, event.time);
  });
}

void EventLog::EndAll(uint32_t owner, Ticks time) {
  Sweep([&](OpenEvent& open) { return IsLive(open, owner) && Close(open, EventKind::kEnd, time); });
}

void EventLog::Interrupt(uint32_t owner) {
  Sweep([owner](OpenEvent& open) { return IsLive(open, owner) && CutShort(open); });
}

bool EventLog::IsOpen(NameHash name) const {
  for (const OpenEvent& open : open_.first(counts_.open)) {
    if (open.event.name == name && open.stage != Stage::kOver) return true;
  }
  return false;
}

}  // namespace sinew::internal
