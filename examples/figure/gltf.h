#ifndef SINEW_EXAMPLES_FIGURE_GLTF_H_
#define SINEW_EXAMPLES_FIGURE_GLTF_H_

#include "sinew/packer/raw/raw_source.h"

namespace figure {

// Writes binary glTF, or returns false and sets errno. It covers only what the examples use: one
// root, one mesh with four weights a vertex and no texture, no scale, names that need no escaping,
// and clips whose tracks share their times.
bool WriteGlb(const sinew::packer::RawSource& source, const char* path);

}  // namespace figure

#endif  // SINEW_EXAMPLES_FIGURE_GLTF_H_
