#include "sinew/animation/controllers/cut.h"

#include <stddef.h>

#include "sinew/animation/internal/tick_math.h"

namespace sinew::internal {

void Cut::Add(Ticks time, Ticks its_duration, const float* scope, Span<float> shares) {
  // Layers take their steps one after another, so their cuts may come out of order.
  time = Max(time, clock);
  const Ticks passed = time - clock;
  const Ticks longest = scope == nullptr ? its_duration : Max(its_duration, duration - passed);
  for (size_t i = 0; i < shares.size(); ++i) {
    const bool is_cut = scope == nullptr || scope[i] > 0;
    const Ticks left = is_cut ? its_duration : Scaled(duration, shares[i]) - passed;
    shares[i] = left > 0 ? static_cast<float>(Ratio(Min(left, longest), longest)) : 0;
  }
  *this = {time, longest, 1, shows};
}

}  // namespace sinew::internal
