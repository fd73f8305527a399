#include "sinew/packer/import/internal/gltf.h"

#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/internal/gltf_animation.h"
#include "sinew/packer/import/internal/gltf_file.h"
#include "sinew/packer/import/internal/gltf_forecast.h"
#include "sinew/packer/import/internal/gltf_mesh.h"
#include "sinew/packer/import/internal/gltf_skeleton.h"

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
