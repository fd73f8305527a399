#ifndef SINEW_ANIMATION_INTERNAL_SETTLING_H_
#define SINEW_ANIMATION_INTERNAL_SETTLING_H_

#include "sinew/base/math/vector.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// A critically damped spring over one step. From rest, it closes 96% of a gap in `time`. It is
// solved, not stepped, so any split of a step gives the same. It expects IEEE arithmetic.
class Settling {
 public:
  Settling(Ticks step, Ticks time);

  // Gives what is left of the gap. That and the velocity end at exactly zero.
  Float3 Close(Float3 gap, Float3& velocity) const;

 private:
  float gap_by_gap_ = 0, gap_by_velocity_ = 0, velocity_by_gap_ = 0, velocity_by_velocity_ = 0;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_SETTLING_H_
