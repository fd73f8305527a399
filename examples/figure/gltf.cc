#include "sinew/examples/figure/gltf.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

#include "sinew/base/math/box.h"

namespace figure {
namespace {

using namespace sinew;
using namespace sinew::packer;

constexpr int kUint16 = 5123, kUint32 = 5125, kFloat = 5126;
constexpr int kVertices = 34962, kIndices = 34963;

std::string Format(const char* format, auto... values) {
  std::string text(std::snprintf(nullptr, 0, format, values...), '\0');
  std::snprintf(text.data(), text.size() + 1, format, values...);
  return text;
}

std::string Json(Float3 v) { return Format("[%.9g,%.9g,%.9g]", v.x, v.y, v.z); }

std::string Bounds(const std::vector<Float3>& points) {
  Box box;
  for (const Float3 point : points) box = Merge(box, point);
  return R"(,"min":)" + Json(box.min) + R"(,"max":)" + Json(box.max);
}

// A JSON array.
struct List {
  int Add(const std::string& item) {
    items += (size == 0 ? "" : ",") + item;
    return size++;
  }
  // As a member that follows another. glTF allows no empty array.
  std::string As(const std::string& key) const {
    return size == 0 ? "" : ",\"" + key + "\":[" + items + "]";
  }

  std::string items;
  int size = 0;
};

class Gltf {
 public:
  explicit Gltf(const RawSource& source)
      : joints_(source.skeleton.joints), mesh_(source.meshes[0]) {
    const bool is_rigid = mesh_.joints.size() == 1;
    for (const RawJoint& joint : joints_) AddJoint(joint, is_rigid);
    roots_.Add("0");
    AddMesh(is_rigid);
    if (!is_rigid) AddSkin();
    for (const RawAnimation& clip : source.animations) AddClip(clip);
  }

  bool Write(const char* path) const {
    std::string json =
        R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[)" + roots_.items +
        Format(R"(]}],"buffers":[{"byteLength":%zu}])", data_.size()) + nodes_.As("nodes") +
        meshes_.As("meshes") + materials_.As("materials") + skins_.As("skins") +
        clips_.As("animations") + accessors_.As("accessors") + views_.As("bufferViews") + "}";
    json.append(-json.size() % 4, ' ');
    const std::string chunks =
        Word(json.size()) + "JSON" + json + Word(data_.size()) + std::string("BIN\0", 4) + data_;
    const std::string bytes = "glTF" + Word(2) + Word(12 + chunks.size()) + chunks;
    std::FILE* file = std::fopen(path, "wb");
    if (file == nullptr) return false;
    const bool is_whole = std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
    return std::fclose(file) == 0 && is_whole;
  }

 private:
  static std::string Word(uint32_t value) { return {reinterpret_cast<const char*>(&value), 4}; }

  template <typename T>
  int AddView(const std::vector<T>& values, int target = 0) {
    const size_t start = data_.size(), size = values.size() * sizeof(T);
    data_.append(reinterpret_cast<const char*>(values.data()), size);
    return views_.Add(Format(R"({"buffer":0,"byteOffset":%zu,"byteLength":%zu)", start, size) +
                      (target == 0 ? "}" : Format(R"(,"target":%d})", target)));
  }

  // `width` is how many of the values make one element.
  template <typename T>
  int AddArray(const std::vector<T>& values, size_t width, const char* type, int target = 0,
               const std::string& bounds = "") {
    const int component = std::is_same_v<T, uint16_t>   ? kUint16
                          : std::is_same_v<T, uint32_t> ? kUint32
                                                        : kFloat;
    return accessors_.Add(
        Format(R"({"bufferView":%d,"count":%zu,"type":"%s","componentType":%d%s})",
               AddView(values, target), values.size() / width, type, component, bounds.c_str()));
  }

  // A morph target moves few vertices, so only those are stored.
  int AddSparseArray(const std::vector<Float3>& changes) {
    std::vector<uint32_t> indices;
    std::vector<Float3> values;
    for (uint32_t i = 0; i < changes.size(); ++i) {
      if (changes[i] == Float3()) continue;
      indices.push_back(i);
      values.push_back(changes[i]);
    }
    std::string json =
        Format(R"({"count":%zu,"type":"VEC3","componentType":%d)", changes.size(), kFloat);
    if (!values.empty()) {
      json += Format(R"(,"sparse":{"count":%zu,"indices":{"bufferView":%d,"componentType":%d})",
                     values.size(), AddView(indices), kUint32);
      json += Format(R"(,"values":{"bufferView":%d}})", AddView(values));
    }
    return accessors_.Add(json + Bounds(changes) + "}");
  }

  int NodeOf(const std::string& name) const {
    return std::ranges::find(joints_, name, &RawJoint::name) - joints_.begin();
  }

  void AddJoint(const RawJoint& joint, bool holds_mesh) {
    List children;
    for (size_t i = 0; i < joints_.size(); ++i) {
      if (joints_[i].parent == nodes_.size) children.Add(std::to_string(i));
    }
    const auto [x, y, z, w] = joint.rest.rotation;
    const std::string rotation =
        w == 1 ? "" : Format(R"(,"rotation":[%.9g,%.9g,%.9g,%.9g])", x, y, z, w);
    nodes_.Add(R"({"name":")" + joint.name + R"(","translation":)" + Json(joint.rest.translation) +
               rotation + children.As("children") + (holds_mesh ? R"(,"mesh":0})" : "}"));
  }

  int AddMaterial(const RawMaterial& material) {
    const Float4 color = material.base_color;
    return materials_.Add(Format(R"({"name":"%s","doubleSided":%s,"pbrMetallicRoughness":)"
                                 R"({"baseColorFactor":[%g,%g,%g,1],"metallicFactor":0}})",
                                 material.name.c_str(), material.double_sided ? "true" : "false",
                                 color.x, color.y, color.z));
  }

  std::string AddPrimitive(const RawMeshPart& part, bool is_rigid) {
    std::string arrays = Format(
        R"("POSITION":%d)", AddArray(part.positions, 1, "VEC3", kVertices, Bounds(part.positions)));
    arrays += Format(R"(,"NORMAL":%d)", AddArray(part.normals, 1, "VEC3", kVertices));
    if (!is_rigid) {
      arrays += Format(R"(,"JOINTS_0":%d)", AddArray(part.joints, 4, "VEC4", kVertices));
      arrays += Format(R"(,"WEIGHTS_0":%d)", AddArray(part.weights, 4, "VEC4", kVertices));
    }
    List targets;
    for (const RawMorphTarget& target : part.morph_targets) {
      const int positions = AddSparseArray(target.positions);
      targets.Add(
          Format(R"({"POSITION":%d,"NORMAL":%d})", positions, AddSparseArray(target.normals)));
    }
    return Format(R"({"attributes":{%s},"indices":%d,"material":%d%s})", arrays.c_str(),
                  AddArray(part.indices, 1, "SCALAR", kIndices), AddMaterial(part.material),
                  targets.As("targets").c_str());
  }

  void AddMesh(bool is_rigid) {
    List primitives, names;
    for (const RawMeshPart& part : mesh_.parts) primitives.Add(AddPrimitive(part, is_rigid));
    for (const std::string& channel : mesh_.morph_channels) {
      names.Add(Format(R"("%s")", channel.substr(mesh_.name.size() + 1).c_str()));
    }
    const std::string extras =
        names.size == 0 ? "" : R"(,"extras":{"targetNames":[)" + names.items + "]}";
    meshes_.Add(R"({"primitives":[)" + primitives.items + "]" + extras + "}");
  }

  void AddSkin() {
    List joints;
    std::vector<Matrix> inverse_binds;
    for (const RawMeshJoint& joint : mesh_.joints) {
      joints.Add(std::to_string(NodeOf(joint.name)));
      inverse_binds.push_back(joint.inverse_bind);
    }
    skins_.Add(Format(R"({"joints":[%s],"inverseBindMatrices":%d})", joints.items.c_str(),
                      AddArray(inverse_binds, 1, "MAT4")));
    roots_.Add(std::to_string(nodes_.Add(R"({"name":")" + mesh_.name + R"(","mesh":0,"skin":0})")));
  }

  void AddClip(const RawAnimation& clip) {
    const std::vector<float> times(clip.tracks[0].times.begin(), clip.tracks[0].times.end());
    const int input =
        AddArray(times, 1, "SCALAR", 0, Format(R"(,"min":[0],"max":[%.9g])", times.back()));
    List samplers, channels;
    const auto add_channel = [&](int node, const char* path, int output) {
      const int sampler = samplers.Add(Format(R"({"input":%d,"output":%d})", input, output));
      channels.Add(
          Format(R"({"sampler":%d,"target":{"node":%d,"path":"%s"}})", sampler, node, path));
    };
    const std::vector<std::string>& morphs = mesh_.morph_channels;
    std::vector<float> weights(times.size() * morphs.size());
    for (const RawTrack& track : clip.tracks) {
      if (track.property == Property::kValue) {
        const size_t morph = std::ranges::find(morphs, track.channel) - morphs.begin();
        for (size_t i = 0; i < times.size(); ++i)
          weights[i * morphs.size() + morph] = track.values[i];
      } else if (track.property == Property::kRotation) {
        add_channel(NodeOf(track.channel), "rotation", AddArray(track.values, 4, "VEC4"));
      } else {
        add_channel(NodeOf(track.channel), "translation", AddArray(track.values, 3, "VEC3"));
      }
    }
    if (!weights.empty()) add_channel(nodes_.size - 1, "weights", AddArray(weights, 1, "SCALAR"));
    clips_.Add(R"({"name":")" + clip.name + '"' + samplers.As("samplers") +
               channels.As("channels") + "}");
  }

  const std::vector<RawJoint>& joints_;
  const RawMesh& mesh_;
  List roots_, nodes_, meshes_, materials_, skins_, clips_, accessors_, views_;
  std::string data_;
};

}  // namespace

bool WriteGlb(const RawSource& source, const char* path) { return Gltf(source).Write(path); }

}  // namespace figure
