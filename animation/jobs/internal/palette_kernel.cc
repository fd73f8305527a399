#include "sinew/animation/jobs/internal/palette_kernel.h"

#include <stddef.h>

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/animation/jobs/internal/vertex_quads.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/quad_matrix.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

SINEW_SIMD_INLINE QuadMatrix Transposed(const QuadMatrix& m) {
  const Quad a = hn::InterleaveLower(kQuad, m.x, m.z);
  const Quad b = hn::InterleaveLower(kQuad, m.y, m.translation);
  const Quad c = hn::InterleaveUpper(kQuad, m.x, m.z);
  const Quad d = hn::InterleaveUpper(kQuad, m.y, m.translation);
  return {hn::InterleaveLower(kQuad, a, b), hn::InterleaveUpper(kQuad, a, b),
          hn::InterleaveLower(kQuad, c, d), hn::InterleaveUpper(kQuad, c, d)};
}

SINEW_SIMD_INLINE Quad UnitVector(SignedAxis axis) {
  const int index = static_cast<int>(axis);
  float lanes[4] = {0, 0, 0, 0};
  lanes[index % 3] = index < 3 ? 1 : -1;
  return hn::LoadU(kQuad, lanes);
}

// Axes and units are kept apart, so that a rotation is converted without any rounding.
struct Conversion {
  QuadMatrix from_game_axes, to_game_axes;
  Quad units;
};

SINEW_SIMD_INLINE Conversion MakeConversion(const Convention& convention) {
  const QuadMatrix axes = {UnitVector(convention.x), UnitVector(convention.y),
                           UnitVector(convention.z), hn::InsertLane(hn::Zero(kQuad), 3, 1.0f)};
  return {axes, Transposed(axes),
          hn::InsertLane(hn::Set(kQuad, convention.units_per_meter), 3, 1.0f)};
}

// The same motion, of points that are in the game's coordinates before and after.
SINEW_SIMD_INLINE QuadMatrix ConvertBothSides(const Conversion& c, const QuadMatrix& model) {
  const QuadMatrix m = c.to_game_axes * model * c.from_game_axes;
  return {m.x, m.y, m.z, m.translation * c.units};
}

// The same motion, followed by the change to the game's coordinates.
SINEW_SIMD_INLINE QuadMatrix ConvertResult(const Conversion& c, const QuadMatrix& model) {
  const QuadMatrix m = c.to_game_axes * model;
  return {m.x * c.units, m.y * c.units, m.z * c.units, m.translation * c.units};
}

SINEW_SIMD_INLINE void Store(const QuadMatrix& matrix, MatrixLayout layout, float* to) {
  if (layout == MatrixLayout::k3x4ByColumns) {
    StoreXyz(matrix.x, to);
    StoreXyz(matrix.y, to + 3);
    StoreXyz(matrix.z, to + 6);
    StoreXyz(matrix.translation, to + 9);
    return;
  }
  const QuadMatrix m = layout == MatrixLayout::k4x4ByColumns ? matrix : Transposed(matrix);
  hn::StoreU(m.x, kQuad, to);
  hn::StoreU(m.y, kQuad, to + 4);
  hn::StoreU(m.z, kQuad, to + 8);
  if (layout != MatrixLayout::k3x4ByRows) hn::StoreU(m.translation, kQuad, to + 12);
}

}  // namespace

void MakePalette(const PaletteJob& job) {
  const bool converts = job.format.convention != Convention{};
  const Conversion conversion = MakeConversion(job.format.convention);
  const size_t stride = ElementStride<float>(job.format.stride, FloatCount(job.format.layout));
  for (size_t i = 0; i < job.joints.size(); ++i) {
    QuadMatrix model = LoadMatrix(job.model[job.joints[i]]);
    if (converts) {
      model = job.mesh_is_converted ? ConvertBothSides(conversion, model)
                                    : ConvertResult(conversion, model);
    }
    Store(model * LoadMatrix(job.inverse_binds[i]), job.format.layout, &job.output[i * stride]);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
