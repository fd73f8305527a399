#ifndef SINEW_BASE_MATH_BOX_H_
#define SINEW_BASE_MATH_BOX_H_

#include <float.h>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"

namespace sinew {

// An axis-aligned box, which includes its faces. Empty by default.
struct Box {
  Float3 min = {FLT_MAX, FLT_MAX, FLT_MAX};
  Float3 max = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
};

static constexpr bool operator==(const Box& a, const Box& b) {
  return a.min == b.min && a.max == b.max;
}

static constexpr bool IsEmpty(const Box& box) {
  return !(box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z);
}

// The smallest box around both.
static constexpr Box Merge(const Box& a, const Box& b) {
  if (IsEmpty(a)) return b;
  if (IsEmpty(b)) return a;
  return {ComponentMin(a.min, b.min), ComponentMax(a.max, b.max)};
}

static constexpr Box Merge(const Box& box, Float3 point) { return Merge(box, Box{point, point}); }

static constexpr bool Contains(const Box& box, Float3 point) {
  return !IsEmpty({box.min, point}) && !IsEmpty({point, box.max});
}

static constexpr bool Overlaps(const Box& a, const Box& b) {
  return !IsEmpty({ComponentMax(a.min, b.min), ComponentMin(a.max, b.max)});
}

// The smallest box around the transformed one.
static constexpr Box TransformBox(const Matrix& m, const Box& box) {
  if (IsEmpty(box)) return {};
  const Float3 x = Xyz(m.columns[0]), y = Xyz(m.columns[1]), z = Xyz(m.columns[2]);
  const Float3 x0 = x * box.min.x, y0 = y * box.min.y, z0 = z * box.min.z;
  const Float3 x1 = x * box.max.x, y1 = y * box.max.y, z1 = z * box.max.z;
  return {ComponentMin(x0, x1) + ComponentMin(y0, y1) + ComponentMin(z0, z1) + Translation(m),
          ComponentMax(x0, x1) + ComponentMax(y0, y1) + ComponentMax(z0, z1) + Translation(m)};
}

}  // namespace sinew

#endif  // SINEW_BASE_MATH_BOX_H_
