#include "sinew/animation/assets/mesh.h"

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/base/internal/utility.h"

namespace sinew {
namespace {

using internal::MeshPartRecord;
using internal::MeshRange;

constexpr Status Corrupt(const char* message) { return {StatusCode::kCorrupt, message}; }

template <typename T>
Span<const T> Slice(Span<const T> array, MeshRange range) {
  return array.subspan(range.first, range.count);
}

// Has no early exit, so that the compiler can vectorise it.
template <typename T>
bool AllBelow(Span<const T> indices, size_t limit) {
  T largest = 0;
  for (const T index : indices) largest = internal::Max(largest, index);
  return indices.empty() || largest < limit;
}

bool HasSoundEntries(const MorphTargets& targets, size_t vertex_count) {
  for (size_t target = 0; target + 1 < targets.starts.size(); ++target) {
    size_t next = 0;
    for (uint32_t i = targets.starts[target]; i < targets.starts[target + 1]; ++i) {
      if (targets.vertices[i] < next || targets.vertices[i] >= vertex_count) return false;
      next = targets.vertices[i] + 1;
    }
  }
  return true;
}

}  // namespace

Status Mesh::Load(AssetReader& reader) {
  uint32_t count = 0;
  reader >> name_ >> count;
  textures_ = reader.References<Texture>(count);
  arrays_.ForEach([&]<typename T>(Span<const T>& array) {
    reader >> count;
    array = reader.Array<T>(count);
  });
  SINEW_RETURN_IF_ERROR(reader.status());

  const size_t joint_count = arrays_.joint_names.size();
  if (joint_count == 0 || joint_count > UINT16_MAX || arrays_.inverse_binds.size() != joint_count) {
    return Corrupt("a mesh needs from 1 to 65,535 joints, each with an inverse bind matrix");
  }
  if (arrays_.joint_bounds.size() != joint_count) return Corrupt("a mesh's joints lack bounds");
  for (const Matrix& matrix : arrays_.inverse_binds) {
    if (!IsFinite(matrix)) return Corrupt("a mesh's inverse bind matrix is not finite");
  }
  if (!RangesFillTheArrays()) return Corrupt("a mesh's parts don't match its arrays");
  if (!AllBelow(arrays_.joints, joint_count)) return Corrupt("a vertex's joint is not in its mesh");
  for (int i = 0; i < part_count(); ++i) SINEW_RETURN_IF_ERROR(CheckPart(i));
  return {};
}

bool Mesh::RangesFillTheArrays() const {
  uint64_t float3s = 0, float4s = 0, float2s = 0, integers = 0, weights = 0, text = 0;
  const auto follow = [](uint64_t& end, auto... ranges) {
    return (... && (ranges.first == internal::Exchange(end, end + ranges.count)));
  };
  for (const MeshPartRecord& part : arrays_.parts) {
    const bool in_order = follow(float3s, part.positions, part.normals, part.morph_positions,
                                 part.morph_normals, part.morph_tangents) &&
                          follow(float4s, part.tangents) && follow(float2s, part.uvs) &&
                          follow(integers, part.indices, part.morph_starts, part.morph_vertices) &&
                          follow(weights, part.weights) && follow(text, part.material_name);
    if (!in_order) return false;
  }
  return arrays_.parts.size() <= INT32_MAX && float3s == arrays_.float3s.size() &&
         float4s == arrays_.float4s.size() && float2s == arrays_.float2s.size() &&
         integers == arrays_.integers.size() && weights == arrays_.weights.size() &&
         weights == arrays_.joints.size() && text == arrays_.text.size();
}

Status Mesh::CheckPart(int index) const {
  const MeshPartRecord& record = arrays_.parts[static_cast<size_t>(index)];
  const Span<const char> material_name = Slice(arrays_.text, record.material_name);
  if (material_name.empty() || material_name.back() != '\0' || record.double_sided > 1 ||
      (record.texture != internal::kNoTexture && record.texture >= textures_.size())) {
    return Corrupt("a mesh has a damaged material");
  }

  const uint32_t vertices = record.positions.count;
  const auto fits = [&](MeshRange range) { return range.count == 0 || range.count == vertices; };
  if (!fits(record.normals) || !fits(record.tangents) || !fits(record.uvs) ||
      record.influences > UINT16_MAX ||
      record.weights.count != uint64_t{vertices} * record.influences) {
    return Corrupt("a mesh's arrays disagree on the number of vertices");
  }

  const MeshPart view = part(index);
  if (view.indices.size() % 3 != 0 || !AllBelow(view.indices, vertices)) {
    return Corrupt("a mesh has a broken triangle");
  }
  if (!internal::HasSoundSizes(view.morph_targets, arrays_.morph_channels.size()) ||
      !HasSoundEntries(view.morph_targets, vertices)) {
    return Corrupt("a mesh has a damaged morph target");
  }
  return {};
}

MeshPart Mesh::part(int index) const {
  const MeshPartRecord& record = arrays_.parts[static_cast<size_t>(index)];
  const bool has_texture = record.texture != internal::kNoTexture;
  return {
      .positions = Slice(arrays_.float3s, record.positions),
      .normals = Slice(arrays_.float3s, record.normals),
      .tangents = Slice(arrays_.float4s, record.tangents),
      .uvs = Slice(arrays_.float2s, record.uvs),
      .indices = Slice(arrays_.integers, record.indices),
      .influences = static_cast<int>(record.influences),
      .joints = Slice(arrays_.joints, record.weights),
      .weights = Slice(arrays_.weights, record.weights),
      .morph_targets = {.starts = Slice(arrays_.integers, record.morph_starts),
                        .vertices = Slice(arrays_.integers, record.morph_vertices),
                        .positions = Slice(arrays_.float3s, record.morph_positions),
                        .normals = Slice(arrays_.float3s, record.morph_normals),
                        .tangents = Slice(arrays_.float3s, record.morph_tangents)},
      .material = {.name = &arrays_.text[record.material_name.first],
                   .base_color = record.base_color,
                   .texture = has_texture ? textures_[record.texture] : nullptr,
                   .double_sided = record.double_sided != 0},
  };
}

}  // namespace sinew
