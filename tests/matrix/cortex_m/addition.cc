// Doubles that the board adds in software must come to what the compiler makes of them.

#include <stdint.h>

#include "sinew/tests/matrix/cortex_m/board.h"

namespace sinew::board {
namespace {

constexpr int kGaps = 64, kSumsForEachGap = 48;

struct Sums {
  struct {
    double large, small, sum;
  } all[kGaps * kSumsForEachGap];
};

// The large ones are at or just above a power of two, so most sums lose their leading bit.
constexpr Sums MakeSums() {
  Sums sums = {};
  uint64_t bits = 1;
  for (int i = 0; i < kGaps * kSumsForEachGap; ++i) {
    bits = bits * 6364136223846793005 + 1442695040888963407;
    const uint64_t exponent = 1000 + i % kSumsForEachGap, gap = i / kSumsForEachGap;
    const auto large = __builtin_bit_cast(double, exponent << 52 | (i % 2 == 0 ? 0 : bits >> 45));
    const auto small = -__builtin_bit_cast(double, (exponent - gap) << 52 | bits >> 12);
    sums.all[i] = {large, small, large + small};
  }
  return sums;
}

}  // namespace

Status Main() {
  static constexpr Sums kSums = MakeSums();
  for (const auto& [large, small, sum] : kSums.all) {
    const volatile double a = large, b = small, minus_b = -small;
    if (a + b != sum || b + a != sum || a - minus_b != sum || minus_b - a != -sum) {
      return {StatusCode::kMismatch, "a sum of doubles is not rounded to the nearest"};
    }
  }
  return {};
}

}  // namespace sinew::board
