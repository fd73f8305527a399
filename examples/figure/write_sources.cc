// Writes the figure and the sword as binary glTF. It covers only what those two use.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "sinew/base/math/box.h"
#include "sinew/examples/figure/figure.h"

namespace {

using namespace sinew;
using namespace sinew::packer;

constexpr int kUint16 = 5123, kUint32 = 5125, kFloat = 5126;

std::string Format(const char* format, auto... values) {
  std::string text(std::snprintf(nullptr, 0, format, values...), '\0');
  std::snprintf(text.data(), text.size() + 1, format, values...);
  return text;
}

std::string Json(Float3 v) { return Format("[%.9g,%.9g,%.9g]", v.x, v.y, v.z); }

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
  explicit Gltf(const RawSource& source) : joints_(source.skeleton.joints) {
    const RawMesh& mesh = source.meshes[0];
    const bool is_rigid = mesh.joints.size() == 1;
    for (const RawJoint& joint : joints_) AddJoint(joint, is_rigid);
    roots_.Add("0");
    AddMesh(mesh.parts[0], is_rigid);
    if (!is_rigid) AddSkin(mesh);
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

  // `width` is how many of the values make one element.
  template <typename T>
  int AddArray(const std::vector<T>& values, size_t width, const char* type, int component = kFloat,
               const std::string& bounds = "") {
    const size_t size = values.size() * sizeof(T);
    const int view =
        views_.Add(Format(R"({"buffer":0,"byteOffset":%zu,"byteLength":%zu})", data_.size(), size));
    data_.append(reinterpret_cast<const char*>(values.data()), size);
    return accessors_.Add(
        Format(R"({"bufferView":%d,"count":%zu,"type":"%s","componentType":%d%s})", view,
               values.size() / width, type, component, bounds.c_str()));
  }

  int NodeOf(const std::string& name) const {
    return std::ranges::find(joints_, name, &RawJoint::name) - joints_.begin();
  }

  void AddJoint(const RawJoint& joint, bool holds_mesh) {
    List children;
    for (size_t i = 0; i < joints_.size(); ++i) {
      if (joints_[i].parent == nodes_.size) children.Add(std::to_string(i));
    }
    nodes_.Add(R"({"name":")" + joint.name + R"(","translation":)" + Json(joint.rest.translation) +
               children.As("children") + (holds_mesh ? R"(,"mesh":0})" : "}"));
  }

  void AddMesh(const RawMeshPart& part, bool is_rigid) {
    Box box;
    for (const Float3 position : part.positions) box = Merge(box, position);
    const std::string bounds = R"(,"min":)" + Json(box.min) + R"(,"max":)" + Json(box.max);
    std::string arrays =
        Format(R"("POSITION":%d)", AddArray(part.positions, 1, "VEC3", kFloat, bounds));
    arrays += Format(R"(,"NORMAL":%d)", AddArray(part.normals, 1, "VEC3"));
    if (!is_rigid) {
      arrays += Format(R"(,"JOINTS_0":%d)", AddArray(part.joints, 4, "VEC4", kUint16));
      arrays += Format(R"(,"WEIGHTS_0":%d)", AddArray(part.weights, 4, "VEC4"));
    }
    meshes_.Add(Format(R"({"primitives":[{"attributes":{%s},"indices":%d,"material":0}]})",
                       arrays.c_str(), AddArray(part.indices, 1, "SCALAR", kUint32)));
    const Float4 color = part.material.base_color;
    materials_.Add(Format(R"({"name":"%s","pbrMetallicRoughness":)"
                          R"({"baseColorFactor":[%g,%g,%g,1],"metallicFactor":0}})",
                          part.material.name.c_str(), color.x, color.y, color.z));
  }

  void AddSkin(const RawMesh& mesh) {
    List joints;
    std::vector<Matrix> inverse_binds;
    for (const RawMeshJoint& joint : mesh.joints) {
      joints.Add(std::to_string(NodeOf(joint.name)));
      inverse_binds.push_back(joint.inverse_bind);
    }
    skins_.Add(Format(R"({"joints":[%s],"inverseBindMatrices":%d})", joints.items.c_str(),
                      AddArray(inverse_binds, 1, "MAT4")));
    roots_.Add(std::to_string(nodes_.Add(R"({"name":")" + mesh.name + R"(","mesh":0,"skin":0})")));
  }

  void AddClip(const RawAnimation& clip) {
    const std::vector<float> times(clip.tracks[0].times.begin(), clip.tracks[0].times.end());
    const int input =
        AddArray(times, 1, "SCALAR", kFloat, Format(R"(,"min":[0],"max":[%.9g])", times.back()));
    List samplers, channels;
    for (const RawTrack& track : clip.tracks) {
      const bool turns = track.property == Property::kRotation;
      const int output = AddArray(track.values, Width(track.property), turns ? "VEC4" : "VEC3");
      const int sampler = samplers.Add(Format(R"({"input":%d,"output":%d})", input, output));
      channels.Add(Format(R"({"sampler":%d,"target":{"node":%d,"path":"%s"}})", sampler,
                          NodeOf(track.channel), turns ? "rotation" : "translation"));
    }
    clips_.Add(R"({"name":")" + clip.name + '"' + samplers.As("samplers") +
               channels.As("channels") + "}");
  }

  std::vector<RawJoint> joints_;
  List roots_, nodes_, meshes_, materials_, skins_, clips_, accessors_, views_;
  std::string data_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: write_sources FIGURE.glb SWORD.glb\n", stderr);
    return 2;
  }
  if (Gltf(figure::MakeFigure()).Write(argv[1]) && Gltf(figure::MakeSword()).Write(argv[2]))
    return 0;
  std::perror("write_sources");
  return 1;
}
