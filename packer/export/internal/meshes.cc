#include "sinew/packer/export/internal/meshes.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/export/internal/materials.h"
#include "sinew/packer/export/internal/primitive.h"

namespace sinew::packer::exporting {
namespace {

std::vector<MeshPart> DrawnParts(const Mesh& mesh) {
  std::vector<MeshPart> parts;
  for (int i = 0; i < mesh.part_count(); ++i) {
    if (const MeshPart part = mesh.part(i); !part.indices.empty()) parts.push_back(part);
  }
  return parts;
}

// Where a rigid mesh lies on its joint. Nothing if it needs a skin: for its weights, or for a
// shear, which a node can't hold.
std::optional<Transform> RigidOffset(const Mesh& mesh, const std::vector<MeshPart>& parts) {
  constexpr float kRounding = 2e-6f;
  if (std::ranges::any_of(parts, [](const MeshPart& part) { return part.influences > 0; })) {
    return std::nullopt;
  }
  const Matrix& wanted = mesh.inverse_binds()[0];
  const Transform offset = Decompose(wanted);
  const auto is_near = [](Float4 a, Float4 b) { return Length(a - b) <= kRounding * Length(a); };
  if (!std::ranges::equal(wanted.columns, ToMatrix(offset).columns, is_near)) return std::nullopt;
  return offset;
}

// The channel is named "NODE/TARGET", and either of those may hold a slash too.
std::string TargetName(const std::string& channel, const Skeleton& skeleton) {
  for (size_t slash = channel.find('/'); slash != std::string::npos;
       slash = channel.find('/', slash + 1)) {
    if (skeleton.FindJoint(HashName(channel.substr(0, slash))) != kNoJoint) {
      return channel.substr(slash + 1);
    }
  }
  return channel;
}

class MeshAdder {
 public:
  MeshAdder(const Subject& subject, Nodes& nodes, Document& document, Diagnostics& diagnostics)
      : subject_(subject), nodes_(nodes), document_(document), materials_(document, diagnostics) {}

  void Add(const NamedMesh& named) {
    const std::vector<MeshPart> parts = DrawnParts(*named.mesh);
    if (parts.empty()) return;
    const std::optional<Transform> offset = RigidOffset(*named.mesh, parts);
    GltfMesh mesh = {.name = named.name};
    mesh.primitives.reserve(parts.size());
    for (const MeshPart& part : parts) {
      mesh.primitives.push_back(MakePrimitive(part, /*is_skinned=*/!offset, document_.buffer));
      mesh.primitives.back().material = materials_.Add(part, named.name);
    }
    const size_t node = offset ? RigidNode(named, *offset) : SkinnedNode(named);
    BindMorphTargets(*named.mesh, node, mesh);
    document_.nodes[node].mesh = document_.meshes.size();
    document_.meshes.push_back(std::move(mesh));
  }

 private:
  size_t AddNode(const NamedMesh& named, std::optional<size_t> parent) {
    const bool names_a_joint = subject_.skeleton->FindJoint(HashName(named.name)) != kNoJoint;
    return nodes_.Add(names_a_joint ? named.name + "_mesh" : named.name, parent);
  }

  size_t RigidNode(const NamedMesh& named, const Transform& offset) {
    const size_t joint = named.joints[0];
    const GltfNode& holder = document_.nodes[joint];
    if (holder.name == named.name && !holder.mesh && offset == Transform{}) return joint;
    const size_t node = AddNode(named, joint);
    document_.nodes[node].transform = offset;
    return node;
  }

  // It is a root, as glTF ignores the place of a skinned mesh's node.
  size_t SkinnedNode(const NamedMesh& named) {
    GltfSkin skin = {named.joints,
                     document_.buffer.AddElements(named.mesh->inverse_binds(), Usage::kOther)};
    std::set<size_t> seen;
    for (size_t& joint : skin.joints) {
      // A skin may list a node only once, so a child stands in for a joint that is bound twice.
      if (!seen.insert(joint).second) joint = nodes_.Add(subject_.joint_names[joint], joint);
    }
    const size_t node = AddNode(named, std::nullopt);
    document_.nodes[node].skin = AddOnce(document_.skins, skin);
    return node;
  }

  void BindMorphTargets(const Mesh& packed, size_t node, GltfMesh& mesh) {
    const Skeleton& skeleton = *subject_.skeleton;
    MorphedNode morphed = {node};
    for (const NameHash name : packed.morph_channels()) {
      const int channel = skeleton.channels().Find(name);
      mesh.target_names.push_back(channel == kNoChannel
                                      ? std::to_string(mesh.weights.size())
                                      : TargetName(NameFor(name, subject_.value_names), skeleton));
      mesh.weights.push_back(skeleton.rest_pose().GetValue(channel));
      morphed.channels.push_back(channel);
    }
    if (!morphed.channels.empty()) nodes_.AddMorphed(std::move(morphed));
  }

  const Subject& subject_;
  Nodes& nodes_;
  Document& document_;
  Materials materials_;
};

}  // namespace

void AddMeshes(const Subject& subject, Nodes& nodes, Document& document, Diagnostics& diagnostics) {
  MeshAdder adder(subject, nodes, document, diagnostics);
  for (const NamedMesh& mesh : subject.meshes) adder.Add(mesh);
}

}  // namespace sinew::packer::exporting
