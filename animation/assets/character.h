#ifndef SINEW_ANIMATION_ASSETS_CHARACTER_H_
#define SINEW_ANIMATION_ASSETS_CHARACTER_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {

inline constexpr int kNoMesh = -1;

// A skeleton, the meshes that it moves, and a static scale for each joint. Its bytes are
//
//   u32 mesh_count, scale_count;  a reference to the skeleton, and one to each mesh
//   u64 the names of the scaled joints, increasing;  Float3 their scales
class Character {
 public:
  static constexpr char kTypeName[] = "character";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  const Skeleton& skeleton() const { return *skeleton_; }

  int mesh_count() const { return static_cast<int>(meshes_.size()); }
  // `index` is from 0 up to mesh_count().
  const Mesh& mesh(int index) const { return *meshes_[static_cast<size_t>(index)]; }
  // The index of the first mesh with that name, or kNoMesh.
  int FindMesh(NameHash name) const;

  // Whether any joint has a scale of its own. If not, LocalToModelJob needs none.
  bool has_joint_scales() const { return !scales_.empty(); }
  // Writes one for each of the skeleton's joints, for LocalToModelJob::joint_scales. Do it once.
  Status GetJointScales(Span<Float3> scales) const;

 private:
  const Skeleton* skeleton_ = nullptr;
  ReferenceList<Mesh> meshes_;
  Span<const NameHash> scaled_joints_;
  Span<const Float3> scales_;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_CHARACTER_H_
