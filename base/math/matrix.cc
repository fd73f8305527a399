#include "sinew/base/math/matrix.h"

#include "sinew/base/math/scalar.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

// The largest component's size.
float Magnitude(Float3 v) {
  const Float3 size = ComponentMax(v, -v);
  const float larger = size.x > size.y ? size.x : size.y;
  return larger > size.z ? larger : size.z;
}

// A matrix's three axes, apart from their lengths, so that no product of them can overflow.
struct Axes {
  Float3 direction[3];  // Unit length, or zero.
  float length[3] = {};
};

Axes SplitAxes(const Matrix& m) {
  Axes axes;
  for (int i = 0; i < 3; ++i) {
    const float magnitude = Magnitude(Xyz(m.columns[i]));
    if (!(magnitude > 0)) continue;
    const Float3 scaled = Xyz(m.columns[i]) / magnitude;
    axes.direction[i] = Normalize(scaled);
    axes.length[i] = Length(scaled) * magnitude;
  }
  return axes;
}

void UndoMirror(Axes& axes) {
  Float3* direction = axes.direction;
  if (Dot(direction[0], Cross(direction[1], direction[2])) >= 0) return;
  // The larger the trace, the smaller the rotation.
  const float diagonal[] = {direction[0].x, direction[1].y, direction[2].z};
  int flipped = diagonal[1] < diagonal[0] ? 1 : 0;
  if (diagonal[2] < diagonal[flipped]) flipped = 2;
  direction[flipped] = -direction[flipped];
  axes.length[flipped] = -axes.length[flipped];
}

// The part of `v` at right angles to a unit axis, normalised. Zero if it is lost in rounding.
Float3 Across(Float3 axis, Float3 v) {
  const Float3 normal = Cross(axis, v);
  return Dot(normal, normal) > 1e-10f ? Normalize(Cross(normal, axis)) : Float3{};
}

// Makes the directions a right-handed frame, filling in any that are zero. Longer axes come first,
// as errors in their directions move points farther.
void Orthonormalize(Axes& axes) {
  int first = Abs(axes.length[1]) > Abs(axes.length[0]) ? 1 : 0;
  if (Abs(axes.length[2]) > Abs(axes.length[first])) first = 2;
  int second = (first + 1) % 3;
  if (Abs(axes.length[(first + 2) % 3]) > Abs(axes.length[second])) second = (first + 2) % 3;
  const int third = 3 - first - second;

  constexpr Matrix kIdentity;
  Float3* direction = axes.direction;
  if (direction[first] == Float3{}) direction[first] = Xyz(kIdentity.columns[first]);
  Float3 across = Across(direction[first], direction[second]);
  if (across == Float3{}) across = Across(direction[first], Xyz(kIdentity.columns[second]));
  direction[second] = across == Float3{} ? Perpendicular(direction[first]) : across;
  direction[third] = Cross(direction[(third + 1) % 3], direction[(third + 2) % 3]);
}

// Each row is the quaternion times four times one of its components. The largest is the most exact.
Quaternion RotationOf(Float3 x, Float3 y, Float3 z) {
  const Quaternion rows[] = {{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                             {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                             {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                             {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
  Quaternion best = rows[0];
  for (const Quaternion& row : rows) {
    if (Dot(row, row) > Dot(best, best)) best = row;
  }
  return Normalize(best.w < 0 ? -best : best);
}

bool InverseOf(const Matrix& m, Matrix* inverse) {
  if (!IsFinite(m)) return false;
  const Axes axes = SplitAxes(m);
  const auto& [x, y, z] = axes.direction;
  const float volume = Dot(x, Cross(y, z));
  // Rounding leaves about this much between axes that lie in a plane.
  if (Abs(volume) < 1e-6f) return false;

  const Float3 row_x = Cross(y, z) / volume / axes.length[0];
  const Float3 row_y = Cross(z, x) / volume / axes.length[1];
  const Float3 row_z = Cross(x, y) / volume / axes.length[2];
  Matrix result = FromColumns({row_x.x, row_y.x, row_z.x}, {row_x.y, row_y.y, row_z.y},
                              {row_x.z, row_y.z, row_z.z}, {});
  result.columns[3] = ToFloat4(-TransformVector(result, Translation(m)), 1);
  if (!IsFinite(result)) return false;
  *inverse = result;
  return true;
}

Transform PartsOf(const Matrix& m) {
  Axes axes = SplitAxes(m);
  UndoMirror(axes);
  Orthonormalize(axes);
  return {Translation(m),
          RotationOf(axes.direction[0], axes.direction[1], axes.direction[2]),
          {axes.length[0], axes.length[1], axes.length[2]}};
}

}  // namespace

bool Invert(const Matrix& m, Matrix* inverse) {
  return internal::WithIeeeFloats(InverseOf, m, inverse);
}

Transform Decompose(const Matrix& m) { return internal::WithIeeeFloats(PartsOf, m); }

}  // namespace sinew
