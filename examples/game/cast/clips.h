// Everyone's clips. They are made on Hero, and the others play them through retargeters.

#ifndef SINEW_EXAMPLES_GAME_CAST_CLIPS_H_
#define SINEW_EXAMPLES_GAME_CAST_CLIPS_H_

#include <vector>

#include "sinew/packer/raw/raw_animation.h"

namespace cast {

// Cycles that start as the left foot lands: walk, run, turn_left and turn_right.
std::vector<sinew::packer::RawAnimation> MakeGaits();

// A standing loop for each figure: idle, seethe, fidget and loom.
std::vector<sinew::packer::RawAnimation> MakeIdles();

// hit, guard, block_hit, block_shot, hurt, dodge_hit, dodge_shot, jump and shoot.
std::vector<sinew::packer::RawAnimation> MakeActions();

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_CLIPS_H_
