#include "sinew/packer/import/gltf/mesh.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/import/gltf/accessor.h"
#include "sinew/packer/import/gltf/material.h"
#include "sinew/packer/import/gltf/primitive.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

constexpr size_t kInfluencesInSet = 4;

template <typename Vector>
constexpr size_t kWidth = sizeof(Vector) / sizeof(float);

template <typename Vector>
std::vector<Vector> AsVectors(const std::vector<float>& floats) {
  std::vector<Vector> vectors(floats.size() / kWidth<Vector>);
  if (!floats.empty()) {
    std::memcpy(static_cast<void*>(vectors.data()), floats.data(), floats.size() * sizeof(float));
  }
  return vectors;
}

void CheckVertexCount(Json attribute, size_t count, const RawMeshPart& part) {
  if (count == part.positions.size()) return;
  attribute.Fail("it has " + to_string(count) + " elements, but POSITION has " +
                 to_string(part.positions.size()));
}

// These two give nothing if the attribute is absent.
template <typename Vector>
std::vector<Vector> ReadAttribute(const GltfPrimitive& primitive, const std::string& name,
                                  const RawMeshPart& part) {
  if (!primitive[name]) return {};
  std::vector<Vector> vectors = AsVectors<Vector>(primitive.Floats(name, kWidth<Vector>));
  CheckVertexCount(primitive[name], vectors.size(), part);
  return vectors;
}

std::vector<Float3> ReadDisplacements(GltfFile& file, Json attribute, const RawMeshPart& part) {
  if (!attribute) return {};
  std::vector<Float3> vectors = AsVectors<Float3>(ReadFloats(file, attribute, kWidth<Float3>));
  CheckVertexCount(attribute, vectors.size(), part);
  return vectors;
}

void ReadInfluences(GltfFile& file, const GltfPrimitive& primitive, size_t joint_count,
                    RawMeshPart& part) {
  size_t sets = 0;
  while (primitive["JOINTS_" + to_string(sets)] || primitive["WEIGHTS_" + to_string(sets)]) ++sets;
  const size_t influences = sets * kInfluencesInSet;
  if (sets == 0) return;
  file.Reserve(primitive["POSITION"], part.positions.size(),
               influences * (sizeof(uint16_t) + sizeof(float)));
  part.influences = static_cast<int>(influences);
  part.joints.resize(part.positions.size() * influences);
  part.weights.resize(part.joints.size());

  for (size_t set = 0; set < sets; ++set) {
    const std::string joints_key = "JOINTS_" + to_string(set);
    const std::string weights_key = "WEIGHTS_" + to_string(set);
    const auto joints = primitive.Indices(joints_key, kInfluencesInSet);
    const auto weights = primitive.Floats(weights_key, kInfluencesInSet);
    CheckVertexCount(primitive[joints_key], joints.size() / kInfluencesInSet, part);
    CheckVertexCount(primitive[weights_key], weights.size() / kInfluencesInSet, part);

    for (size_t i = 0; i < weights.size(); ++i) {
      const size_t vertex = i / kInfluencesInSet;
      // A last weight found as 1 minus the others can be just below zero.
      if (weights[i] < -1e-3f) {
        primitive[weights_key].Fail("vertex " + to_string(vertex) + " has a negative weight");
      }
      if (weights[i] <= 0) continue;  // Its joint may be anything.
      if (joints[i] >= joint_count) {
        primitive[joints_key].Fail("vertex " + to_string(vertex) + " uses joint " +
                                   to_string(joints[i]) + ", but the skin has " +
                                   to_string(joint_count));
      }
      const size_t at = vertex * influences + set * kInfluencesInSet + i % kInfluencesInSet;
      part.joints[at] = static_cast<uint16_t>(joints[i]);
      part.weights[at] = weights[i];
    }
  }
}

void ReadMorphTargets(GltfFile& file, Json primitive, size_t count, RawMeshPart& part) {
  file.Reserve(primitive, count, sizeof(RawMorphTarget));
  part.morph_targets.resize(count);
  for (size_t i = 0; i < primitive["targets"].size(); ++i) {
    const Json json = primitive["targets"].At(i);
    RawMorphTarget& target = part.morph_targets[i];
    target.positions = ReadDisplacements(file, json["POSITION"], part);
    if (!part.normals.empty()) target.normals = ReadDisplacements(file, json["NORMAL"], part);
    if (!part.tangents.empty()) target.tangents = ReadDisplacements(file, json["TANGENT"], part);
  }
}

class MeshReader {
 public:
  MeshReader(GltfFile& file, const GltfSkeleton& skeleton)
      : file_(file), skeleton_(skeleton), materials_(file) {}

  RawMesh Read(size_t node) {
    const Json json = file_["nodes"].At(node);
    RawMesh mesh;
    mesh.name = names_.TakeForPath(skeleton_.JointName(node));
    for (size_t i = 0; i < skeleton_.nodes[node].morph_count; ++i) {
      mesh.morph_channels.push_back(skeleton_.MorphName(node, i));
    }
    const Json skin = json["skin"] ? json["skin"].ItemOf(file_["skins"]) : json["skin"];
    for (const Json primitive : json["mesh"].ItemOf(file_["meshes"])["primitives"].Items()) {
      file_.Reserve(primitive, 1, sizeof(RawMeshPart));
      if (!HasTriangles(file_, primitive)) continue;
      const GltfPrimitive geometry(file_, primitive);
      RawMeshPart& part = mesh.parts.emplace_back(ReadPart(primitive, geometry));
      if (skin) ReadInfluences(file_, geometry, skin["joints"].size(), part);
      ReadMorphTargets(file_, primitive, mesh.morph_channels.size(), part);
    }
    AddJoints(node, skin, mesh);
    return mesh;
  }

 private:
  RawMeshPart ReadPart(Json primitive, const GltfPrimitive& geometry) {
    RawMeshPart part;
    part.positions = AsVectors<Float3>(geometry.Floats("POSITION", kWidth<Float3>));
    part.normals = ReadAttribute<Float3>(geometry, "NORMAL", part);
    if (!part.normals.empty()) {
      part.tangents = ReadAttribute<Float4>(geometry, "TANGENT", part);
      for (Float4& tangent : part.tangents) tangent.w = tangent.w < 0 ? -1 : 1;
    }
    part.indices = geometry.Triangles(part.positions.size());

    GltfMaterial material = materials_.Read(primitive["material"]);
    file_.Reserve(primitive, material.raw.name.size(), 1);
    part.uvs = ReadAttribute<Float2>(geometry, "TEXCOORD_" + to_string(material.uv_set), part);
    for (Float2& uv : part.uvs) {
      uv = material.uv_origin + uv.x * material.u_axis + uv.y * material.v_axis;
    }
    part.material = std::move(material.raw);
    return part;
  }

  // The skin's joints if any part uses them, then the node itself if any part doesn't.
  void AddJoints(size_t node, Json skin, RawMesh& mesh) {
    const auto is_rigid = [](const RawMeshPart& part) { return part.influences == 0; };
    if (!std::all_of(mesh.parts.begin(), mesh.parts.end(), is_rigid)) {
      mesh.joints = ReadSkin(skin);
      if (std::none_of(mesh.parts.begin(), mesh.parts.end(), is_rigid)) return;
      for (RawMeshPart& part : mesh.parts) {
        if (!is_rigid(part)) continue;
        part.influences = 1;
        part.joints.assign(part.positions.size(), static_cast<uint16_t>(mesh.joints.size()));
        part.weights.assign(part.positions.size(), 1);
      }
    }
    mesh.joints.push_back({skeleton_.JointName(node), {}});
  }

  std::vector<RawMeshJoint> ReadSkin(Json skin) {
    const size_t count = skin["joints"].size();
    if (count == 0 || count > kMaxJoints) {
      skin.Fail("it has " + to_string(count) + " joints, but needs from 1 to " +
                to_string(kMaxJoints));
    }
    std::vector<Matrix> binds(count);
    if (const Json accessor = skin["inverseBindMatrices"]) {
      binds = AsVectors<Matrix>(ReadFloats(file_, accessor, kWidth<Matrix>));
      if (binds.size() < count) {
        accessor.Fail("there are " + to_string(binds.size()) + " matrices for " + to_string(count) +
                      " joints");
      }
    }
    std::vector<RawMeshJoint> joints;
    joints.reserve(count);
    for (size_t i = 0; i < count; ++i) {
      const std::string& name = skeleton_.JointName(skin["joints"].At(i).IndexIn(file_["nodes"]));
      file_.Reserve(skin, 1, sizeof(RawMeshJoint) + name.size());
      const Float4* const columns = binds[i].columns;
      joints.push_back(
          {name, FromColumns(Xyz(columns[0]), Xyz(columns[1]), Xyz(columns[2]), Xyz(columns[3]))});
    }
    return joints;
  }

  GltfFile& file_;
  const GltfSkeleton& skeleton_;
  GltfMaterials materials_;
  UniqueNames names_;
};

}  // namespace

std::vector<RawMesh> ReadMeshes(GltfFile& file, const GltfSkeleton& skeleton) {
  MeshReader reader(file, skeleton);
  std::vector<RawMesh> meshes;
  for (size_t node = 0; node < skeleton.nodes.size(); ++node) {
    if (file["nodes"].At(node)["mesh"]) meshes.push_back(reader.Read(node));
  }
  return meshes;
}

}  // namespace sinew::packer::internal
