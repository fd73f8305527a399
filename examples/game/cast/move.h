#ifndef SINEW_EXAMPLES_GAME_CAST_MOVE_H_
#define SINEW_EXAMPLES_GAME_CAST_MOVE_H_

#include <vector>

#include "sinew/examples/game/cast/pose.h"

namespace cast {

// Times are in seconds.
struct Key {
  float time;
  Pose pose;
};

// Only a step moves a foot, so none can slide.
struct Step {
  Side side;
  float lifts, lands;
  Float3 to;  // From its place in the stance.
  float height = 6;
};

// Raises a heel, and lowers it again.
struct Tiptoe {
  Side side;
  float from, peak, to;
  float pitch;
};

// The whole figure leaves the ground, as if thrown.
struct Flight {
  float from = 0, to = 1, height = 0;
};

struct Move {
  const char* name;
  std::vector<Key> keys;
  std::vector<Step> steps;
  std::vector<Tiptoe> tiptoes;
  Flight flight;
  std::vector<float> blinks;
};

sinew::packer::RawAnimation Perform(const Move& move);

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_MOVE_H_
