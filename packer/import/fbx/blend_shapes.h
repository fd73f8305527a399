#ifndef SINEW_PACKER_IMPORT_FBX_BLEND_SHAPES_H_
#define SINEW_PACKER_IMPORT_FBX_BLEND_SHAPES_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/import/fbx/scene.h"

namespace sinew::packer::internal::fbx {

// One shape of a slider. A slider with in-betweens has several, and each is a morph target.
struct BlendShape {
  // The weight of the target when its slider is at so many percent.
  double Weight(double percent) const;

  std::string name;
  const Object* owner = nullptr;
  std::string_view slider;  // The property of `owner` that moves the shape.
  const Record* offsets = nullptr;
  double rest_percent = 0;
  std::vector<double> stops;  // Where each of the slider's shapes is whole, with 0, in order.
  size_t stop = 0;            // This shape's.
  std::vector<double> mask;   // For each vertex that it moves, in percent. Usually empty.
};

std::vector<BlendShape> ReadBlendShapes(const Object& geometry, const Scene& scene);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_BLEND_SHAPES_H_
