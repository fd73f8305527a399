#ifndef SINEW_ANIMATION_ASSETS_MESH_H_
#define SINEW_ANIMATION_ASSETS_MESH_H_

#include <stdint.h>

#include "sinew/animation/assets/texture.h"
#include "sinew/animation/internal/mesh_format.h"
#include "sinew/animation/vertices.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/box.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {

struct Material {
  const char* name = "";             // UTF-8, for the game to find its own material by.
  Float4 base_color = {1, 1, 1, 1};  // Linear red, green, blue and alpha.
  const Texture* texture = nullptr;  // Multiplies the base colour. May be null.
  bool double_sided = false;
};

// Triangles of one material, as packed arrays that the jobs and a GPU can use where they lie.
struct MeshPart {
  Span<const Float3> positions;  // In the mesh's space, in metres.
  // Each of these has one entry a vertex, or none.
  Span<const Float3> normals;   // Of unit length if the source's were, as are the tangents.
  Span<const Float4> tangents;  // w is the sign of the bitangent.
  Span<const Float2> uvs;       // (0, 0) is the top left of the texture.

  Span<const uint32_t> indices;  // Three a triangle, counter-clockwise from the front.

  // Each vertex has this many joints and weights, with the largest weight first and a sum of 1.
  // With 0, the part is rigid and follows the mesh's first joint.
  int influences = 0;
  Span<const uint16_t> joints;  // Indices into the mesh's joints.
  Span<const float> weights;

  MorphTargets morph_targets;  // One for each of the mesh's morph channels.
  Material material;

  ConstVertices vertices() const { return {positions, normals, tangents}; }
};

// All that one node of a source draws. It refers to no skeleton: see mesh_binding.h.
class Mesh {
 public:
  static constexpr char kTypeName[] = "mesh";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  NameHash name() const { return name_; }

  // The joints that move the mesh, at least one, and the matrix from the mesh's space to each's.
  Span<const NameHash> joint_names() const { return arrays_.joint_names; }
  Span<const Matrix> inverse_binds() const { return arrays_.inverse_binds; }

  // For each of those joints, a box in the mesh's space round the vertices that it moves, at any
  // morph weights from 0 to 1. Moved by the palette, the boxes hold the skinned mesh.
  Span<const Box> joint_bounds() const { return arrays_.joint_bounds; }

  // The weight channel that drives each morph target.
  Span<const NameHash> morph_channels() const { return arrays_.morph_channels; }

  int part_count() const { return static_cast<int>(arrays_.parts.size()); }
  MeshPart part(int index) const;  // `index` is from 0 up to part_count().

 private:
  template <typename T>
  using View = Span<const T>;

  bool RangesFillTheArrays() const;
  Status CheckPart(int index) const;

  NameHash name_ = 0;
  ReferenceList<Texture> textures_;
  internal::MeshArrays<View> arrays_;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_MESH_H_
