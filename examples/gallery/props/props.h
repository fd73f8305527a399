#ifndef SINEW_EXAMPLES_GALLERY_PROPS_PROPS_H_
#define SINEW_EXAMPLES_GALLERY_PROPS_PROPS_H_

#include "sinew/packer/raw/raw_source.h"

namespace props {

// Rigid meshes that stand along +Y, with their origins where they are held or worn.
sinew::packer::RawSource MakeTorch();
sinew::packer::RawSource MakeCrown();
sinew::packer::RawSource MakeBanner();

// A round tower with a joint for each stone, and the clip "blast", in which it is blown apart.
sinew::packer::RawSource MakeTower();

}  // namespace props

#endif  // SINEW_EXAMPLES_GALLERY_PROPS_PROPS_H_
