#ifndef SINEW_TESTS_BASE_SIMD_SOA_PROBE_H_
#define SINEW_TESTS_BASE_SIMD_SOA_PROBE_H_

// Runs the SIMD maths on plain structs, so that a test can call it on each target.

#include <stddef.h>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

inline constexpr size_t kProbeCount = 16;

struct ProbeInput {
  Transform a, b;
  Float3 u, v, w;
  float t;     // From 0 to 1.
  float x, y;  // Any bits.
};

struct Columns {
  Float3 x, y, z, translation;
};

struct ProbeOutput {
  float root, lesser, greater, confined, flipped;  // Of x and y.
  float dot, length;
  Float3 cross, unit, lerp;
  Quaternion product, conjugate;
  Float3 rotated, point;
  Transform nlerp, selected;
  Columns matrix, matrix_product, inverse, selected_matrix;
  float determinant;
  Float3 box_min, box_max;  // Round u and v, and also w if t is above a half.
  float contains;           // 1 if the box round u and v holds w.
};

SINEW_KERNEL(ProbeSoa, void(const ProbeInput* inputs, ProbeOutput* outputs));
SINEW_KERNEL(ProbeQuadProduct, void(const Matrix& a, const Matrix& b, Matrix* product));
// Writes a whole vector, and returns its lanes.
SINEW_KERNEL(ProbeLoadUpTo, size_t(const float* from, size_t count, float* to));

}  // namespace sinew::internal

#endif  // SINEW_TESTS_BASE_SIMD_SOA_PROBE_H_
