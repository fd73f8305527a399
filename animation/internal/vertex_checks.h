#ifndef SINEW_ANIMATION_INTERNAL_VERTEX_CHECKS_H_
#define SINEW_ANIMATION_INTERNAL_VERTEX_CHECKS_H_

#include <stddef.h>

#include "sinew/animation/vertices.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"

namespace sinew::internal {

// Whether a job can read and write every vertex of `input.positions`, in each array that is wanted.
Status CheckVertices(const ConstVertices& input, const Vertices& output);

// Whether the arrays' sizes agree, and the targets lie one after another within them. Doesn't look
// at the vertex indices.
bool HasSoundSizes(const MorphTargets& targets, size_t target_count);

// The distance between groups of `width` elements, given a stride in bytes or 0 for packed.
template <typename T>
SINEW_ALWAYS_INLINE constexpr size_t ElementStride(size_t stride, size_t width) {
  return stride == 0 ? width : stride / sizeof(T);
}

// Whether `buffer` holds `count` such groups, none overlapping. `width` is at least 1.
template <typename T>
constexpr bool HoldsGroups(Span<T> buffer, size_t stride, size_t width, size_t count) {
  const size_t step = ElementStride<T>(stride, width);
  if (stride % sizeof(T) != 0 || step < width) return false;
  return count == 0 || (buffer.size() >= width && (buffer.size() - width) / step >= count - 1);
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_VERTEX_CHECKS_H_
