#ifndef SINEW_PACKER_IMPORT_FBX_TRIANGULATE_H_
#define SINEW_PACKER_IMPORT_FBX_TRIANGULATE_H_

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal::fbx {

using Triangle = std::array<uint32_t, 3>;

// Is told of the work as it is done, and fails if that is too much.
using CountSteps = std::function<void(uint64_t steps)>;

// Cuts a polygon, which may be concave or not quite flat, into triangles that wind as it does. They
// are indices of its corners. A tangled one takes time in the square of their number.
void Triangulate(std::span<const Double3> corners, const CountSteps& count_steps,
                 std::vector<Triangle>& triangles);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_TRIANGULATE_H_
