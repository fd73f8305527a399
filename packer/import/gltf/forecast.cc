#include "sinew/packer/import/gltf/forecast.h"

#include <cstddef>
#include <cstdint>
#include <map>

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
    const auto [known, is_new] = mesh_bytes_.try_emplace(node["mesh"].IndexIn(file_["meshes"]));
    if (!is_new) return Add(node, known->second, 1);
    const uint64_t before = total_;
    for (const Json primitive : file_["meshes"].At(known->first)["primitives"].Items()) {
      AddPrimitive(primitive);
    }
    known->second = total_ - before;
  }

 private:
  void AddPrimitive(Json primitive) {
    constexpr uint64_t kFirstModeOfTriangles = 4;
    const Json attributes = primitive["attributes"];
    if (primitive["mode"].IntegerOr(kFirstModeOfTriangles) < kFirstModeOfTriangles ||
        !attributes["POSITION"]) {
      return;
    }
    AddAccessor(attributes["POSITION"], sizeof(Float3));
    AddAccessor(attributes["NORMAL"], sizeof(Float3));
    AddAccessor(primitive["indices"], sizeof(uint32_t));
    for (const Json target : primitive["targets"].Items()) {
      AddAccessor(target["POSITION"], sizeof(Float3));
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
  }

  void Add(Json asker, uint64_t count, uint64_t bytes_each) {
    file_.CheckRoom(asker, count, bytes_each);  // So the product can't overflow.
    total_ += count * bytes_each;
    file_.CheckRoom(asker, total_, 1);
  }

  GltfFile& file_;
  std::map<size_t, uint64_t> mesh_bytes_;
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
