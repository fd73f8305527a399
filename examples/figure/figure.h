#ifndef SINEW_EXAMPLES_FIGURE_FIGURE_H_
#define SINEW_EXAMPLES_FIGURE_FIGURE_H_

#include <vector>

#include "sinew/examples/figure/directions.h"
#include "sinew/packer/raw/raw_source.h"

namespace figure {

// A person 1.8 m tall who faces +Z, with its left towards +X. At rest it stands on y = 0 with its
// arms hanging, and no joint is turned. It has one skinned mesh, "body", and the clips below.
sinew::packer::RawSource MakeFigure();

// A rigid mesh, "sword", with its grip at the origin and its tip at y = 0.8.
sinew::packer::RawSource MakeSword();

// All are cycles, keyed 60 times a second. Those that travel start as the left foot lands.
//
//   idle      4 s     shifts its weight
//   walk      1 s     1.2 m/s
//   run       0.7 s   3.5 m/s
//   turn      1 s     the walk, turning left at 45 degrees a second
//   wave      2 s     with the right hand
//   breathe   3 s     from rest, leans the chest back by 5 degrees at 1.5 s
std::vector<sinew::packer::RawAnimation> MakeClips();

// What the body and the clips must agree on, in metres.
inline constexpr sinew::Float3 kHips = {0, 0.98f, 0};
inline constexpr sinew::Float3 kHipsToLeftLeg = {0.09f, -0.06f, 0};
inline constexpr float kLegBone = 0.42f;  // The thigh and the shin are equally long.
inline constexpr sinew::Float3 kFootToToes = {0, -0.06f, 0.14f};

}  // namespace figure

#endif  // SINEW_EXAMPLES_FIGURE_FIGURE_H_
