#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/palette.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

static_assert(SINEW_NORMALS_UNIT == static_cast<int>(NormalMode::kUnit) &&
              SINEW_NORMALS_ANY_SCALE == static_cast<int>(NormalMode::kAnyScale));

template <typename T>
StridedSpan<T> WithStride(Span<T> elements, size_t stride) {
  return {elements.data(), elements.size(), stride == 0 ? sizeof(T) : stride};
}

template <typename Result, typename Struct>
Result ReadVertices(Call& call, const Struct* vertices) {
  const Struct in = call.Read(vertices);
  return {WithStride(call.Array(in.positions, in.count), in.position_stride),
          WithStride(call.OptionalArray(in.normals, in.count), in.normal_stride),
          WithStride(call.OptionalArray(in.tangents, in.count), in.tangent_stride)};
}

MorphTargets ReadMorphTargets(Call& call, const sinew_morph_targets* targets) {
  const auto in = call.Read(targets);
  return {.starts = call.Array(in.starts, in.target_count == 0 ? 0 : in.target_count + 1),
          .vertices = call.Array(in.vertices, in.entry_count),
          .positions = call.OptionalArray(in.positions, in.entry_count),
          .normals = call.OptionalArray(in.normals, in.entry_count),
          .tangents = call.OptionalArray(in.tangents, in.entry_count)};
}

// The joints or the weights of so many vertices.
template <typename T>
Span<const T> PerVertex(Call& call, const T* first, size_t width, size_t stride, size_t vertices) {
  if (vertices == 0 || width == 0) return {};
  return call.Array(first, (vertices - 1) * (stride == 0 ? width : stride / sizeof(T)) + width);
}

}  // namespace

extern "C" {

sinew_status sinew_make_palette(const sinew_palette_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(PaletteJob{.model = call.Array(in.model, in.model_count),
                             .joints = call.Array(in.joints, in.joint_count),
                             .inverse_binds = call.Array(in.inverse_binds, in.joint_count),
                             .format = ReadPaletteFormat(call, in.format),
                             .mesh_is_converted = in.mesh_is_converted,
                             .output = call.Array(in.output, in.output_count)});
}

sinew_status sinew_morph(const sinew_morph_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(MorphJob{
      .targets = ReadMorphTargets(call, in.targets),
      .weights = call.Array(in.weights, in.weight_count),
      .input = ReadVertices<ConstVertices>(call, in.input),
      .output = ReadVertices<Vertices>(call, in.output),
  });
}

sinew_status sinew_skin(const sinew_skinning_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  const auto input = ReadVertices<ConstVertices>(call, in.input);
  const size_t vertices = input.positions.size();
  call.Check(in.influences <= UINT16_MAX, "a vertex can't have that many influences");
  return call.Run(SkinningJob{
      .palette = call.Array(in.palette, in.palette_count),
      .influences = static_cast<int>(in.influences),
      .joints = PerVertex(call, in.joints, in.influences, in.joints_stride, vertices),
      .weights = PerVertex(call, in.weights, in.influences, in.weights_stride, vertices),
      .joints_stride = in.joints_stride,
      .weights_stride = in.weights_stride,
      .input = input,
      .normal_mode =
          call.Choice(in.normal_mode, NormalMode::kAnyScale, "there is no such normal mode"),
      .output = ReadVertices<Vertices>(call, in.output),
  });
}

}  // extern "C"
}  // namespace sinew::c
