#ifndef SINEW_ANIMATION_EVENT_H_
#define SINEW_ANIMATION_EVENT_H_

#include <stdint.h>

#include "sinew/base/hash/name.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/asset_id.h"

namespace sinew {

// New kinds are only ever appended.
enum class EventKind : uint32_t {
  kInstant = 0,  // An event with no duration.
  // One with a duration. It begins at whichever edge playing meets first. From an actor, each
  // kBegin is followed by one kEnd or kInterrupted.
  kBegin = 1,
  kEnd = 2,
  kInterrupted = 3,
  // What a slot was playing has come to its end, or was stopped, replaced or unloaded.
  kFinished = 4,
  kStopped = 5,
};

// Something that happened during a step.
struct Event {
  NameHash name = 0;  // For kFinished and kStopped, the slot's id.
  AssetId clip = 0;   // For those two, what the slot played.
  Ticks time = 0;     // From the step's start.

  // The payload: the hash of a text, or a number. The other is 0.
  NameHash text = 0;
  float number = 0;

  float weight = 1;  // The clip's share of the pose, from 0 to 1.
  // For Animation::event(), which has the payload's whole text. Unused by kFinished and kStopped.
  uint32_t index = 0;
  EventKind kind = EventKind::kInstant;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_EVENT_H_
