#ifndef SINEW_PACKER_RAW_RAW_SOURCE_H_
#define SINEW_PACKER_RAW_RAW_SOURCE_H_

#include <vector>

#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_mesh.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer {

// All that one source file holds. Names are ready to be used in asset paths: none is empty or has a
// `/`, no two clips or two meshes share one, and no clip has the name of one of its siblings
// `channels`, `skeleton` and `character`.
struct RawSource {
  RawSkeleton skeleton;  // Has no joints if the file has nothing to animate or draw.
  std::vector<RawAnimation> animations;  // In the file's order. Each has at least one track.
  std::vector<RawMesh> meshes;           // One for each node with a mesh, and named after it.
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_RAW_SOURCE_H_
