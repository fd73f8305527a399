// On 32-bit Arm with no hardware for doubles, libgcc adds them in software. It can round wrongly
// when their exponents are 33 apart and the sum loses its leading bit, as in 1 - 1.3e-10. Linking
// with --wrap=__aeabi_dadd,--wrap=__aeabi_dsub sends every sum here instead.
//
// These functions take doubles in integer registers, whatever the program's convention.

#include <stdint.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {

uint64_t __real___aeabi_dadd(uint64_t a, uint64_t b);

static constexpr uint64_t kSign = uint64_t{1} << 63;

static int ExponentOf(uint64_t x) { return static_cast<int>(x >> 52 & 0x7ff); }

// The head of the small one adds exactly, and its tail lies farther down than the fault.
static uint64_t AddInTwoSteps(uint64_t large, uint64_t small) {
  const uint64_t head = small & ~uint64_t{0} << 40;
  const uint64_t tail = __real___aeabi_dadd(small, head ^ kSign);
  return __real___aeabi_dadd(__real___aeabi_dadd(large, head), tail);
}

uint64_t __wrap___aeabi_dadd(uint64_t a, uint64_t b) {
  const int gap = ExponentOf(a) - ExponentOf(b);
  if (((a ^ b) & kSign) == 0 || (gap != 33 && gap != -33)) return __real___aeabi_dadd(a, b);
  return gap > 0 ? AddInTwoSteps(a, b) : AddInTwoSteps(b, a);
}

uint64_t __wrap___aeabi_dsub(uint64_t a, uint64_t b) { return __wrap___aeabi_dadd(a, b ^ kSign); }

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
