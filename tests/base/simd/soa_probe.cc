#include "sinew/tests/base/simd/soa_probe.h"

#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/quad_matrix.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// ProbeInput and ProbeOutput, with a vector for each float.
struct Input {
  SoaTransform a, b;
  SoaFloat3 u, v, w;
  Floats t, x, y;
};
struct Output {
  Floats root, lesser, greater, confined, flipped, dot, length;
  SoaFloat3 cross, unit, lerp;
  SoaQuaternion product, conjugate;
  SoaFloat3 rotated, point;
  SoaTransform nlerp, selected;
  SoaMatrix matrix, matrix_product, inverse, selected_matrix;
  Floats determinant;
  SoaBox box;
  Floats contains;
};
static_assert(sizeof(Input) == sizeof(ProbeInput) * kLanes);
static_assert(sizeof(Output) == sizeof(ProbeOutput) * kLanes);

[[gnu::noinline]] void Transpose(const void* from, size_t rows, size_t columns, void* to) {
  for (size_t i = 0; i < rows * columns; ++i) {
    __builtin_memcpy(static_cast<char*>(to) + (i % columns * rows + i / columns) * sizeof(float),
                     static_cast<const char*>(from) + i * sizeof(float), sizeof(float));
  }
}

Output Evaluate(const Input& in) {
  const Mask high = hn::Gt(in.t, Splat(0.5f));
  const SoaMatrix a = ToMatrix(in.a), b = ToMatrix(in.b);
  const SoaBox box = Merge(SoaBox{in.u, in.u}, in.v);
  return {.root = ExactSqrt(hn::Abs(in.x)),
          .lesser = Lesser(in.x, in.y),
          .greater = Greater(in.x, in.y),
          .confined = Confine(in.x, Splat(0), Splat(1)),
          .flipped = FlipSign(in.t, in.x),
          .dot = Dot(in.u, in.v),
          .length = Length(in.u),
          .cross = Cross(in.u, in.v),
          .unit = Normalize(in.u),
          .lerp = Lerp(in.u, in.v, in.t),
          .product = in.a.rotation * in.b.rotation,
          .conjugate = Conjugate(in.a.rotation),
          .rotated = Rotate(in.a.rotation, in.u),
          .point = TransformPoint(in.a, in.u),
          .nlerp = Nlerp(in.a, in.b, in.t),
          .selected = Select(high, in.a, Splat(Transform())),
          .matrix = a,
          .matrix_product = a * b,
          .inverse = Inverse(a),
          .selected_matrix = Select(high, a, b),
          .determinant = Determinant(a),
          .box = Select(high, Merge(box, in.w), box),
          .contains = Select(Contains(box, in.w), Splat(1), Splat(0))};
}

}  // namespace

void ProbeSoa(const ProbeInput* inputs, ProbeOutput* outputs) {
  for (size_t first = 0; first < kProbeCount; first += kLanes) {
    Input input;
    Transpose(inputs + first, kLanes, sizeof(ProbeInput) / sizeof(float), &input);
    const Output output = Evaluate(input);
    Transpose(&output, sizeof(ProbeOutput) / sizeof(float), kLanes, outputs + first);
  }
}

void ProbeQuadProduct(const Matrix& a, const Matrix& b, Matrix* product) {
  StoreMatrix(LoadMatrix(a) * LoadMatrix(b), *product);
}

size_t ProbeLoadUpTo(const float* from, size_t count, float* to) {
  StoreFloats(LoadUpTo(from, count), to);
  return kLanes;
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
