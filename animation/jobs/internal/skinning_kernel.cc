#include "sinew/animation/jobs/internal/skinning_kernel.h"

#include <float.h>
#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/animation/jobs/internal/vertex_quads.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/quad_matrix.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// Most of the work, and the part that gains from wide vectors: it takes a matrix as 16 floats.
SINEW_SIMD_INLINE QuadMatrix WeightedSum(const Matrix* palette, const uint16_t* joints,
                                         const float* weights, size_t count) {
  constexpr size_t kVectors = 16 / kLanes;
  const auto term = [&](size_t influence, size_t vector) {
    const auto* matrix = reinterpret_cast<const float*>(&palette[joints[influence]]);
    return LoadFloats(matrix + vector * kLanes) * Splat(weights[influence]);
  };
  Floats sum[kVectors];
  for (size_t v = 0; v < kVectors; ++v) sum[v] = term(0, v);
  for (size_t i = 1; i < count; ++i) {
    for (size_t v = 0; v < kVectors; ++v) sum[v] = sum[v] + term(i, v);
  }
  alignas(64) float columns[16];
  for (size_t v = 0; v < kVectors; ++v) StoreFloats(sum[v], columns + v * kLanes);
  return {hn::Load(kQuad, columns), hn::Load(kQuad, columns + 4), hn::Load(kQuad, columns + 8),
          hn::Load(kQuad, columns + 12)};
}

// Adds in pairs, which shortens the chain of operations that wait for one another.
SINEW_SIMD_INLINE Quad Place(const QuadMatrix& m, const Float3& p) {
  return (m.x * hn::Set(kQuad, p.x) + m.y * hn::Set(kQuad, p.y)) +
         (m.z * hn::Set(kQuad, p.z) + m.translation);
}

// Takes a Float3 or a Float4.
template <typename Vector>
SINEW_SIMD_INLINE Quad Turn(const QuadMatrix& m, const Vector& v) {
  return TransformVector(m, hn::Set(kQuad, v.x), hn::Set(kQuad, v.y), hn::Set(kQuad, v.z));
}

// Of the first three lanes, in every lane.
SINEW_SIMD_INLINE Quad Dot(Quad a, Quad b) {
  const Quad product = a * b;
  return hn::Broadcast<0>(product) + hn::Broadcast<1>(product) + hn::Broadcast<2>(product);
}

SINEW_SIMD_INLINE Quad Cross(Quad a, Quad b) {
  const auto yzx = [](Quad v) { return hn::Per4LaneBlockShuffle<3, 0, 2, 1>(v); };
  return yzx(a * yzx(b) - yzx(a) * b);
}

SINEW_SIMD_INLINE Quad UnitOrZero(Quad v) {
  const Quad square = Dot(v, v);
  return hn::IfThenElseZero(hn::Ge(square, hn::Set(kQuad, FLT_MIN)), v / ExactSqrt(square));
}

// The inverse transpose times the determinant. Unlike the inverse, it exists for a zero scale too.
SINEW_SIMD_INLINE QuadMatrix Cofactors(const QuadMatrix& m) {
  return {Cross(m.y, m.z), Cross(m.z, m.x), Cross(m.x, m.y), hn::Zero(kQuad)};
}

SINEW_SIMD_INLINE void SkinDirections(const SkinningJob& job, const QuadMatrix& m, size_t vertex) {
  const bool any_scale = job.normal_mode == NormalMode::kAnyScale;
  const auto finish = [&](Quad v) {
    return job.normal_mode == NormalMode::kFast ? v : UnitOrZero(v);
  };
  const QuadMatrix for_normals = any_scale ? Cofactors(m) : m;
  const float sign = any_scale && hn::GetLane(Dot(m.x, for_normals.x)) < 0 ? -1.0f : 1.0f;
  if (!job.output.normals.empty()) {
    const Quad normal = Turn(for_normals, job.input.normals[vertex]) * hn::Set(kQuad, sign);
    StoreXyz(finish(normal), &job.output.normals[vertex].x);
  }
  if (!job.output.tangents.empty()) {
    const Float4& tangent = job.input.tangents[vertex];
    hn::StoreU(hn::InsertLane(finish(Turn(m, tangent)), 3, tangent.w * sign), kQuad,
               &job.output.tangents[vertex].x);
  }
}

// The usual cases get a loop of their own, with nothing to decide for each vertex.
enum class Outputs { kPositions, kPositionsAndFastNormals, kAny };
constexpr int kAnyCount = -1;

// Takes a copy of the job, so that the compiler knows that no store changes it.
template <int kInfluences, Outputs kOutputs>
bool SkinVertices(const SkinningJob job) {
  const auto count = static_cast<size_t>(kInfluences == kAnyCount ? job.influences : kInfluences);
  const size_t joints_stride = ElementStride<uint16_t>(job.joints_stride, count);
  const size_t weights_stride = ElementStride<float>(job.weights_stride, count);

  for (size_t vertex = 0; vertex < job.input.positions.size(); ++vertex) {
    QuadMatrix m = LoadMatrix(job.palette[0]);
    if (count > 0) {
      const uint16_t* joints = &job.joints[vertex * joints_stride];
      for (size_t i = 0; i < count; ++i) {
        if (joints[i] >= job.palette.size()) return false;
      }
      m = WeightedSum(job.palette.data(), joints, &job.weights[vertex * weights_stride], count);
    }

    StoreXyz(Place(m, job.input.positions[vertex]), &job.output.positions[vertex].x);
    if constexpr (kOutputs == Outputs::kPositionsAndFastNormals) {
      StoreXyz(Turn(m, job.input.normals[vertex]), &job.output.normals[vertex].x);
    } else if constexpr (kOutputs == Outputs::kAny) {
      SkinDirections(job, m, vertex);
    }
  }
  return true;
}

template <int kInfluences>
bool SkinWith(const SkinningJob& job) {
  if (job.output.tangents.empty()) {
    if (job.output.normals.empty()) return SkinVertices<kInfluences, Outputs::kPositions>(job);
    if (job.normal_mode == NormalMode::kFast) {
      return SkinVertices<kInfluences, Outputs::kPositionsAndFastNormals>(job);
    }
  }
  return SkinVertices<kInfluences, Outputs::kAny>(job);
}

}  // namespace

bool Skin(const SkinningJob& job) {
  switch (job.influences) {
    case 1:
      return SkinWith<1>(job);
    case 2:
      return SkinWith<2>(job);
    case 3:
      return SkinWith<3>(job);
    case 4:
      return SkinWith<4>(job);
    default:
      return SkinWith<kAnyCount>(job);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
