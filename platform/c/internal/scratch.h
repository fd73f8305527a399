// A C caller's scratch memory has any alignment. Its first PoseStorage is for the Pose that
// sinew_actor_evaluate() gives out, and the actor gets the others.

#ifndef SINEW_PLATFORM_C_INTERNAL_SCRATCH_H_
#define SINEW_PLATFORM_C_INTERNAL_SCRATCH_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/platform/c/internal/call.h"

namespace sinew::c {

inline size_t ScratchBytes(size_t storage_count) {
  return (1 + storage_count) * sizeof(PoseStorage) + alignof(PoseStorage) - 1;
}

// Whether it is enough is for the actor to say, and does not depend on the alignment.
inline Span<PoseStorage> ReadScratch(Call& call, void* memory, size_t size) {
  const Span<uint8_t> bytes = call.Room(memory, size);
  if (bytes.size() < ScratchBytes(0)) return {};
  auto* first = reinterpret_cast<PoseStorage*>(bytes.data() +
                                               internal::PaddingFor(memory, alignof(PoseStorage)));
  return {first + 1, (size - ScratchBytes(0)) / sizeof(PoseStorage)};
}

// `scratch` is from ReadScratch().
inline Pose* KeepBefore(Span<PoseStorage> scratch, const Pose& pose) {
  return internal::Construct<Pose>(scratch.data() - 1, pose);
}

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_SCRATCH_H_
