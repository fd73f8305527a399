#include "sinew/packer/export/internal/nodes.h"

#include <algorithm>
#include <utility>

namespace sinew::packer::exporting {
namespace {

// glTF wants the joints of a skin to have an ancestor in common.
bool AMeshSpansSeveralRoots(const Subject& subject) {
  std::vector<size_t> roots(subject.joint_names.size());
  for (size_t joint = 0; joint < roots.size(); ++joint) {
    const int parent = subject.skeleton->parent(static_cast<int>(joint));
    roots[joint] = parent == kNoJoint ? joint : roots[static_cast<size_t>(parent)];
  }
  return std::ranges::any_of(subject.meshes, [&](const NamedMesh& mesh) {
    return std::ranges::any_of(mesh.joints,
                               [&](size_t joint) { return roots[joint] != roots[mesh.joints[0]]; });
  });
}

}  // namespace

Nodes::Nodes(const Subject& subject, Document& document) : document_(document) {
  const Skeleton& skeleton = *subject.skeleton;
  const auto moves = [](const NamedClip& clip) { return clip.clip->has_root_motion(); };
  if (skeleton.joint_count() == 0 || std::ranges::any_of(subject.clips, moves) ||
      AMeshSpansSeveralRoots(subject)) {
    actor_ = subject.joint_names.size();
  }
  for (size_t joint = 0; joint < subject.joint_names.size(); ++joint) {
    const int parent = skeleton.parent(static_cast<int>(joint));
    Add(subject.joint_names[joint], parent == kNoJoint ? actor_ : static_cast<size_t>(parent));
    document.nodes[joint].transform = subject.LocalTransform(joint, skeleton.rest_pose());
  }
  if (actor_) Add("actor");
}

size_t Nodes::Add(const std::string& name, std::optional<size_t> parent) {
  document_.nodes.push_back({names_.Take(name), parent});
  return document_.nodes.size() - 1;
}

size_t Nodes::Gauge(const std::string& channel) {
  if (!parent_of_gauges_) parent_of_gauges_ = Add("channels");
  const auto [entry, is_new] = gauges_.try_emplace(channel);
  if (is_new) entry->second = Add(channel, parent_of_gauges_);
  return entry->second;
}

void Nodes::AddMorphed(MorphedNode morphed) { morphed_.push_back(std::move(morphed)); }

}  // namespace sinew::packer::exporting
