#ifndef SINEW_ANIMATION_INTERNAL_SCRATCH_ARRAYS_H_
#define SINEW_ANIMATION_INTERNAL_SCRATCH_ARRAYS_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"

namespace sinew::internal {

// Hands out arrays from scratch memory, as it is. The caller has made sure that they fit.
class ScratchArrays {
 public:
  template <typename T>
  static constexpr size_t SizeOf(size_t count) {
    return (count * sizeof(T) + sizeof(PoseStorage) - 1) / sizeof(PoseStorage);
  }

  explicit ScratchArrays(Span<PoseStorage> memory) : rest_(memory) {}

  template <typename T>
  Span<T> Take(size_t count) {
    void* start = rest_.data();
    rest_ = {rest_.data() + SizeOf<T>(count), rest_.size() - SizeOf<T>(count)};
    return {static_cast<T*>(start), count};
  }

  Span<PoseStorage> rest() const { return rest_; }

 private:
  Span<PoseStorage> rest_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_SCRATCH_ARRAYS_H_
