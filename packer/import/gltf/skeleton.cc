#include "sinew/packer/import/gltf/skeleton.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

constexpr size_t kNoParent = SIZE_MAX;

// Why a node is kept. Of nodes that share a name, the one with the highest role keeps it, so that
// a mesh called "Head" doesn't rename the joint and change the channels.
enum class Role : uint8_t { kNone, kForMesh, kMoving, kSkinJoint };

struct Hierarchy {
  std::vector<size_t> parents;
  std::vector<size_t> depth_first;
};

Hierarchy ReadHierarchy(Json nodes) {
  Hierarchy tree = {std::vector<size_t>(nodes.size(), kNoParent), {}};
  std::vector<std::vector<size_t>> children(nodes.size());
  for (size_t node = 0; node < nodes.size(); ++node) {
    for (const Json item : nodes.At(node)["children"].Items()) {
      const size_t child = item.IndexIn(nodes);
      const size_t other = std::exchange(tree.parents[child], node);
      if (other == kNoParent) {
        children[node].push_back(child);
      } else if (other != node) {
        item.Fail("node " + to_string(child) + " is already a child of node " + to_string(other));
      }
    }
  }

  std::vector<size_t> stack;
  for (size_t node = nodes.size(); node-- > 0;) {
    if (tree.parents[node] == kNoParent) stack.push_back(node);
  }
  std::vector<bool> reached(nodes.size());
  while (!stack.empty()) {
    const size_t node = tree.depth_first.emplace_back(stack.back());
    reached[node] = true;
    stack.pop_back();
    stack.insert(stack.end(), children[node].rbegin(), children[node].rend());
  }

  if (tree.depth_first.size() < nodes.size()) {
    // What no root reaches is in a cycle or below one. Enough steps upward end inside it.
    auto node =
        static_cast<size_t>(std::find(reached.begin(), reached.end(), false) - reached.begin());
    for (size_t i = 0; i < nodes.size(); ++i) node = tree.parents[node];
    nodes.At(node).Fail("the node is its own ancestor: the hierarchy has a cycle");
  }
  return tree;
}

std::vector<Role> FindRoles(const GltfFile& file, const Hierarchy& tree,
                            const std::vector<size_t>& animated_nodes) {
  const Json nodes = file["nodes"];
  std::vector<Role> roles(nodes.size());
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (nodes.At(node)["mesh"]) roles[node] = Role::kForMesh;
  }
  for (const size_t node : animated_nodes) roles[node] = Role::kMoving;
  for (const Json skin : file["skins"].Items()) {
    for (const Json joint : skin["joints"].Items()) roles[joint.IndexIn(nodes)] = Role::kSkinJoint;
  }
  for (auto node = tree.depth_first.rbegin(); node != tree.depth_first.rend(); ++node) {
    if (const size_t parent = tree.parents[*node]; parent != kNoParent) {
      roles[parent] = std::max(roles[parent], std::min(roles[*node], Role::kMoving));
    }
  }
  return roles;
}

Float3 ToFloat3(const double* xyz) {
  return {static_cast<float>(xyz[0]), static_cast<float>(xyz[1]), static_cast<float>(xyz[2])};
}

Transform ReadMatrix(GltfFile& file, Json json) {
  std::array<double, 16> m;
  json.Numbers(m);
  if (std::abs(m[3]) + std::abs(m[7]) + std::abs(m[11]) + std::abs(m[15] - 1) > 1e-4) {
    json.Fail("its last row is not 0, 0, 0, 1", "Matrices in glTF are written column by column.");
  }
  const Matrix matrix =
      FromColumns(ToFloat3(&m[0]), ToFloat3(&m[4]), ToFloat3(&m[8]), ToFloat3(&m[12]));

  float shear = 0;  // The largest cosine between two axes.
  for (size_t i = 0; i < 3; ++i) {
    const Float3 axis = Normalize(Xyz(matrix.columns[i]));
    shear = std::max(shear, std::abs(Dot(axis, Normalize(Xyz(matrix.columns[(i + 1) % 3])))));
  }
  constexpr char kFix[] = "Apply the node's transform, or its parent's scale, before exporting.";
  if (shear > 1e-2f) json.Fail("it has shear, which glTF forbids and a joint can't hold", kFix);
  if (shear > 1e-4f) file.Warn(json, "a matrix has a little shear, which is dropped", kFix);
  return Decompose(matrix);
}

Transform ReadRest(GltfFile& file, Json node) {
  if (const Json matrix = node["matrix"]) return ReadMatrix(file, matrix);
  double translation[] = {0, 0, 0};
  double rotation[] = {0, 0, 0, 1};
  double scale[] = {1, 1, 1};
  node["translation"].Numbers(translation);
  node["rotation"].Numbers(rotation);
  node["scale"].Numbers(scale);

  const auto [x, y, z, w] = rotation;
  const double length = std::sqrt(x * x + y * y + z * z + w * w);
  if (length == 0) node["rotation"].Fail("it is all zeros, which is no rotation");
  const auto unit = [length](double part) { return static_cast<float>(part / length); };
  return {ToFloat3(translation), {unit(x), unit(y), unit(z), unit(w)}, ToFloat3(scale)};
}

void AddJoints(GltfFile& file, const Hierarchy& tree, const std::vector<Role>& roles,
               GltfSkeleton& skeleton) {
  for (const size_t node : tree.depth_first) {
    if (roles[node] == Role::kNone) continue;
    const Json json = file["nodes"].At(node);
    if (skeleton.raw.joints.size() == kMaxJoints) {
      json.Fail("there are more joints than the limit of " + to_string(kMaxJoints));
    }
    skeleton.nodes[node].joint = static_cast<int>(skeleton.raw.joints.size());
    RawJoint& joint = skeleton.raw.joints.emplace_back();
    joint.name = ReadName(json["name"]);
    if (tree.parents[node] != kNoParent) joint.parent = skeleton.nodes[tree.parents[node]].joint;
    joint.rest = ReadRest(file, json);
    if (roles[node] == Role::kForMesh) joint.channel.reset();
  }
}

void NameJoints(const std::vector<Role>& roles, UniqueNames& names, GltfSkeleton& skeleton) {
  std::vector<std::string*> given;
  std::vector<std::string*> made_up;
  for (const Role role : {Role::kSkinJoint, Role::kMoving, Role::kForMesh}) {
    for (size_t node = 0; node < roles.size(); ++node) {
      if (roles[node] != role) continue;
      std::string& name = skeleton.raw.joints[static_cast<size_t>(skeleton.nodes[node].joint)].name;
      (name.empty() ? made_up : given).push_back(&name);
      if (name.empty()) name = "node" + to_string(node);
    }
  }
  names.TakeAll(given);
  names.TakeAll(made_up);
}

// The names are in `extras` by custom only, so whatever else is found there is no fault.
std::string MorphTargetName(Json mesh, size_t target) {
  std::string name;
  if (const Json extras = mesh["extras"]; extras.is_object()) {
    const Json names = extras["targetNames"];
    if (names.is_array() && target < names.size() && names.At(target).is_string()) {
      name = ReadName(names.At(target));
    }
  }
  return name.empty() ? to_string(target) : name;
}

void AddMorphChannels(GltfFile& file, UniqueNames& names, GltfSkeleton& skeleton) {
  const std::vector<size_t> morph_counts = CountMorphTargets(file);
  std::vector<RawChannel>& channels = skeleton.raw.extra_channels;
  for (size_t node = 0; node < skeleton.nodes.size(); ++node) {
    const Json json = file["nodes"].At(node);
    if (!json["mesh"]) continue;
    const Json mesh = json["mesh"].ItemOf(file["meshes"]);
    const size_t count = morph_counts[json["mesh"].IndexIn(file["meshes"])];
    if (channels.size() + count > kMaxChannels) {
      json.Fail("there are more channels than the limit of " + to_string(kMaxChannels));
    }
    skeleton.nodes[node].first_morph = channels.size();
    skeleton.nodes[node].morph_count = count;

    const Json weights = json["weights"] ? json["weights"] : mesh["weights"];
    for (size_t target = 0; target < count; ++target) {
      RawChannel& channel = channels.emplace_back();
      channel.name = skeleton.JointName(node) + '/' + MorphTargetName(mesh, target);
      file.Reserve(json, 2, channel.name.size());
      channel.type = ChannelType::kWeight;
      if (target < weights.size())
        channel.rest_value = static_cast<float>(weights.At(target).Number());
    }
  }
  std::vector<std::string*> wanted;
  wanted.reserve(channels.size());
  for (RawChannel& channel : channels) wanted.push_back(&channel.name);
  names.TakeAll(wanted);
}

}  // namespace

GltfSkeleton ReadSkeleton(GltfFile& file, const std::vector<size_t>& animated_nodes) {
  const Hierarchy tree = ReadHierarchy(file["nodes"]);
  const std::vector<Role> roles = FindRoles(file, tree, animated_nodes);
  GltfSkeleton skeleton;
  skeleton.nodes.resize(roles.size());
  AddJoints(file, tree, roles, skeleton);
  UniqueNames names;
  NameJoints(roles, names, skeleton);
  AddMorphChannels(file, names, skeleton);
  return skeleton;
}

std::vector<size_t> CountMorphTargets(const GltfFile& file) {
  std::vector<size_t> counts;
  for (const Json mesh : file["meshes"].Items()) {
    size_t& count = counts.emplace_back();
    for (const Json primitive : mesh["primitives"].Items()) {
      const Json targets = primitive["targets"];
      if (count == 0) count = targets.size();
      if (targets.size() != 0 && targets.size() != count) {
        targets.Fail("there are " + to_string(targets.size()) +
                     " morph targets, but an earlier primitive has " + to_string(count));
      }
    }
  }
  return counts;
}

}  // namespace sinew::packer::internal
