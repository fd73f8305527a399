#ifndef SINEW_PACKER_IMPORT_FBX_SKIN_H_
#define SINEW_PACKER_IMPORT_FBX_SKIN_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/packer/import/fbx/skeleton.h"
#include "sinew/packer/raw/raw_mesh.h"

namespace sinew::packer::internal::fbx {

struct Influence {
  uint16_t joint = 0;  // Among the skin's.
  float weight = 0;
};

struct Skin {
  std::vector<RawMeshJoint> joints;
  // For each point of the mesh, at least one. Empty for a rigid mesh, whose one joint is its node.
  std::vector<std::vector<Influence>> influences;
};

DoubleMatrix ReadMatrix(const Record& record, const Document& document);

// For the mesh that a joint of the skeleton draws.
Skin ReadSkin(const Scene& scene, const Skeleton& skeleton, const Space& space, size_t joint,
              size_t point_count);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_SKIN_H_
