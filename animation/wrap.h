#ifndef SINEW_ANIMATION_WRAP_H_
#define SINEW_ANIMATION_WRAP_H_

#include <stdint.h>

namespace sinew {

// What a clip does at its ends. The numbers are stored in files.
enum class Wrap : uint8_t {
  kAsPacked = 0,  // Where a clip's own can be overridden, this leaves it.
  kClamp = 1,
  kLoop = 2,
  kPingPong = 3,
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_WRAP_H_
