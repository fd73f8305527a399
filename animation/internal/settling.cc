#include "sinew/animation/internal/settling.h"

namespace sinew::internal {
namespace {

// e^-x, from the series for a 64th of x.
double Decay(double x) {
  const double y = x / 64;
  double growth = 1 + y * (1 + y / 2 * (1 + y / 3 * (1 + y / 4)));
  for (int i = 0; i < 6; ++i) growth *= growth;
  return 1 / growth;
}

}  // namespace

Settling::Settling(Ticks step, Ticks time) {
  if (time == 0) return;
  const double rate = 5 / TicksToSeconds(time), x = rate * TicksToSeconds(step);
  if (x > 30) return;
  const double left = Decay(x);
  gap_by_gap_ = static_cast<float>((1 + x) * left);
  gap_by_velocity_ = static_cast<float>(TicksToSeconds(step) * left);
  velocity_by_gap_ = static_cast<float>(-rate * x * left);
  velocity_by_velocity_ = static_cast<float>((1 - x) * left);
}

Float3 Settling::Close(Float3 gap, Float3& velocity) const {
  const Float3 left = gap * gap_by_gap_ + velocity * gap_by_velocity_;
  velocity = gap * velocity_by_gap_ + velocity * velocity_by_velocity_;
  if (Dot(left, left) > 1e-12f || Dot(velocity, velocity) > 1e-8f) return left;
  velocity = {};
  return {};
}

}  // namespace sinew::internal
