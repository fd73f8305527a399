#include "sinew/packer/assets/character_definition.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/math/matrix.h"
#include "sinew/packer/assets/character_compiler.h"
#include "sinew/packer/assets/joint_tree.h"
#include "sinew/packer/raw/rest_pose.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr char kJoints[] = "mesh_joints";
constexpr char kPassedOver[] = "passed_over_joints";

class CharacterChecker {
 public:
  CharacterChecker(const Definition& definition, Diagnostics& diagnostics)
      : definition_(definition),
        skeleton_(definition.fields["skeleton"].string),
        diagnostics_(diagnostics) {
    for (RawJoint& joint : ImportJointTree(definition.references.at(skeleton_).exports).joints) {
      joints_.insert(std::move(joint.name));
    }
  }

  bool Run() {
    for (const JsonValue& mesh : definition_.fields["meshes"].children) CheckMesh(mesh);
    for (const JsonValue& scale : definition_.fields["joint_scales"].children) CheckScale(scale);
    return is_sound_;
  }

 private:
  std::vector<std::string> ExportOf(const JsonValue& mesh, const char* name) const {
    const Exports& exports = definition_.references.at(mesh.string).exports;
    return exports.contains(name) ? exports.at(name) : std::vector<std::string>();
  }

  void CheckMesh(const JsonValue& mesh) {
    constexpr size_t kMostListed = 12;
    std::vector<std::string> missing = ExportOf(mesh, kJoints);
    const bool is_rigid = missing.size() == 1;
    std::erase_if(missing, [&](const std::string& name) { return joints_.contains(name); });
    if (missing.empty()) return;

    std::string list;
    for (size_t i = 0; i < std::min(missing.size(), kMostListed); ++i) {
      list.append(i > 0 ? ", " : "").append(Quoted(missing[i]));
    }
    if (missing.size() > kMostListed) list += " and more";
    Refuse(mesh,
           Quoted(skeleton_) + " lacks " + Counted(missing.size(), "joint") + " that " +
               Quoted(mesh.string) + " needs: " + list,
           is_rigid ? R"(Say which joint holds it, with "import": {"attach_to": JOINT} for the )"
                      "mesh's source, or make the names agree with 'rename_joints'."
                    : "Make the sources agree, with 'rename_joints' or 'exclude_joints' in their "
                      "'import'.");
  }

  void CheckScale(const JsonValue& scale) {
    if (!joints_.contains(scale.key)) {
      return Refuse(scale,
                    "'joint_scales' names " + Quoted(scale.key) + ", which is no joint of " +
                        Quoted(skeleton_),
                    Nearest(scale.key, joints_, "joints"));
    }
    for (const JsonValue& mesh : definition_.fields["meshes"].children) {
      if (std::ranges::count(ExportOf(mesh, kPassedOver), scale.key) == 0) continue;
      const std::string holder = Quoted(ExportOf(mesh, kJoints).at(0));
      return Refuse(scale, NoEffect(scale, mesh) + holder, "Scale " + holder + " instead.");
    }
  }

  static std::string NoEffect(const JsonValue& scale, const JsonValue& mesh) {
    return "a scale of " + Quoted(scale.key) + " would not reach " + Quoted(mesh.string) +
           ", which follows ";
  }

  void Refuse(const JsonValue& value, std::string cause, std::string fix) {
    diagnostics_.Error(std::to_string(value.line), std::move(cause), std::move(fix));
    is_sound_ = false;
  }

  const Definition& definition_;
  const std::string& skeleton_;
  Diagnostics& diagnostics_;
  std::set<std::string> joints_;
  bool is_sound_ = true;
};

}  // namespace

MeshHanger::MeshHanger(const RawMesh& mesh, const RawSkeleton& skeleton, const JointsByName& joints)
    : original_(mesh) {
  if (mesh.joints.size() != 1) return;
  const auto found = joints.find(mesh.joints[0].name);
  if (found == joints.end()) return;
  const RawJoint* joint = found->second;
  Matrix inverse_bind = mesh.joints[0].inverse_bind;
  std::vector<std::string> passed_over;
  for (; !joint->channel; joint = &skeleton.joints[static_cast<size_t>(joint->parent)]) {
    if (joint->parent < 0) return;
    inverse_bind = ToMatrix(PackedRest(joint->rest)) * inverse_bind;
    passed_over.push_back(joint->name);
  }
  if (passed_over.empty()) return;
  passed_over_ = std::move(passed_over);
  rehung_.emplace(mesh).joints = {{joint->name, inverse_bind}};
}

void MeshHanger::Export(Exports& exports) const {
  std::set<std::string> names;
  for (const RawMeshJoint& joint : mesh().joints) names.insert(joint.name);
  exports[kJoints].assign(names.begin(), names.end());
  if (!passed_over_.empty()) exports[kPassedOver] = passed_over_;
}

std::vector<Field> CharacterFields() {
  return {{.name = "skeleton",
           .kind = FieldKind::kReference,
           .help = "The skeleton that moves the meshes.",
           .required = true,
           .asset_type = Skeleton::kTypeName},
          {.name = "meshes",
           .kind = FieldKind::kReference,
           .help = "Meshes from any sources. They find their joints by name. Patterns are allowed.",
           .shape = FieldShape::kList,
           .asset_type = Mesh::kTypeName},
          {.name = "joint_scales",
           .kind = FieldKind::kVector,
           .help = "A static scale for some joints, by name. Default: 1.",
           .shape = FieldShape::kMap}};
}

AssetBytes CompileCharacterDefinition(const Definition& definition, const CompileContext& context) {
  if (!CharacterChecker(definition, context.diagnostics).Run()) return std::nullopt;
  CharacterDefinition character = {.skeleton = definition.IdOf(definition.fields["skeleton"])};
  context.notes.exports = definition.references.at(definition.fields["skeleton"].string).exports;
  for (const JsonValue& mesh : definition.fields["meshes"].children) {
    character.meshes.push_back(definition.IdOf(mesh));
  }
  for (const JsonValue& joint : definition.fields["joint_scales"].children) {
    const auto axis = [&](size_t i) { return static_cast<float>(joint.children[i].number); };
    character.joint_scales[joint.key] = {axis(0), axis(1), axis(2)};
  }
  return CompileCharacter(character, context.byte_order, context.diagnostics);
}

}  // namespace sinew::packer
