#include "sinew/packer/export/internal/glb.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>

#include "sinew/packer/support/json_writer.h"

namespace sinew::packer::exporting {
namespace {

constexpr char kWebpExtension[] = "EXT_texture_webp";

class GltfWriter {
 public:
  explicit GltfWriter(const Document& document)
      : document_(document), children_(document.nodes.size()) {
    for (size_t node = 0; node < document.nodes.size(); ++node) {
      const std::optional<size_t> parent = document.nodes[node].parent;
      (parent ? children_[*parent] : roots_).push_back(node);
    }
  }

  std::string Finish() && {
    json_.BeginObject().Key("asset").BeginObject();
    json_.Key("generator").String(kGenerator).Key("version").String("2.0").EndObject();
    if (std::ranges::any_of(document_.images, &GltfImage::is_webp)) {
      for (const char* key : {"extensionsUsed", "extensionsRequired"}) {
        json_.Key(key).BeginArray().String(kWebpExtension).EndArray();
      }
    }
    json_.Key("scene").Integer(0).Key("scenes").BeginArray().BeginObject();
    json_.Key("name").String(document_.name);
    Indices("nodes", roots_);
    json_.EndObject().EndArray();

    Objects("nodes", document_.nodes);
    Objects("meshes", document_.meshes);
    Objects("skins", document_.skins);
    Objects("materials", document_.materials);
    Objects("images", document_.images);
    Objects("textures", document_.images, [&](const GltfImage&, size_t i) { Texture(i); });
    Objects("animations", document_.animations);
    Objects("accessors", document_.buffer.accessors());
    Objects("bufferViews", document_.buffer.views());
    if (const size_t size = document_.buffer.bytes().size(); size > 0) {
      json_.Key("buffers").BeginArray().BeginObject().Key("byteLength").Integer(size);
      json_.EndObject().EndArray();
    }
    return json_.EndObject().Finish();
  }

 private:
  // glTF allows no empty array, so these leave one out.
  template <typename T>
  void Objects(const char* key, const std::vector<T>& items, auto write_members) {
    if (items.empty()) return;
    json_.Key(key).BeginArray();
    for (size_t i = 0; i < items.size(); ++i) {
      json_.BeginObject();
      write_members(items[i], i);
      json_.EndObject();
    }
    json_.EndArray();
  }

  template <typename T>
  void Objects(const char* key, const std::vector<T>& items) {
    Objects(key, items, [this](const T& item, size_t index) { Members(item, index); });
  }

  void Indices(const char* key, const std::vector<size_t>& indices) {
    if (indices.empty()) return;
    json_.Key(key).BeginArray();
    for (const size_t index : indices) json_.Integer(index);
    json_.EndArray();
  }

  void Numbers(const char* key, const std::vector<float>& numbers) {
    if (numbers.empty()) return;
    json_.Key(key).BeginArray();
    for (const float number : numbers) json_.Number(number);
    json_.EndArray();
  }

  void Index(const char* key, std::optional<size_t> index) {
    if (index) json_.Key(key).Integer(*index);
  }

  void Members(const GltfNode& node, size_t index) {
    const auto& [t, r, s] = node.transform;
    json_.Key("name").String(node.name);
    if (t != Float3{}) Numbers("translation", {t.x, t.y, t.z});
    if (r != Quaternion{}) Numbers("rotation", {r.x, r.y, r.z, r.w});
    if (s != Float3{1, 1, 1}) Numbers("scale", {s.x, s.y, s.z});
    Index("mesh", node.mesh);
    Index("skin", node.skin);
    Indices("children", children_[index]);
  }

  void Members(const Attributes& attributes, size_t /*index*/) {
    for (const auto& [meaning, accessor] : attributes) json_.Key(meaning).Integer(accessor);
  }

  void Members(const GltfPrimitive& primitive, size_t index) {
    json_.Key("attributes").BeginObject();
    Members(primitive.attributes, index);
    json_.EndObject();
    Index("indices", primitive.indices);
    Index("material", primitive.material);
    Objects("targets", primitive.targets);
  }

  void Members(const GltfMesh& mesh, size_t /*index*/) {
    json_.Key("name").String(mesh.name);
    Objects("primitives", mesh.primitives);
    if (mesh.weights.empty()) return;
    Numbers("weights", mesh.weights);
    json_.Key("extras").BeginObject().Key("targetNames").Strings(mesh.target_names).EndObject();
  }

  void Members(const GltfSkin& skin, size_t /*index*/) {
    Indices("joints", skin.joints);
    Index("inverseBindMatrices", skin.inverse_binds);
  }

  void Members(const GltfMaterial& material, size_t /*index*/) {
    const Float4 color = material.base_color;
    if (!material.name.empty()) json_.Key("name").String(material.name);
    // glTF's default is a metal, which shows little of its colour.
    json_.Key("pbrMetallicRoughness").BeginObject().Key("metallicFactor").Integer(0);
    Numbers("baseColorFactor", {color.x, color.y, color.z, color.w});
    if (material.image) {
      json_.Key("baseColorTexture").BeginObject().Key("index").Integer(*material.image).EndObject();
    }
    json_.EndObject();
    if (color.w < 1) json_.Key("alphaMode").String("BLEND");
    if (material.double_sided) json_.Key("doubleSided").Bool(true);
  }

  void Members(const GltfImage& image, size_t /*index*/) {
    json_.Key("bufferView").Integer(image.view).Key("mimeType").String(image.mime_type);
  }

  void Texture(size_t image) {
    const bool is_webp = document_.images[image].is_webp();
    if (is_webp) json_.Key("extensions").BeginObject().Key(kWebpExtension).BeginObject();
    Index("source", image);
    if (is_webp) json_.EndObject().EndObject();
  }

  void Members(const GltfChannel& channel, size_t index) {
    constexpr const char* kPaths[] = {"translation", "rotation", "scale", "weights"};
    json_.Key("sampler").Integer(index).Key("target").BeginObject();
    json_.Key("node").Integer(channel.target.node);
    json_.Key("path").String(kPaths[static_cast<size_t>(channel.target.path)]).EndObject();
  }

  void Members(const GltfEvent& event, size_t /*index*/) {
    json_.Key("name").String(event.name).Key("time").Number(event.time);
    if (event.duration > 0) json_.Key("duration").Number(event.duration);
  }

  void Members(const GltfAnimation& animation, size_t /*index*/) {
    json_.Key("name").String(animation.name);
    Objects("channels", animation.channels);
    Objects("samplers", animation.channels, [this](const GltfChannel& channel, size_t) {
      json_.Key("input").Integer(channel.times).Key("output").Integer(channel.values);
      if (channel.steps) json_.Key("interpolation").String("STEP");
    });
    json_.Key("extras").BeginObject().Key("path").String(animation.path);
    if (animation.wrap == Wrap::kLoop) json_.Key("loop").Bool(true);
    if (animation.wrap == Wrap::kPingPong) json_.Key("ping_pong").Bool(true);
    Objects("events", animation.events);
    json_.EndObject();
  }

  void Members(const Accessor& accessor, size_t /*index*/) {
    constexpr const char* kTypes[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    Index("bufferView", accessor.view);
    json_.Key("componentType").Integer(static_cast<uint16_t>(accessor.type));
    json_.Key("type").String(accessor.width <= 4 ? kTypes[accessor.width - 1] : "MAT4");
    json_.Key("count").Integer(accessor.count);
    Numbers("min", accessor.min);
    Numbers("max", accessor.max);
    if (const auto& sparse = accessor.sparse) {
      json_.Key("sparse").BeginObject().Key("count").Integer(sparse->count);
      json_.Key("indices").BeginObject().Key("bufferView").Integer(sparse->indices_view);
      json_.Key("componentType").Integer(static_cast<uint16_t>(ComponentType::kUint32)).EndObject();
      json_.Key("values").BeginObject().Key("bufferView").Integer(sparse->values_view).EndObject();
      json_.EndObject();
    }
  }

  void Members(const BufferView& view, size_t /*index*/) {
    constexpr size_t kArrayBuffer = 34962, kElementArrayBuffer = 34963;
    json_.Key("buffer").Integer(0);
    json_.Key("byteOffset").Integer(view.offset).Key("byteLength").Integer(view.size);
    if (view.usage == Usage::kIndices) {
      Index("target", kElementArrayBuffer);
    } else if (view.usage == Usage::kPositions || view.usage == Usage::kVertices) {
      Index("target", kArrayBuffer);
    }
  }

  const Document& document_;
  std::vector<std::vector<size_t>> children_;
  std::vector<size_t> roots_;
  JsonWriter json_;
};

void AppendChunk(std::vector<uint8_t>& file, const char (&type)[5], const auto& bytes) {
  AppendInteger(file, static_cast<uint32_t>(bytes.size()));
  file.insert(file.end(), type, type + 4);
  file.insert(file.end(), bytes.begin(), bytes.end());
}

}  // namespace

std::optional<std::vector<uint8_t>> WriteGlb(const Document& document) {
  constexpr uint64_t kHeaderBytes = 12, kChunkHeaderBytes = 8;
  std::string json = GltfWriter(document).Finish();
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::vector<uint8_t>& binary = document.buffer.bytes();
  const uint64_t size = kHeaderBytes + kChunkHeaderBytes + json.size() +
                        (binary.empty() ? 0 : kChunkHeaderBytes + binary.size());
  if (size > UINT32_MAX) return std::nullopt;

  std::vector<uint8_t> file = {'g', 'l', 'T', 'F'};
  file.reserve(size);
  AppendInteger(file, 2);
  AppendInteger(file, static_cast<uint32_t>(size));
  AppendChunk(file, "JSON", json);
  if (!binary.empty()) AppendChunk(file, "BIN\0", binary);
  return file;
}

}  // namespace sinew::packer::exporting
