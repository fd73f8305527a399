#ifndef SINEW_ANIMATION_JOBS_INTERNAL_BOUNDED_STEP_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_BOUNDED_STEP_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// One step of damped least squares, within bounds. It finds the steps that minimise
//
//   sum of step^2 / mobility  +  sum of |error - sum of effect * step|^2 / softness
//
// Clamping a free solution would stall at the bounds, and jump as they are met. So this looks for
// the force at each goal instead, by Newton's method: each step is its mobility times the pull of
// those forces, clamped.
struct BoundedStep {
  struct Unknown {
    uint32_t goals;         // A bit for each that it has an effect on.
    const Float3* effects;  // By goal.
    float mobility;
    float low, high;  // Of the step. Zero lies between them.

    float step;  // Out.
    float unclamped, change;
  };

  struct Goal {
    Float3 error;
    float softness;  // Above 0.
    Float3 force;    // A guess, and then the result.
  };

  static constexpr size_t WorkSize(size_t goal_count) {
    return 3 * goal_count * (3 * goal_count + 1);
  }

  Span<Unknown> unknowns;
  Span<Goal> goals;
  Span<float> work;

  void Solve() const;
};

// Calls `visit` with the index of each bit that is set.
template <typename Function>
static inline void ForEachBit(uint32_t bits, Function visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<size_t>(__builtin_ctzl(bits)));
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_BOUNDED_STEP_H_
