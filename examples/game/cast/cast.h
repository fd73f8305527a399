// The game's four figures. Each has one skinned mesh, "body", and they name their limbs alike.

#ifndef SINEW_EXAMPLES_GAME_CAST_CAST_H_
#define SINEW_EXAMPLES_GAME_CAST_CAST_H_

#include "sinew/packer/raw/raw_source.h"

namespace cast {

sinew::packer::RawSource MakeHero();
sinew::packer::RawSource MakeOrc();
sinew::packer::RawSource MakeGoblin();
sinew::packer::RawSource MakeTroll();

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_CAST_H_
