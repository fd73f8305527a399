#ifndef SINEW_PACKER_IMPORT_GLTF_ANIMATION_H_
#define SINEW_PACKER_IMPORT_GLTF_ANIMATION_H_

#include <cstddef>
#include <vector>

#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/json.h"
#include "sinew/packer/import/gltf/skeleton.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

struct GltfChannel {
  size_t node;
  Property property;  // kValue stands for all the node's morph weights.
  Json sampler;
};

struct GltfClip {
  size_t index;  // Among the file's animations.
  std::vector<GltfChannel> channels;
};

// Reading takes two passes, as what the clips move decides what the skeleton holds. The first
// leaves out, with a warning, the channels and clips that move nothing of ours.
std::vector<GltfClip> FindClips(GltfFile& file);
std::vector<size_t> AnimatedNodes(const std::vector<GltfClip>& clips);

std::vector<RawAnimation> ReadAnimations(GltfFile& file, const std::vector<GltfClip>& clips,
                                         const GltfSkeleton& skeleton);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_ANIMATION_H_
