#include "sinew/animation/internal/vertex_checks.h"

#include <stddef.h>

#include "sinew/base/containers/strided_span.h"

namespace sinew::internal {
namespace {

template <typename T>
Status CheckArrays(StridedSpan<const T> input, StridedSpan<T> output, size_t count) {
  if (input.size() < count) {
    return {StatusCode::kInvalidArgument,
            "the output wants normals or tangents that the input lacks"};
  }
  if (output.size() < count) {
    return {StatusCode::kInvalidArgument, "an output array has fewer vertices than the input"};
  }
  if (input.begin_address() == nullptr || output.begin_address() == nullptr) {
    return {StatusCode::kInvalidArgument, "a vertex array is null"};
  }
  if (Min(input.stride(), output.stride()) < sizeof(T) ||
      (input.stride() | output.stride()) % sizeof(float) != 0) {
    return {StatusCode::kInvalidArgument,
            "a vertex stride must be in bytes, a multiple of 4 and no less than its element"};
  }
  return {};
}

}  // namespace

Status CheckVertices(const ConstVertices& input, const Vertices& output) {
  const size_t count = input.positions.size();
  if (count == 0) return {};
  SINEW_RETURN_IF_ERROR(CheckArrays(input.positions, output.positions, count));
  if (!output.normals.empty()) {
    SINEW_RETURN_IF_ERROR(CheckArrays(input.normals, output.normals, count));
  }
  return output.tangents.empty() ? Status() : CheckArrays(input.tangents, output.tangents, count);
}

bool HasSoundSizes(const MorphTargets& targets, size_t target_count) {
  if (targets.starts.empty()) return target_count == 0;
  if (targets.starts.size() - 1 != target_count) return false;
  for (size_t i = 0; i < target_count; ++i) {
    if (targets.starts[i] > targets.starts[i + 1]) return false;
  }
  const size_t entries = targets.vertices.size();
  const auto fits = [&](Span<const Float3> array) {
    return array.empty() || array.size() == entries;
  };
  return targets.starts.back() <= entries && fits(targets.positions) && fits(targets.normals) &&
         fits(targets.tangents);
}

}  // namespace sinew::internal
