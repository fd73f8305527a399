// How clips that are kept in step move their shared phase on.

#ifndef SINEW_ANIMATION_INTERNAL_PACE_H_
#define SINEW_ANIMATION_INTERNAL_PACE_H_

#include <stdint.h>

#include "sinew/animation/internal/tick_math.h"
#include "sinew/animation/playhead.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/math/scalar.h"

namespace sinew::internal {

// The segments of a cycle that all share: the fewest of any loop, or else the most of any clip.
struct Cycle {
  SINEW_ALWAYS_INLINE void Include(int its_count, bool it_loops) {
    if (it_loops && !loops) count = 0;
    loops |= it_loops;
    if (its_count == 0 || it_loops != loops) return;
    count = count == 0 || (its_count < count) == loops ? its_count : count;
  }
  SINEW_ALWAYS_INLINE int segments() const { return Max(count, 1); }

  int count = 0;  // 0 while nothing has sync points.
  bool loops = false;
};

// A blend covers the weighted mean of its clips' distances. To do so at the mean of their speeds,
// it must take the mean of their times, weighted by speed too. Where nothing moves, the small
// constant leaves the plain weights.
static constexpr double PaceWeight(double weight, double speed) { return weight * (speed + 1e-6); }

// A move within one segment, in fractions of it.
struct Stride {
  int64_t segment;
  int count;  // Of segments in the cycle.
  // Blends average root motion from here, which does not depend on how time is cut into steps.
  double origin;
  double from, to;
};

// Moves the phase on by `step`. length_of(segment) gives a segment's ticks. visit(stride, from, to)
// gets each piece, and the part of the step's magnitude that it takes.
template <typename LengthOf, typename Visit>
static inline void StepPhase(Phase& phase, const Cycle& cycle, Ticks step, int& budget,
                             LengthOf length_of, Visit visit) {
  constexpr int kCells = 4;  // Short enough that clips which turn differently average well.
  const bool is_forward = step >= 0;
  const auto total = static_cast<double>(Magnitude(step));
  for (double done = 0;;) {
    if (is_forward && phase.fraction >= 1 &&
        (cycle.loops || phase.segment + 1 < cycle.segments())) {
      phase = {phase.segment + 1, 0};
    } else if (!is_forward && phase.fraction <= 0 && (cycle.loops || phase.segment > 0)) {
      phase = {phase.segment - 1, 1};
    }
    const double from = phase.fraction, length = Max(length_of(phase.segment), 1.0);
    int cell = Min(static_cast<int>(from * kCells), kCells - 1);
    if (!is_forward && cell > 0 && cell == from * kCells) --cell;
    const double origin = static_cast<double>(cell) / kCells;
    const double edge = is_forward ? origin + 1.0 / kCells : origin;

    const double need = Abs(edge - from) * length, left = total - done;
    const bool is_last = need >= left || need == 0 || --budget <= 0;
    const double rest = left / length;
    phase.fraction = need <= left ? edge
                     : is_forward ? Min(from + rest, edge)
                                  : Max(from - rest, edge);
    visit(Stride{phase.segment, cycle.segments(), origin, from, phase.fraction},
          done == 0 ? 0 : RoundToTicks(done),
          is_last ? Magnitude(step) : RoundToTicks(done + need));
    if (is_last) return;
    done += need;
  }
}

static inline bool IsSound(const Phase& phase) {
  return phase.fraction >= 0 && phase.fraction <= 1 && Limited(phase.segment) == phase.segment;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_PACE_H_
