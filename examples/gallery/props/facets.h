// Flat-shaded shapes.

#ifndef SINEW_EXAMPLES_GALLERY_PROPS_FACETS_H_
#define SINEW_EXAMPLES_GALLERY_PROPS_FACETS_H_

#include <initializer_list>

#include "sinew/base/math/transform.h"
#include "sinew/packer/raw/raw_source.h"

namespace props {

using Part = sinew::packer::RawMeshPart;

// Flat and convex, with its corners anticlockwise.
void AddFace(Part& part, std::initializer_list<sinew::Float3> corners);

// Turns an outline of radii and heights, from the bottom up, about +Y.
void AddLathe(Part& part, int sides, std::initializer_list<sinew::Float2> outline,
              const sinew::Transform& place = {});

}  // namespace props

#endif  // SINEW_EXAMPLES_GALLERY_PROPS_FACETS_H_
