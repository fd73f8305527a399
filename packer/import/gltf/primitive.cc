#include "sinew/packer/import/gltf/primitive.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "sinew/packer/import/gltf/accessor.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

// A primitive's `mode`. Those below these are points and lines.
constexpr uint64_t kTriangles = 4;
constexpr uint64_t kStrip = 5;
constexpr uint64_t kFan = 6;

constexpr std::string_view kDraco = "KHR_draco_mesh_compression";

// A file may hold the data uncompressed too. That is then what we read, so that builds with and
// without Draco agree.
bool HasFallback(const GltfFile& file, Json primitive) {
  if (file.Requires(kDraco)) return false;
  const auto is_stored = [&](Json index) {
    return !index || index.ItemOf(file["accessors"])["bufferView"];
  };
  return is_stored(primitive["indices"]) && is_stored(primitive["attributes"]["POSITION"]) &&
         std::ranges::all_of(primitive["extensions"][kDraco]["attributes"].Keys(),
                             [&](auto name) { return is_stored(primitive["attributes"][name]); });
}

}  // namespace

bool HasTriangles(GltfFile& file, Json primitive) {
  const uint64_t mode = primitive["mode"].IntegerOr(kTriangles);
  if (mode > kFan) primitive["mode"].Fail(to_string(mode) + " is not a mode of glTF 2");
  if (mode < kTriangles) {
    file.Warn(primitive, "points and lines are left out");
    return false;
  }
  if (!primitive["attributes"]["POSITION"]) {
    file.Warn(primitive, "primitives with no POSITION are left out");
    return false;
  }
  return true;
}

GltfPrimitive::GltfPrimitive(GltfFile& file, Json json)
    : file_(file), json_(json), extension_(json["extensions"][kDraco]) {
  if (!extension_ || HasFallback(file, json)) return;
  const Json view = extension_["bufferView"].ItemOf(file["bufferViews"]);
  const auto check_room = [&](uint64_t count, uint64_t bytes_each) {
    file.CheckRoom(extension_, count, bytes_each);
  };
  draco_ = DecodeDraco(file.ViewBytes(view), check_room, extension_);
  file.Reserve(extension_, draco_->corners.size(), sizeof(uint32_t));
  for (const auto& [id, attribute] : draco_->attributes) {
    file.Reserve(extension_, attribute.numbers.size(), sizeof(float));
  }
}

const DracoAttribute* GltfPrimitive::Compressed(std::string_view attribute, size_t width) const {
  const Json id = extension_["attributes"][attribute];
  if (!draco_ || !id) return nullptr;
  const auto found = draco_->attributes.find(id.Integer());
  if (found == draco_->attributes.end()) {
    id.Fail("the Draco data has no attribute " + to_string(id.Integer()));
  }
  if (found->second.width != width) {
    id.Fail("it needs " + to_string(width) + " numbers for each vertex, but the Draco data has " +
            to_string(found->second.width));
  }
  return &found->second;
}

std::vector<float> GltfPrimitive::Floats(std::string_view attribute, size_t width) const {
  const Json index = (*this)[attribute];
  const DracoAttribute* const compressed = Compressed(attribute, width);
  if (compressed == nullptr) return ReadFloats(file_, index, width);

  const bool normalized = index.ItemOf(file_["accessors"])["normalized"].BoolOr(false);
  std::vector<float> floats = compressed->numbers;
  for (float& number : floats) {
    if (!std::isfinite(number)) index.Fail("the Draco data has a number that is not finite");
    if (normalized) number = std::max(number / compressed->one, -1.0f);
  }
  return floats;
}

std::vector<uint32_t> GltfPrimitive::Indices(std::string_view attribute, size_t width) const {
  const Json index = (*this)[attribute];
  const DracoAttribute* const compressed = Compressed(attribute, width);
  if (compressed == nullptr) return ReadIndices(file_, index, width);

  std::vector<uint32_t> indices;
  indices.reserve(compressed->numbers.size());
  for (const float number : compressed->numbers) {
    if (!(number >= 0 && number < 0x1p32f) || number != std::floor(number)) {
      index.Fail("the Draco data has a number that is no index");
    }
    indices.push_back(static_cast<uint32_t>(number));
  }
  return indices;
}

std::vector<uint32_t> GltfPrimitive::Corners(size_t vertex_count) const {
  const Json indices = draco_ ? extension_ : json_["indices"];
  if (!indices) {
    file_.Reserve(indices, vertex_count, sizeof(uint32_t));
    std::vector<uint32_t> corners(vertex_count);
    std::iota(corners.begin(), corners.end(), 0u);
    return corners;
  }
  std::vector<uint32_t> corners = draco_ ? draco_->corners : ReadIndices(file_, indices, 1);
  for (const uint32_t corner : corners) {
    if (corner < vertex_count) continue;
    indices.Fail("it uses vertex " + to_string(corner) + ", but there are " +
                 to_string(vertex_count));
  }
  return corners;
}

std::vector<uint32_t> GltfPrimitive::Triangles(size_t vertex_count) const {
  std::vector<uint32_t> corners = Corners(vertex_count);
  const uint64_t mode = json_["mode"].IntegerOr(kTriangles);
  if (mode == kTriangles || draco_) {  // Draco stores a strip as separate triangles.
    if (corners.size() % 3 != 0) file_.Warn(json_, "corners of no whole triangle are left out");
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  file_.Reserve(json_, corners.size(), 3 * sizeof(uint32_t));
  std::vector<uint32_t> triangles;
  triangles.reserve(3 * corners.size());
  for (size_t i = 0; i + 2 < corners.size(); ++i) {
    const uint32_t a = corners[mode == kStrip ? i : i + 1];
    const uint32_t b = corners[mode == kStrip ? i + 1 + i % 2 : i + 2];
    const uint32_t c = corners[mode == kStrip ? i + 2 - i % 2 : 0];
    // Triangles with no area only stitch strips together.
    if (a != b && b != c && c != a) triangles.insert(triangles.end(), {a, b, c});
  }
  return triangles;
}

}  // namespace sinew::packer::internal
