#ifndef SINEW_EXAMPLES_GAME_CAST_BUILD_H_
#define SINEW_EXAMPLES_GAME_CAST_BUILD_H_

#include "sinew/examples/game/cast/geometry.h"

namespace cast {

// Everyone's legs are these, larger or smaller, so that one clip plants everyone's feet.
inline constexpr float kHipsHeight = 89;
inline constexpr float kHipsToLegs = 6;
inline constexpr float kLegBone = 37;  // The thigh and the shin are equally long.
inline constexpr Float3 kAnkleToToes = {0, -6, 13};
inline constexpr Float3 kAnkleToHeel = {0, -9, -5};

// A figure's proportions. Each joint is given from its parent, and on the left.
struct Build {
  float leg_scale;
  float hip_width;  // From the middle to a leg.
  Float3 spine, chest, neck, head;
  Float3 shoulder;  // From the chest.
  float upper_arm, forearm;
};

// The clips are made for this one.
inline constexpr Build kHeroBuild = {.leg_scale = 1,
                                     .hip_width = 9.5,
                                     .spine = {0, 10, 0},
                                     .chest = {0, 15, 0},
                                     .neck = {0, 24, 0},
                                     .head = {0, 6, 0},
                                     .shoulder = {21, 17, 0},
                                     .upper_arm = 26,
                                     .forearm = 24};

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_BUILD_H_
