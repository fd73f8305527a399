#ifndef SINEW_PACKER_CLIPS_INTERNAL_ROOT_PATH_H_
#define SINEW_PACKER_CLIPS_INTERNAL_ROOT_PATH_H_

#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal {

// Where the actor stands at some time.
struct RootKey {
  Ticks time = 0;
  Double3 position;
  double yaw = 0;  // In radians about +Y. It does not wrap.
};

// Times rise, with straight lines between the keys. An empty path stays at the origin.
using RootPath = std::vector<RootKey>;

Double3 Yawed(Double3 v, double yaw);
RootKey RootBetween(const RootKey& a, const RootKey& b, Ticks time);
RootKey RootAt(const RootPath& path, Ticks time);

// How far apart the two put a point 1 m from the actor, at most.
double RootDistance(const RootKey& a, const RootKey& b);

// The part from `begin` to `end`, as seen from where it starts.
RootPath SlicePath(const RootPath& path, Ticks begin, Ticks end);

// A line or an arc: the velocity is in the actor's own space. Lines follow it within `tolerance`.
RootPath SteadyPath(Double3 velocity, double turn_rate, Ticks duration, double tolerance);

// Gives no keys if the path goes nowhere. Otherwise drops those that lines can stand for, but only
// if that halves them, since the runtime finds evenly spaced keys fastest.
RootPath ThinPath(const RootPath& path, double tolerance);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_ROOT_PATH_H_
