#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "sinew/packer/tidy/internal/removal.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer::internal {
namespace {

// Those of the nodes that were in the skeleton only to draw a mesh.
std::vector<bool> IdleNodes(const RawSkeleton& skeleton, const std::set<std::string>& nodes) {
  std::vector<bool> idle;
  idle.reserve(skeleton.joints.size());
  for (const RawJoint& joint : skeleton.joints) {
    idle.push_back(!joint.channel && nodes.contains(joint.name));
  }
  for (size_t i = idle.size(); i-- > 0;) {
    const int parent = skeleton.joints[i].parent;
    if (!idle[i] && parent >= 0) idle[static_cast<size_t>(parent)] = false;
  }
  return idle;
}

}  // namespace

void SelectClips(RawSource& source, const Setting& patterns) {
  if (patterns.value().is_null()) return;
  std::erase_if(source.animations,
                [&](const RawAnimation& clip) { return !patterns.Matches(clip.name); });
}

void ExcludeMeshes(RawSource& source, const Setting& patterns) {
  std::set<std::string> nodes, morph_channels;
  std::erase_if(source.meshes, [&](const RawMesh& mesh) {
    if (!patterns.Matches(mesh.name)) return false;
    nodes.insert(mesh.name);
    morph_channels.insert(mesh.morph_channels.begin(), mesh.morph_channels.end());
    return true;
  });
  if (nodes.empty()) return;
  for (const RawMesh& mesh : source.meshes) {
    for (const RawMeshJoint& joint : mesh.joints) nodes.erase(joint.name);
    for (const std::string& channel : mesh.morph_channels) morph_channels.erase(channel);
  }
  RemoveChannels(source, morph_channels);
  RemoveJoints(source, IdleNodes(source.skeleton, nodes));
}

}  // namespace sinew::packer::internal
