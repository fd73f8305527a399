#include "sinew/packer/import/gltf/gltf.h"

#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/gltf/animation.h"
#include "sinew/packer/import/gltf/file.h"
#include "sinew/packer/import/gltf/forecast.h"
#include "sinew/packer/import/gltf/mesh.h"
#include "sinew/packer/import/gltf/skeleton.h"

namespace sinew::packer::internal {

RawSource ImportGltf(std::string_view bytes, const SourceFile& source, Diagnostics& diagnostics) {
  GltfFile file(bytes, source, diagnostics);
  const std::vector<GltfClip> clips = FindClips(file);
  GltfSkeleton skeleton = ReadSkeleton(file, AnimatedNodes(clips));
  ForecastExpansion(file, clips, skeleton);

  RawSource result;
  result.animations = ReadAnimations(file, clips, skeleton);
  result.meshes = ReadMeshes(file, skeleton);
  result.skeleton = std::move(skeleton.raw);
  return result;
}

}  // namespace sinew::packer::internal
