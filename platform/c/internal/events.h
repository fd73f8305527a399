#ifndef SINEW_PLATFORM_C_INTERNAL_EVENTS_H_
#define SINEW_PLATFORM_C_INTERNAL_EVENTS_H_

#include "sinew/animation/event.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {

static_assert(SINEW_EVENT_BEGIN == static_cast<int>(EventKind::kBegin) &&
              SINEW_EVENT_END == static_cast<int>(EventKind::kEnd) &&
              SINEW_EVENT_INTERRUPTED == static_cast<int>(EventKind::kInterrupted) &&
              SINEW_EVENT_FINISHED == static_cast<int>(EventKind::kFinished) &&
              SINEW_EVENT_STOPPED == static_cast<int>(EventKind::kStopped));

inline sinew_event Describe(const Event& event) {
  return {.name = event.name,
          .clip = event.clip,
          .time = event.time,
          .text = event.text,
          .number = event.number,
          .weight = event.weight,
          .index = static_cast<int32_t>(event.index),
          .kind = static_cast<sinew_event_kind>(event.kind)};
}

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_EVENTS_H_
