#ifndef SINEW_ANIMATION_CONTROLLERS_CONDITION_H_
#define SINEW_ANIMATION_CONTROLLERS_CONDITION_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/ranges.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// Compares a parameter with a number.
struct Condition {
  using Word = uint64_t;
  // It holds for each of these outcomes that is among its flags.
  static constexpr uint64_t kBelow = 1, kEqual = 2, kAbove = 4;
  static constexpr uint64_t kOfLength = 8;  // Compares the vector's length, and not its x.

  static constexpr size_t kMostTogether = 64;  // For one transition or binding.

  SINEW_ALWAYS_INLINE bool IsSound() const { return Abs(number) <= kLargestNumber; }

  SINEW_ALWAYS_INLINE bool HoldsFor(Float3 value) const {
    const float left = (flags & kOfLength) != 0 ? Length(value) : value.x;
    const auto right = static_cast<float>(number);
    return (flags & (left < right ? kBelow : left > right ? kAbove : kEqual)) != 0;
  }

  uint64_t parameter;  // In a controller an index into its names, and in a scene the name.
  uint64_t flags;
  double number;
};

// Whether a transition's or a binding's conditions lie among all that there are. They may overlap
// another's, so without a limit a small file could ask for a great many tests.
static constexpr bool IsConditionRange(uint64_t first, uint64_t count, size_t all) {
  return first <= all && count <= Min<uint64_t>(all - first, Condition::kMostTogether);
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_CONDITION_H_
