#ifndef SINEW_ANIMATION_INTERNAL_MESH_FORMAT_H_
#define SINEW_ANIMATION_INTERNAL_MESH_FORMAT_H_

// The bytes of a `mesh` asset:
//
//   u64 name
//   u32 texture_count, then a reference to each texture
//   each of MeshArrays in turn: a u32 count, then the elements

#include <stdint.h>

#include "sinew/base/hash/name.h"
#include "sinew/base/math/box.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// A part's stretch of one of MeshArrays.
struct MeshRange {
  uint32_t first = 0;
  uint32_t count = 0;
};

inline constexpr uint32_t kNoTexture = 0xFFFFFFFF;

// In each of MeshArrays, the ranges follow one another without a gap: part by part, and within a
// part in the order of these fields. So checking a mesh reads nothing twice.
struct MeshPartRecord {
  MeshRange positions, normals, morph_positions, morph_normals, morph_tangents;  // Of `float3s`.
  MeshRange tangents;                                                            // Of `float4s`.
  MeshRange uvs;                                                                 // Of `float2s`.
  MeshRange indices, morph_starts, morph_vertices;                               // Of `integers`.
  MeshRange weights;        // Of `weights`, and of `joints` too.
  MeshRange material_name;  // Of `text`, with its ending zero.
  uint32_t influences = 0;
  uint32_t texture = kNoTexture;  // An index into the references.
  uint32_t double_sided = 0;      // 0 or 1.
  Float4 base_color;
};

// `Array` is a view for the reader and a vector for the writer.
template <template <typename> typename Array>
struct MeshArrays {
  Array<Matrix> inverse_binds;
  Array<NameHash> joint_names;
  Array<Box> joint_bounds;
  Array<NameHash> morph_channels;
  Array<MeshPartRecord> parts;
  Array<Float3> float3s;
  Array<Float4> float4s;
  Array<Float2> float2s;
  Array<uint32_t> integers;
  Array<float> weights;
  Array<uint16_t> joints;
  Array<char> text;

  // Visits them in the order of the file.
  template <typename Visitor>
  void ForEach(Visitor visit) {
    [&](auto&... arrays) { (visit(arrays), ...); }(inverse_binds, joint_names, joint_bounds,
                                                   morph_channels, parts, float3s, float4s, float2s,
                                                   integers, weights, joints, text);
  }
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_MESH_FORMAT_H_
