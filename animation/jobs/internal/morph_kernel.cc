#include "sinew/animation/jobs/internal/morph_kernel.h"

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/jobs/internal/vertex_quads.h"
#include "sinew/base/simd/floats.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

template <typename Vector>
void Copy(StridedSpan<const Vector> from, StridedSpan<Vector> to, size_t count) {
  if (from.stride() != sizeof(Vector) || to.stride() != sizeof(Vector)) {
    for (size_t i = 0; i < count; ++i) to[i] = from[i];
  } else if (count > 0 && from.begin_address() != to.begin_address()) {
    __builtin_memmove(to.begin_address(), from.begin_address(), count * sizeof(Vector));
  }
}

// For a target that changes every vertex of a packed array. Returns how many vertices it did.
size_t AddPacked(const Float3* changes, float weight, Float3* output, size_t count) {
  const auto* from = reinterpret_cast<const float*>(changes);
  auto* to = reinterpret_cast<float*>(output);
  const size_t whole = count - count % kLanes;
  for (size_t i = 0; i < 3 * whole; i += kLanes) {
    const Floats sum = hn::LoadU(kFloats, to + i) + hn::LoadU(kFloats, from + i) * Splat(weight);
    hn::StoreU(sum, kFloats, to + i);
  }
  return whole;
}

// Does one of the three arrays: positions, normals or tangents.
template <typename Vector>
bool MorphArray(const MorphJob& job, Span<const Float3> changes, StridedSpan<const Vector> input,
                StridedSpan<Vector> output) {
  if (output.empty()) return true;
  const size_t vertex_count = job.input.positions.size();
  Copy(input, output, vertex_count);
  if (changes.empty()) return true;

  const uint32_t* vertices = job.targets.vertices.data();
  for (size_t target = 0; target < job.weights.size(); ++target) {
    const float weight = job.weights[target];
    if (weight == 0) continue;
    size_t entry = job.targets.starts[target];
    const size_t end = job.targets.starts[target + 1];
    if (end - entry == vertex_count && output.stride() == sizeof(Float3)) {
      entry += AddPacked(changes.data() + entry, weight,
                         reinterpret_cast<Float3*>(output.begin_address()), vertex_count);
    }
    for (; entry < end; ++entry) {
      if (vertices[entry] >= vertex_count) return false;
      float* to = &output[vertices[entry]].x;
      StoreXyz(LoadXyz(to) + LoadXyz(&changes[entry].x) * hn::Set(kQuad, weight), to);
    }
  }
  return true;
}

}  // namespace

bool Morph(const MorphJob& job) {
  return MorphArray(job, job.targets.positions, job.input.positions, job.output.positions) &&
         MorphArray(job, job.targets.normals, job.input.normals, job.output.normals) &&
         MorphArray(job, job.targets.tangents, job.input.tangents, job.output.tangents);
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
