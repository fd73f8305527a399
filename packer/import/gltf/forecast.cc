#include "sinew/packer/import/gltf/forecast.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

namespace sinew::packer::internal {
namespace {

class ExpansionForecast {
 public:
  explicit ExpansionForecast(GltfFile& file) : file_(file) {}

  void AddChannel(const GltfChannel& channel, size_t track_count) {
    AddAccessor(channel.sampler["input"], sizeof(float) + track_count * sizeof(double));
    AddAccessor(channel.sampler["output"],
                static_cast<uint64_t>(Width(channel.property)) * sizeof(float));
  }

  void AddInstance(Json node) {
    const size_t mesh = node["mesh"].IndexIn(file_["meshes"]);
    const bool has_skin = static_cast<bool>(node["skin"]);
    const auto [known, is_new] = mesh_bytes_.try_emplace({mesh, has_skin});
    if (!is_new) return Add(node, known->second, 1);
    const uint64_t before = total_;
    for (const Json primitive : file_["meshes"].At(mesh)["primitives"].Items()) {
      AddPrimitive(primitive, has_skin);
    }
    known->second = total_ - before;
  }

 private:
  void AddPrimitive(Json primitive, bool has_skin) {
    constexpr uint64_t kFirstModeOfTriangles = 4;
    const Json attributes = primitive["attributes"];
    const uint64_t mode = primitive["mode"].IntegerOr(kFirstModeOfTriangles);
    if (mode < kFirstModeOfTriangles || !attributes["POSITION"]) return;
    AddAccessor(attributes["POSITION"], sizeof(Float3));
    AddAccessor(attributes["NORMAL"], sizeof(Float3));
    if (attributes["NORMAL"]) AddAccessor(attributes["TANGENT"], sizeof(Float4));
    AddAccessor(attributes["TEXCOORD_0"], sizeof(Float2));
    // With no indices, each vertex is a corner. Each corner of a strip or fan makes a triangle too.
    AddAccessor(primitive["indices"] ? primitive["indices"] : attributes["POSITION"],
                (mode == kFirstModeOfTriangles ? 1 : 4) * sizeof(uint32_t));
    for (size_t set = 0; has_skin && attributes["JOINTS_" + std::to_string(set)]; ++set) {
      AddAccessor(attributes["POSITION"], 4 * (sizeof(uint16_t) + sizeof(float)));
      AddAccessor(attributes["JOINTS_" + std::to_string(set)], 4 * sizeof(uint32_t));
      AddAccessor(attributes["WEIGHTS_" + std::to_string(set)], sizeof(Float4));
    }
    for (const Json target : primitive["targets"].Items()) {
      AddAccessor(target["POSITION"], sizeof(Float3));
      if (!attributes["NORMAL"]) continue;
      AddAccessor(target["NORMAL"], sizeof(Float3));
      if (attributes["TANGENT"]) AddAccessor(target["TANGENT"], sizeof(Float3));
    }
  }

  void AddAccessor(Json index, uint64_t bytes_each) {
    if (!index) return;
    const Json accessor = index.ItemOf(file_["accessors"]);
    const uint64_t count = accessor["count"].IntegerOr(0);
    // Fetching the view makes its side file count. A count that it can't hold has a better message.
    const Json view = accessor["bufferView"];
    if (view && (count == 0 || count > file_.ViewBytes(view.ItemOf(file_["bufferViews"])).size())) {
      return;
    }
    Add(accessor, count, bytes_each);
    file_.CheckRoom(accessor, total_ + count * bytes_each, 1);  // Reading it makes a passing copy.
  }

  void Add(Json asker, uint64_t count, uint64_t bytes_each) {
    file_.CheckRoom(asker, count, bytes_each);  // So the product can't overflow.
    total_ += count * bytes_each;
    file_.CheckRoom(asker, total_, 1);
  }

  GltfFile& file_;
  std::map<std::pair<size_t, bool>, uint64_t> mesh_bytes_;  // Without a skin, and with one.
  uint64_t total_ = 0;
};

}  // namespace

void ForecastExpansion(GltfFile& file, const std::vector<GltfClip>& clips,
                       const GltfSkeleton& skeleton) {
  ExpansionForecast forecast(file);
  for (const GltfClip& clip : clips) {
    for (const GltfChannel& channel : clip.channels) {
      const bool morphs = channel.property == Property::kValue;
      forecast.AddChannel(channel, morphs ? skeleton.nodes[channel.node].morph_count : 1);
    }
  }
  for (size_t index = 0; index < skeleton.nodes.size(); ++index) {
    if (const Json node = file["nodes"].At(index); node["mesh"]) forecast.AddInstance(node);
  }
}

}  // namespace sinew::packer::internal
