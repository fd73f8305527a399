#ifndef SINEW_PACKER_IMPORT_GLTF_SKELETON_H_
#define SINEW_PACKER_IMPORT_GLTF_SKELETON_H_

#include <cstddef>
#include <string>
#include <vector>

#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer::internal {

// What a node became.
struct GltfNode {
  int joint = -1;          // In the skeleton, or -1 if the node was left out.
  size_t first_morph = 0;  // In the skeleton's extra channels.
  size_t morph_count = 0;
};

struct GltfSkeleton {
  RawSkeleton raw;
  std::vector<GltfNode> nodes;

  const std::string& JointName(size_t node) const {
    return raw.joints[static_cast<size_t>(nodes[node].joint)].name;
  }
  const std::string& MorphName(size_t node, size_t target) const {
    return raw.extra_channels[nodes[node].first_morph + target].name;
  }
};

// Keeps skin joints, the animated nodes, nodes with a mesh, and their ancestors, depth first.
GltfSkeleton ReadSkeleton(GltfFile& file, const std::vector<size_t>& animated_nodes);

// How many morph targets each of the file's meshes has.
std::vector<size_t> CountMorphTargets(const GltfFile& file);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_SKELETON_H_
