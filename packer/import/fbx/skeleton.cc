#include "sinew/packer/import/fbx/skeleton.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include "sinew/packer/import/fbx/node_transform.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::internal::fbx {
namespace {

// Why a node is kept. Of nodes that share a name, the one with the highest role keeps it.
enum class Role : uint8_t { kNone, kStill, kMoving, kBone };

struct Node {
  const Object* object = nullptr;
  int parent = -1;  // An earlier node.
  Role role = Role::kNone;
  bool is_animated = false;
  std::set<std::string_view> user_properties;  // Those that are keyed.
};

const Object* ParentOf(const Object& node, Ledger& ledger) {
  const Object* parent = nullptr;
  for (const auto& [object, property] : node.destinations) {
    if (!property.empty() || !object->Is("Model")) continue;
    if (parent != nullptr) {
      ledger.Warn(node.record,
                  Quoted(node.name) + " has several parents, and keeps only the first");
      break;
    }
    parent = object;
  }
  return parent;
}

// Depth first.
std::vector<Node> ReadHierarchy(const Scene& scene) {
  std::vector<const Object*> parents(scene.objects().size());
  std::vector<Node> stack;
  for (const Object& object : scene.objects()) {
    if (!object.Is("Model")) continue;
    parents[object.index] = ParentOf(object, scene.ledger());
    if (parents[object.index] == nullptr) stack.push_back({&object});
  }
  std::reverse(stack.begin(), stack.end());

  std::vector<Node> nodes;
  while (!stack.empty()) {
    const Object& object = *nodes.emplace_back(std::move(stack.back())).object;
    stack.pop_back();
    const std::vector<const Object*> children = object.Sources("Model");
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
      if (parents[(*child)->index] != &object) continue;
      parents[(*child)->index] = nullptr;
      stack.push_back({*child, static_cast<int>(nodes.size()) - 1});
    }
  }
  // What no root reaches is in a cycle or below one. Enough steps upward end inside it.
  for (const Object* node : parents) {
    if (node == nullptr) continue;
    for (size_t i = 0; i < parents.size(); ++i) node = parents[node->index];
    node->record.Fail(Quoted(node->name) + " is its own ancestor: the hierarchy has a cycle");
  }
  return nodes;
}

bool IsUserProperty(const Object& node, std::string_view name) {
  const Record* const property = node.properties.Find(name);
  return property && property->Text(kPropertyFlags).find('U') != std::string_view::npos;
}

void FindAnimation(const std::vector<Take>& takes, Ledger& ledger, Node& node) {
  const Object& object = *node.object;
  ledger.Spend(object.record, takes.size(), sizeof(Link));
  for (const Take& take : takes) {
    const auto first = take.contributions.lower_bound({object.index, {}});
    const auto end = take.contributions.lower_bound({object.index + 1, {}});
    if (first == end) continue;
    node.is_animated = node.is_animated || NodeTransform(object, take).IsAnimated();
    for (auto entry = first; entry != end; ++entry) {
      const std::string_view name = entry->first.second;
      if (IsUserProperty(object, name) && AnimatedProperty{.layers = entry->second}.IsKeyed()) {
        node.user_properties.insert(name);
      }
    }
  }
}

bool IsEffector(const Object& node) { return node.type.ends_with("Effector"); }

// Cameras and lights, what they aim at, and control rigs.
bool IsStudioEquipment(const Object& node) {
  const auto is_optical = [](const Object& object) {
    return object.type.starts_with("Camera") || object.type == "Light";
  };
  const auto aims_here = [&](const Link& link) {
    return (link.property == "LookAtProperty" || link.property == "UpVectorProperty") &&
           is_optical(*link.object);
  };
  const auto is_control = [](const Link& link) { return IsEffector(*link.object); };
  return is_optical(node) || IsEffector(node) ||
         std::ranges::any_of(node.destinations, aims_here) ||
         std::ranges::any_of(node.sources, is_control);
}

bool IsBone(const Object& node) {
  return node.type == "LimbNode" || node.type == "Limb" || node.type == "Root" ||
         std::ranges::any_of(node.destinations, [](const Link& link) {
           return link.object->Is("Deformer", "Cluster");
         });
}

const Object* GeometryOf(const Object& node, Ledger& ledger) {
  const Object* const geometry = node.SourceOf("", "Geometry");
  if (geometry == nullptr || geometry->type == "Mesh") return geometry;
  // Curves are only handles for the animator.
  if (geometry->type != "NurbsCurve" && geometry->type != "Line") {
    ledger.Warn(node.record, "geometry of the type " + Quoted(geometry->type) + " is left out",
                "Convert it to polygons.");
  }
  return nullptr;
}

void AssignRoles(const std::vector<Take>& takes, Ledger& ledger, std::vector<Node>& nodes) {
  std::vector<bool> is_equipment(nodes.size());
  for (size_t i = 0; i < nodes.size(); ++i) {
    Node& node = nodes[i];
    const bool is_bone = IsBone(*node.object);
    const bool has_mesh = GeometryOf(*node.object, ledger) != nullptr;
    const bool is_below = node.parent >= 0 && is_equipment[static_cast<size_t>(node.parent)];
    is_equipment[i] = !is_bone && !has_mesh && (is_below || IsStudioEquipment(*node.object));
    FindAnimation(takes, ledger, node);
    if (is_equipment[i]) continue;
    if (has_mesh || !node.user_properties.empty()) node.role = Role::kStill;
    if (node.is_animated) node.role = Role::kMoving;
    if (is_bone) node.role = Role::kBone;
  }
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    if (node->role == Role::kNone) continue;
    if (node->is_animated) node->role = std::max(node->role, Role::kMoving);
    if (node->parent < 0) continue;
    Role& above = nodes[static_cast<size_t>(node->parent)].role;
    above = std::max(above, std::min(node->role, Role::kMoving));
  }
}

// Whether some take scales the node, or turns it where that changes the shear that it hands down.
bool VariesHeritage(const Object& node, const std::vector<Take>& takes, bool is_sheared) {
  return std::ranges::any_of(takes, [&](const Take& take) {
    return take.contributions.contains({node.index, "Lcl Scaling"}) ||
           (is_sheared && take.contributions.contains({node.index, "Lcl Rotation"}));
  });
}

// Reads the nodes that have a role, and then drops the others.
void AddJoints(const Scene& scene, const Space& space, const std::vector<Take>& takes,
               std::vector<Node>& nodes, Skeleton& skeleton, std::vector<NodePose>& rests) {
  std::vector<bool> hands_down_change;
  for (const Node& node : nodes) {
    if (node.role == Role::kNone) continue;
    const Object& object = *node.object;
    if (skeleton.sources.size() == kMaxJoints) {
      object.record.Fail("there are more joints than the limit of " + std::to_string(kMaxJoints));
    }
    skeleton.joint_of_node[object.index] = skeleton.sources.size();
    skeleton.sources.push_back({&object, GeometryOf(object, scene.ledger())});
    RawJoint& joint = skeleton.raw.joints.emplace_back(RawJoint{.name = object.name});

    Heritage above;
    bool above_changes = false;
    if (node.parent >= 0) {
      const Object& parent = *nodes[static_cast<size_t>(node.parent)].object;
      const size_t parent_joint = skeleton.joint_of_node.at(parent.index);
      joint.parent = static_cast<int>(parent_joint);
      above = rests[parent_joint].heritage;
      above_changes = hands_down_change[parent_joint];
    }
    const NodeTransform transform(object, Take());
    const NodePose& rest = rests.emplace_back(transform.At(0, above));
    joint.rest = Narrow(space.Convert(rest.local, node.parent < 0));

    // A node without keys still has to move if it makes up for a change above it.
    const bool follows = above_changes && (transform.compensates() || above.has_lost_shear);
    if (node.role == Role::kStill && !follows) joint.channel.reset();
    hands_down_change.push_back(follows || VariesHeritage(object, takes, !above.IsPlain()));
  }
  std::erase_if(nodes, [](const Node& node) { return node.role == Role::kNone; });
}

void NameJoints(const std::vector<Node>& nodes, UniqueNames& names, std::vector<RawJoint>& joints) {
  std::vector<std::string*> given, made_up;
  for (const Role role : {Role::kBone, Role::kMoving, Role::kStill}) {
    for (size_t i = 0; i < nodes.size(); ++i) {
      if (nodes[i].role != role) continue;
      std::string& name = joints[i].name;
      (name.empty() ? made_up : given).push_back(&name);
      if (name.empty()) name = "node" + std::to_string(i);
    }
  }
  names.TakeAll(given);
  names.TakeAll(made_up);
}

void AddExtraChannels(const Scene& scene, const Node& node, size_t joint, UniqueNames& names,
                      Skeleton& skeleton) {
  std::vector<RawChannel>& channels = skeleton.raw.extra_channels;
  const auto add = [&](const std::string& name, ChannelType type, double rest) {
    if (channels.size() == kMaxChannels) {
      node.object->record.Fail("there are more channels than the limit of " +
                               std::to_string(kMaxChannels));
    }
    channels.push_back({.name = names.Take(skeleton.raw.joints[joint].name + '/' + name),
                        .type = type,
                        .rest_value = static_cast<float>(rest)});
  };

  JointSource& source = skeleton.sources[joint];
  if (source.geometry) source.shapes = ReadBlendShapes(*source.geometry, scene);
  source.first_shape_channel = channels.size();
  for (const BlendShape& shape : source.shapes) {
    add(shape.name, ChannelType::kWeight, shape.Weight(shape.rest_percent));
  }

  constexpr const char* kSuffixes[] = {".X", ".Y", ".Z"};
  for (const std::string_view property : node.user_properties) {
    const Record& record = *node.object->properties.Find(property);
    const std::string name = scene.document().Text(record, property);
    const std::string_view type = record.Text(kPropertyType);
    const bool is_vector = type.starts_with("Vector") || type.starts_with("Color");
    const Double3 rest = node.object->properties.Vector(property);
    for (size_t i = 0; i < (is_vector ? 3 : 1); ++i) {
      skeleton.user_channels.push_back({node.object, property, i, channels.size()});
      add(is_vector ? name + kSuffixes[i] : name, ChannelType::kFloat, rest[i]);
    }
  }
}

}  // namespace

Skeleton ReadSkeleton(const Scene& scene, const Space& space, const std::vector<Take>& takes) {
  std::vector<Node> nodes = ReadHierarchy(scene);
  AssignRoles(takes, scene.ledger(), nodes);
  Skeleton skeleton;
  std::vector<NodePose> rests;
  AddJoints(scene, space, takes, nodes, skeleton, rests);

  UniqueNames names;
  NameJoints(nodes, names, skeleton.raw.joints);
  Misfits misfits;
  for (size_t joint = 0; joint < nodes.size(); ++joint) {
    AddExtraChannels(scene, nodes[joint], joint, names, skeleton);
    misfits.Add(skeleton.raw.joints[joint].name, rests[joint].misfit);
  }
  misfits.Report({}, "at rest", scene.ledger());
  return skeleton;
}

}  // namespace sinew::packer::internal::fbx
