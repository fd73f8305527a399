#include "sinew/examples/gallery/props/facets.h"

#include <cstdint>

#include "sinew/base/math/trigonometry.h"

namespace props {

using namespace sinew;

void AddFace(Part& part, std::initializer_list<Float3> corners) {
  const Float3* at = corners.begin();
  // By the diagonals, since an edge may have no length.
  const Float3 normal = Normalize(Cross(at[2] - at[0], *(corners.end() - 1) - at[1]));
  const uint32_t first = part.positions.size();
  part.positions.insert(part.positions.end(), corners);
  part.normals.resize(part.positions.size(), normal);
  for (uint32_t i = first + 2; i < part.positions.size(); ++i) {
    part.indices.insert(part.indices.end(), {first, i - 1, i});
  }
}

void AddLathe(Part& part, int sides, std::initializer_list<Float2> outline,
              const Transform& place) {
  const auto corner = [&](Float2 ring, int side) {
    const float angle = kPi * (2 * side + 1) / sides;
    return TransformPoint(place, {ring.x * Sin(angle), ring.y, ring.x * Cos(angle)});
  };
  for (const Float2* low = outline.begin(); low + 1 != outline.end(); ++low) {
    for (int side = 0; side < sides; ++side) {
      AddFace(part, {corner(low[0], side), corner(low[0], side + 1), corner(low[1], side + 1),
                     corner(low[1], side)});
    }
  }
}

}  // namespace props
