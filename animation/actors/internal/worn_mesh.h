#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_WORN_MESH_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_WORN_MESH_H_

#include <stddef.h>

#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/base/math/box.h"

namespace sinew::internal {

// One of an actor's meshes, its character's or an attached one, and what moves it.
class WornMesh {
 public:
  static size_t CountOf(const ActorBlock& block) {
    return block.layout.mesh_count + block.state().attachments().size();
  }

  WornMesh(ActorBlock& block, size_t index);

  // Null for an attachment that is not loaded, or whose joints the skeleton has lost.
  const Mesh* mesh() const { return mesh_; }
  bool is_visible() const;
  void Show(bool is_visible) const;

  // These two need a mesh.
  Status MakePalette(PaletteJob job) const;
  Box Bounds() const;

 private:
  // Calls visit(job, first) for each run of the mesh's joints, with the job's three inputs set.
  template <typename Visit>
  Status ForEachRun(PaletteJob job, Visit visit) const;

  ActorBlock& block_;
  size_t index_;
  Attachment* attachment_ = nullptr;
  const Mesh* mesh_ = nullptr;
};

// Whether the skeleton has the joint, or with 0 all of the mesh's.
bool CanWear(const Skeleton& skeleton, const Mesh& mesh, NameHash joint);

Box BoundsOf(ActorBlock& block);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_WORN_MESH_H_
