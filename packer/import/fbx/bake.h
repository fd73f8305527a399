// Finds few keys whose track follows a function of a take's curves.

#ifndef SINEW_PACKER_IMPORT_FBX_BAKE_H_
#define SINEW_PACKER_IMPORT_FBX_BAKE_H_

#include <cstdint>
#include <functional>
#include <string>

#include "sinew/packer/import/fbx/take.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal::fbx {

// The value of any property, with zeros after its own numbers.
using Sample = DoubleQuaternion;

struct Signal {
  std::string channel;
  Property property = Property::kValue;
  std::function<Sample(Tick)> at;
  CurveList curves;      // All that make it change.
  double tolerance = 0;  // As a distance between samples.
  uint64_t work = 1;     // About how many plain poses each call of `at` costs.
};

// The track is linear if that needs no keys but those of the curves, and otherwise cubic. Where the
// curves have a key on every frame, it runs straight from frame to frame.
RawTrack Bake(const Signal& signal, const Take& take, Ledger& ledger);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_BAKE_H_
