#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_SNAPSHOTS_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_SNAPSHOTS_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/internal/actor_block.h"

namespace sinew::internal {

// Whether the memory is aligned, and has room for `size` bytes.
Status CheckSnapshotMemory(Span<const uint8_t> snapshot, size_t size);

// Whether Actor::Restore() will take it.
Status CheckSnapshot(ActorBlock* block, Span<const uint8_t> snapshot);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_SNAPSHOTS_H_
