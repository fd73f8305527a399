#ifndef SINEW_TESTS_ORACLE_POSES_H_
#define SINEW_TESTS_ORACLE_POSES_H_

// BlendJob and LocalToModelJob, one number at a time. Every SIMD target must give these bits.

#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"

namespace sinew::oracle {

struct PlainPose {
  std::vector<Transform> transforms;
  std::vector<float> values;
};

struct PlainLayer {
  const PlainPose* pose = nullptr;
  float weight = 1;
  Span<const float> channel_weights;
};

// The product of two quaternions, summed in the kernels' order.
inline Float4 PairwiseProduct(Quaternion a, Quaternion b) {
  return {(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
          (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
          (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
          (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)};
}

// `output` has the size of `rest`.
void Blend(Span<const PlainLayer> layers, Span<const PlainLayer> additive_layers,
           const PlainPose& rest, float threshold, PlainPose& output);

// Everything is in joint order. `scales` may be empty.
void LocalToModel(Span<const int> parents, Span<const Transform> locals, const Matrix& root,
                  Span<const Float3> scales, Span<Matrix> output);

}  // namespace sinew::oracle

#endif  // SINEW_TESTS_ORACLE_POSES_H_
