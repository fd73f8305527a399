#include "sinew/packer/raw/raw_mesh.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "sinew/animation/channel_type.h"
#include "sinew/base/math/scalar.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using std::to_string;

// Checks one place in a mesh. An array is reported once, at its first fault.
class MeshChecker {
 public:
  MeshChecker(std::string place, Diagnostics& diagnostics)
      : place_(std::move(place)), diagnostics_(diagnostics) {}

  MeshChecker Inside(const std::string& place) const {
    return {place_ + ", " + place, diagnostics_};
  }

  void Error(std::string cause) const { diagnostics_.Error(place_, std::move(cause)); }

  template <typename T, typename Predicate>
  void Each(const std::vector<T>& array, const char* noun, Predicate is_sound,
            const std::string& fault) const {
    const auto found = std::find_if_not(array.begin(), array.end(), is_sound);
    if (found != array.end()) Error(noun + (" " + to_string(found - array.begin())) + " " + fault);
  }

  template <typename T>
  void VertexArray(const std::vector<T>& array, const char* noun, size_t vertices) const {
    if (!array.empty() && array.size() != vertices) {
      Error("there are " + to_string(array.size()) + " " + noun + "s for " + to_string(vertices) +
            " vertices");
    }
    Each(array, noun, [](T value) { return IsFinite(value); }, "is not finite");
  }

  void Name(const std::string& name, const std::string& what) const {
    if (name.size() > kMaxNameBytes || !IsUtf8(name)) {
      Error(what + " " + Quoted(name) + " is not UTF-8 of at most " + to_string(kMaxNameBytes) +
            " bytes");
    }
  }

 private:
  std::string place_;
  Diagnostics& diagnostics_;
};

void CheckInfluences(const RawMeshPart& part, size_t joint_count, const MeshChecker& check) {
  if (part.influences < 0 || part.influences > static_cast<int>(kMaxJoints)) {
    check.Error("a vertex can't have " + to_string(part.influences) + " influences");
    return;
  }
  const uint64_t needed = uint64_t{part.positions.size()} * static_cast<uint64_t>(part.influences);
  if (part.joints.size() != needed || part.weights.size() != needed) {
    check.Error("there are " + to_string(part.joints.size()) + " joints and " +
                to_string(part.weights.size()) + " weights, but the vertices need " +
                to_string(needed) + " of each");
    return;
  }
  for (size_t i = 0; i < part.weights.size(); ++i) {
    const bool bad_weight = !IsFinite(part.weights[i]) || part.weights[i] < 0;
    // Exporters leave any index beside a weight of 0.
    const bool bad_joint = part.weights[i] != 0 && part.joints[i] >= joint_count;
    if (!bad_weight && !bad_joint) continue;
    check.Error("vertex " + to_string(i / static_cast<size_t>(part.influences)) +
                (bad_weight ? " has the weight " + Digits(part.weights[i])
                            : " uses joint " + to_string(part.joints[i]) + ", but the mesh has " +
                                  to_string(joint_count)));
    return;
  }
}

void CheckMorphTargets(const RawMeshPart& part, size_t channel_count, const MeshChecker& check) {
  if (part.morph_targets.size() != channel_count) {
    check.Error("there are " + to_string(part.morph_targets.size()) + " morph targets for " +
                to_string(channel_count) + " morph channels");
  }
  for (size_t i = 0; i < part.morph_targets.size(); ++i) {
    const RawMorphTarget& target = part.morph_targets[i];
    const MeshChecker inside = check.Inside("morph target " + to_string(i));
    inside.VertexArray(target.positions, "position", part.positions.size());
    inside.VertexArray(target.normals, "normal", part.positions.size());
    inside.VertexArray(target.tangents, "tangent", part.positions.size());
  }
}

void CheckMaterial(const RawMaterial& material, const MeshChecker& check) {
  check.Name(material.name, "the material's name");
  if (!IsFinite(material.base_color)) check.Error("the base colour is not finite");
  if (material.texture == nullptr) return;
  check.Name(material.texture->mime_type, "the texture's MIME type");
  if (material.texture->bytes.empty()) check.Error("the texture has no bytes");
}

void CheckPart(const RawMeshPart& part, const RawMesh& mesh, const MeshChecker& check) {
  const size_t vertices = part.positions.size();
  check.VertexArray(part.positions, "position", vertices);
  check.VertexArray(part.normals, "normal", vertices);
  check.VertexArray(part.tangents, "tangent", vertices);
  check.VertexArray(part.uvs, "texture coordinate", vertices);
  if (!part.tangents.empty() && part.normals.empty()) check.Error("tangents need normals");

  if (part.indices.size() % 3 != 0) {
    check.Error(to_string(part.indices.size()) + " indices don't make whole triangles");
  }
  check.Each(
      part.indices, "index", [&](uint32_t index) { return index < vertices; },
      "is beyond the " + to_string(vertices) + " vertices");

  CheckInfluences(part, mesh.joints.size(), check);
  CheckMorphTargets(part, mesh.morph_channels.size(), check);
  CheckMaterial(part.material, check);
}

void CheckMesh(const RawMesh& mesh, const MeshChecker& check) {
  if (mesh.joints.empty() || mesh.joints.size() > kMaxJoints) {
    check.Error("a mesh needs from 1 to " + to_string(kMaxJoints) + " joints, not " +
                to_string(mesh.joints.size()));
  }
  for (const RawMeshJoint& joint : mesh.joints) {
    if (!IsFinite(joint.inverse_bind)) {
      check.Error("the inverse bind matrix of " + Quoted(joint.name) + " is not finite");
    }
  }
  for (size_t i = 0; i < mesh.parts.size(); ++i) {
    CheckPart(mesh.parts[i], mesh, check.Inside("part " + to_string(i)));
  }
}

void CheckNames(const RawMesh& mesh, const RawSkeleton& skeleton, const MeshChecker& check) {
  std::unordered_set<std::string_view> joints, values;
  for (const RawJoint& joint : skeleton.joints) joints.insert(joint.name);
  for (const RawChannel& channel : skeleton.extra_channels) {
    if (IsValue(channel.type)) values.insert(channel.name);
  }
  for (const RawMeshJoint& joint : mesh.joints) {
    if (!joints.contains(joint.name))
      check.Error("the skeleton has no joint " + Quoted(joint.name));
  }
  for (const std::string& name : mesh.morph_channels) {
    if (!values.contains(name)) check.Error("the skeleton has no weight channel " + Quoted(name));
  }
}

}  // namespace

bool Validate(const RawMesh& mesh, Diagnostics& diagnostics) {
  const size_t before = diagnostics.all().size();
  CheckMesh(mesh, {"mesh " + Quoted(mesh.name), diagnostics});
  return diagnostics.all().size() == before;
}

bool Validate(const RawMesh& mesh, const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  const size_t before = diagnostics.all().size();
  const MeshChecker check("mesh " + Quoted(mesh.name), diagnostics);
  CheckMesh(mesh, check);
  CheckNames(mesh, skeleton, check);
  return diagnostics.all().size() == before;
}

}  // namespace sinew::packer
