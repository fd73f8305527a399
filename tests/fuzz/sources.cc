#include "sinew/tests/fuzz/sources.h"

#include <meshoptimizer.h>

#ifdef SINEW_HAS_DRACO
#include <draco/compression/encode.h>
#endif

#include <memory>
#include <set>

#include "sinew/packer/import/import.h"
#include "sinew/packer/support/text.h"
#include "sinew/tests/packer/import/fbx/fbx_testing.h"

namespace sinew::fuzz {
namespace {

using namespace packer::testing;  // NOLINT(google-build-using-namespace): the FBX writer.
using std::to_string;

std::string Layer(const std::string& kind, const std::string& mapping, const std::string& arrays) {
  return "LayerElement" + kind + ":0{\nMappingInformationType:\"" + mapping +
         "\"\nReferenceInformationType:\"IndexToDirect\"\n" + arrays + "}\n";
}

Fbx AnimatedFbx() {
  Fbx fbx;
  fbx.settings += P("UpAxis", {2}) + P("FrontAxis", {1}) + P("FrontAxisSign", {-1});
  fbx.creator = "Maya";
  fbx.definitions = "ObjectType:\"Model\"{\nPropertyTemplate:\"FbxNode\"{\nProperties70:{\n" +
                    P("InheritType", {1}) + "}\n}\n}\n";
  const int hip = fbx.Node("hip", 0,
                           P("RotationActive", {1}) + P("RotationOrder", {3}) +
                               P("PreRotation", {0, 90, 0}) + P("RotationPivot", {0, 1, 0}) +
                               P("Lcl Scaling", {1, 2, 1}) + P("grip", {0.5}, "AU"));
  const int knee = fbx.Node("knee", hip, P("Lcl Translation", {1, 0, 0}) + P("InheritType", {2}));
  fbx.Take("kick", 0, 0.5);
  fbx.Animate(hip, "Lcl Rotation", "Z",
              {{0, 0, kAuto | kClamped}, {0.1, 20, kTcb, {0.5f, 0.2f}}, {0.2, 90, kStep}, {0.3, 0}},
              "Post-Extrapolation:{\nType:M\nRepetition:2\n}\n");
  fbx.Animate(hip, "Lcl Scaling", "X", {{0, 1}, {0.5, 2}});
  fbx.Animate(hip, "grip", "grip", {{0, 0, kUser | kWeighted, {1, -1}, 0x0D050D05}, {0.4, 1}});
  fbx.Layer(P("Weight", {50}) + P("BlendMode", {0}) + P("RotationAccumulationMode", {0}));
  fbx.Animate(hip, "Lcl Rotation", "X", {{0, 0}, {0.25, 45}});
  fbx.Animate(knee, "Lcl Translation", "Y", {{0.1, 0}, {0.2, 1}},
              "Pre-Extrapolation:{\nType:A\nRepetition:-1\n}\n");
  return fbx;
}

Fbx SkinnedFbx() {
  Fbx fbx;
  const int bone = fbx.Node("bone");
  const int node = fbx.Node("body", 0, P("GeometricScaling", {1, 1, -1}), "Mesh");
  const int geometry = fbx.Mesh(
      node, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0.5, 0.2, 0, 0, 1, 0}, {0, 1, 2, 3, -5, 0, 2, -2},
      Layer("Material", "ByPolygon", Array("Materials", {1, 0})) +
          Layer("Normal", "AllSame", Array("Normals", {0, 0, 1})) +
          Layer("Tangent", "AllSame", Array("Tangents", {1, 0, 0})) +
          Layer("UV", "ByPolygonVertex",
                Array("UV", {0, 0, 0.5, 0.25}) + Array("UVIndex", {0, 0, 0, 0, 0, 1, 1, 1})));
  const auto add = [&](int to, const std::string& kind, const std::string& type,
                       const std::string& properties, const std::string& records) {
    const int id = fbx.Add(kind, type, type, properties, records);
    fbx.Connect(id, to, kind == "Texture" ? "DiffuseColor" : "");
    return id;
  };
  add(node, "Material", "red", P("DiffuseColor", {1, 0, 0}) + P("Opacity", {0.25}), "");
  add(add(add(node, "Material", "skin", "", ""), "Texture", "map", P("Scaling", {2, 3, 1}),
          "RelativeFilename:\"art\\skin.png\"\n"),
      "Video", "Clip", "", "Content:\"iVBORw0KGgo=\"\n");
  fbx.Connect(bone, add(add(geometry, "Deformer", "Skin", "", ""), "Deformer", "Cluster", "",
                        Array("Indexes", {0, 1}) + Array("Weights", {1, 0.25}) +
                            Array("Transform", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 1, 1})));
  const int slider = add(add(geometry, "Deformer", "BlendShape", "", ""), "Deformer",
                         "BlendShapeChannel", "", Array("FullWeights", {40, 100}));
  for (const Numbers& move : {Numbers{1, 0, 0}, Numbers{0, 1, 0}}) {
    add(slider, "Geometry", "Shape", "", Array("Indexes", {2}) + Array("Vertices", move));
  }
  fbx.Animate(slider, "DeformPercent", "DeformPercent", {{0, 0}, {0.2, 100}});
  return fbx;
}

template <typename T>
std::string Packed(const std::vector<T>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

// What the leg lacks: curves, sparse and quantised accessors, strips, and meshopt.
class GltfWriter {
 public:
  GltfWriter() {
    using Floats = std::vector<float>;
    using Words = std::vector<uint32_t>;
    constexpr char kFloat[] = R"("componentType":5126,)";
    Add(Packed(Floats{0, 0.25f}), kFloat, 2, "SCALAR");
    Add(Packed(Floats{0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0}), kFloat, 6, "VEC3");
    Add(Packed(std::vector<uint8_t>{0, 255, 1, 3}), R"("componentType":5121,"normalized":true,)", 2,
        "SCALAR");
    Add("", R"("componentType":5126,"sparse":{"count":2,"values":{"bufferView":1},
        "indices":{"bufferView":2,"byteOffset":2,"componentType":5121}},)",
        4, "VEC3");
    Compress(MeshoptMode::kAttributes, Words{0, 0x7FFF0000, 0x1000, 0x7FFF0000}, 8, "QUATERNION",
             R"("componentType":5122,"normalized":true,)", "VEC4");
    Compress(MeshoptMode::kOldAttributes, Words{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 12,
             "EXPONENTIAL", kFloat, "VEC3");
    Compress(MeshoptMode::kAttributes, Words(4, 0x7F1020), 4, "OCTAHEDRAL",
             R"("componentType":5120,"normalized":true,)", "VEC3");
    Compress(MeshoptMode::kTriangles, Words{0, 1, 2, 2, 1, 3}, 2, "NONE",
             R"("componentType":5123,)", "SCALAR");
    Compress(MeshoptMode::kIndices, Words{0, 1, 2, 3}, 4, "NONE", R"("componentType":5125,)",
             "SCALAR");
  }

  std::string WithSideFile() const { return Json(R"("uri":"data%20file.bin",)") + '\0' + buffer_; }

  std::string Glb() const {
    const auto chunk = [](std::string bytes, const std::string& type, char padding) {
      bytes.resize((bytes.size() + 3) / 4 * 4, padding);
      return Size(bytes.size()) + type + bytes;
    };
    const std::string chunks = chunk(Json(""), "JSON", ' ') + chunk(buffer_, {"BIN", 4}, '\0');
    return "glTF" + Size(2) + Size(12 + chunks.size()) + chunks;
  }

 private:
  static std::string Size(size_t size) { return Packed(std::vector{static_cast<uint32_t>(size)}); }

  std::string Json(const std::string& uri) const {
    return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"extensionsRequired":["KHR_meshopt_compression","KHR_mesh_quantization"],
"nodes":[{"name":"root","matrix":[1,0,0,0,0,2,0,0,0,0,1,0,0,1,0,1],"children":[1]},
 {"name":"arm","rotation":[0,0,0,1],"scale":[1,1,1],"children":[2]},{"mesh":0,"weights":[0.5]}],
"meshes":[{"extras":{"targetNames":["smile"]},"primitives":[
 {"attributes":{"POSITION":5,"NORMAL":6},"indices":7,"targets":[{"POSITION":3}]},
 {"attributes":{"POSITION":5},"indices":8,"mode":5,"targets":[{"POSITION":3}]}]}],
"animations":[{"name":"wave","samplers":[{"input":0,"output":1,"interpolation":"CUBICSPLINE"},
 {"input":0,"output":2,"interpolation":"STEP"},{"input":0,"output":4}],"channels":[
 {"sampler":0,"target":{"node":1,"path":"translation"}},
 {"sampler":1,"target":{"node":2,"path":"weights"}},
 {"sampler":2,"target":{"node":1,"path":"rotation"}}]}],
"accessors":[)" +
           accessors_.substr(1) + "],\n\"bufferViews\":[" + views_.substr(1) +
           "],\n\"buffers\":[{" + uri + R"("byteLength":)" + to_string(buffer_.size()) +
           R"(},{"byteLength":64,"extensions":{"KHR_meshopt_compression":{"fallback":true}}}]})";
  }

  std::string Store(const std::string& bytes) {
    const std::string range = R"("buffer":0,"byteOffset":)" + to_string(buffer_.size()) +
                              R"(,"byteLength":)" + to_string(bytes.size());
    buffer_.append(bytes).resize((buffer_.size() + 3) / 4 * 4);
    return range;
  }

  void AddAccessor(const std::string& view, std::string members, size_t count, const char* type) {
    if (!view.empty()) {
      views_ += ",\n{" + view + "}";
      members += R"("bufferView":)" + to_string(view_count_++) + ",";
    }
    accessors_ +=
        ",\n{" + members + R"("count":)" + to_string(count) + R"(,"type":")" + type + "\"}";
  }

  void Add(const std::string& bytes, const char* members, size_t count, const char* type) {
    AddAccessor(bytes.empty() ? "" : Store(bytes), members, count, type);
  }

  void Compress(MeshoptMode mode, std::span<const uint32_t> words, size_t stride,
                const std::string& filter, const char* members, const char* type) {
    constexpr const char* kModes[] = {"ATTRIBUTES", "ATTRIBUTES", "TRIANGLES", "INDICES"};
    const size_t count =
        mode < MeshoptMode::kTriangles ? words.size_bytes() / stride : words.size();
    const std::string layout = R"(,"byteStride":)" + to_string(stride);
    AddAccessor(R"("buffer":1,"byteLength":)" + to_string(count * stride) + layout +
                    R"(,"extensions":{"KHR_meshopt_compression":{)" +
                    Store(EncodeMeshopt(mode, words, stride)) + layout + R"(,"mode":")" +
                    kModes[static_cast<int>(mode)] + R"(","filter":")" + filter + R"(","count":)" +
                    to_string(count) + "}}",
                members, count, type);
  }

  std::string buffer_, views_, accessors_;
  int view_count_ = 0;
};

#ifdef SINEW_HAS_DRACO
// A square, by Draco's encoder. The JSON is short, so that many changes fall in the stream.
std::string DracoSquare(int method) {
  constexpr float kPoints[][3] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}};
  draco::Mesh mesh;
  mesh.set_num_points(4);
  const draco::PointIndex first(0);
  mesh.AddFace({first, first + 1, first + 2});
  mesh.AddFace({first + 1, first + 3, first + 2});
  auto positions = std::make_unique<draco::PointAttribute>();
  positions->Init(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32, false, 4);
  for (uint32_t i = 0; i < 4; ++i) {
    positions->SetAttributeValue(draco::AttributeValueIndex(i), kPoints[i]);
  }
  mesh.AddAttribute(std::move(positions));

  draco::Encoder encoder;
  encoder.SetEncodingMethod(method);
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 8);
  draco::EncoderBuffer stream;
  Require(encoder.EncodeMeshToBuffer(mesh, &stream).ok(), "Draco encodes a square");
  return R"({"asset":{},"nodes":[{"mesh":0}],"buffers":[{"uri":"a.bin"}],
"accessors":[{"componentType":5126,"count":4,"type":"VEC3"}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"extensions":
 {"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0}}}}]}],
"bufferViews":[{"buffer":0,"byteLength":)" +
         to_string(stream.size()) + "}]}" + '\0' + std::string(stream.data(), stream.size());
}
#endif

template <typename Named>
void RequireSoundNames(const std::vector<Named>& items) {
  std::set<std::string> names;
  for (const Named& item : items) {
    Require(!item.name.empty() && item.name.find('/') == std::string::npos &&
                packer::IsUtf8(item.name) && names.insert(item.name).second,
            "names are ready for asset paths");
  }
}

}  // namespace

Inputs BvhSeeds() { return ReadFiles(".", ".bvh"); }

Inputs FbxSeeds() {
  Inputs seeds;
  for (const std::string& text : {AnimatedFbx().Text(), SkinnedFbx().Text()}) {
    seeds.insert(seeds.end(), {text, ToBinary(text), ToBinary(text, {7700, true, true})});
  }
  return seeds;
}

Inputs GltfSeeds() {
  Inputs seeds = ReadFiles(".", ".gltf");
  const GltfWriter writer;
  seeds.insert(seeds.end(), {writer.WithSideFile(), writer.Glb()});
#ifdef SINEW_HAS_DRACO
  seeds.insert(seeds.end(), {DracoSquare(draco::MESH_SEQUENTIAL_ENCODING),
                             DracoSquare(draco::MESH_EDGEBREAKER_ENCODING)});
#endif
  return seeds;
}

std::optional<packer::RawSource> ImportAs(const std::string& name, std::string_view input) {
  const size_t end = name.ends_with(".gltf") && input.starts_with('{')
                         ? std::min(input.find('\0'), input.size())
                         : input.size();
  const auto read_side_file = [&](const std::string& path) -> std::optional<std::string> {
    Require(!path.starts_with('/') && ("/" + path + "/").find("/../") == std::string::npos,
            "a side file lies in the source's folder");
    if (end == input.size()) return std::nullopt;
    return std::string(input.substr(end + 1));
  };
  packer::Diagnostics diagnostics;
  auto source = Import({name, input.substr(0, end), read_side_file}, {}, diagnostics);
  RequireClearMessages(diagnostics, source.has_value());
  if (source) {
    RequireSoundNames(source->animations);
    RequireSoundNames(source->meshes);
  }
  return source;
}

void RequireClearMessages(const packer::Diagnostics& diagnostics, bool has_succeeded) {
  Require(has_succeeded != diagnostics.has_errors(), "there is a result or an error");
  for (const packer::Diagnostic& message : diagnostics.all()) {
    const std::string text = message.ToString();
    Require(packer::IsUtf8(text), "a message is UTF-8: " + text);
    Require(!message.cause.starts_with("the import failed"), "an error names its cause: " + text);
  }
}

std::string EncodeMeshopt(MeshoptMode mode, std::span<const uint32_t> words, size_t stride) {
  std::vector<uint8_t> stream(1'024 + 32 * words.size_bytes());
  if (mode == MeshoptMode::kTriangles) {
    stream.resize(
        meshopt_encodeIndexBuffer(stream.data(), stream.size(), words.data(), words.size()));
  } else if (mode == MeshoptMode::kIndices) {
    stream.resize(
        meshopt_encodeIndexSequence(stream.data(), stream.size(), words.data(), words.size()));
  } else {
    stream.resize(meshopt_encodeVertexBufferLevel(stream.data(), stream.size(), words.data(),
                                                  words.size_bytes() / stride, stride, 3,
                                                  mode == MeshoptMode::kAttributes ? 1 : 0));
  }
  return TextOf(stream);
}

}  // namespace sinew::fuzz
