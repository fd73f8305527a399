#ifndef SINEW_PLATFORM_CONFORMANCE_INTERNAL_DICE_H_
#define SINEW_PLATFORM_CONFORMANCE_INTERNAL_DICE_H_

#include <stdint.h>

#include "sinew/base/math/vector.h"

namespace sinew::conformance {

// Numbers that look random and need no rounding, so that no mode of the CPU can change them.
// Compilers order a function's arguments as they like, so never roll twice in one call.
class Dice {
 public:
  explicit Dice(uint64_t seed) : state_(seed * 0x9e3779b97f4a7c15) {}

  uint32_t Bits() {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<uint32_t>(state_ >> 32);
  }

  int Below(int limit) { return static_cast<int>(Bits() % static_cast<uint32_t>(limit)); }

  bool OneIn(int times) { return Below(times) == 0; }

  // From 0 to 1.
  float Fraction() { return static_cast<float>(Bits() >> 8) * 0x1p-24f; }
  // From -1 to 1.
  float Signed() { return static_cast<float>(static_cast<int32_t>(Bits()) >> 7) * 0x1p-24f; }
  // Of either sign. Flushing to zero would lose it.
  float Denormal() { return __builtin_bit_cast(float, Bits() & 0x807fffff); }
  // A NaN or an infinity, of either sign.
  float NotFinite() { return __builtin_bit_cast(float, (Bits() & 0x80400000) | 0x7f800000); }

  // From 0 to `most`.
  int64_t UpTo(int64_t most) { return most / 4096 * Below(4097); }

  Float3 Signed3() { return {Signed(), Signed(), Signed()}; }
  Float3 Denormal3() { return {Denormal(), Denormal(), Denormal()}; }

 private:
  uint64_t state_;
};

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_INTERNAL_DICE_H_
