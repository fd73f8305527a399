#include "sinew/packer/import/fbx/surface.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// What a layer has one entry for.
enum class Mapping : uint8_t { kCorner, kPoint, kPolygon, kAll };

std::optional<Mapping> ToMapping(std::string_view name) {
  if (name == "ByPolygonVertex") return Mapping::kCorner;
  if (name == "ByVertice" || name == "ByVertex" || name == "ByControlPoint") return Mapping::kPoint;
  if (name == "ByPolygon") return Mapping::kPolygon;
  if (name == "AllSame") return Mapping::kAll;
  return std::nullopt;
}

size_t EntryOf(Mapping mapping, size_t index, const Corner& corner) {
  if (mapping == Mapping::kCorner) return index;
  if (mapping == Mapping::kPoint) return corner.point;
  return mapping == Mapping::kPolygon ? corner.polygon : 0;
}

}  // namespace

std::vector<Double3> ReadVectors(const Record& record, const Document& document) {
  const std::vector<double> numbers = document.Reals(record);
  if (numbers.size() % 3 != 0) {
    record.Fail(Quoted(record.name) + " has " + Counted(numbers.size(), "number") +
                    ", which don't make whole vectors",
                kCopyAgain);
  }
  std::vector<Double3> vectors(numbers.size() / 3);
  for (size_t i = 0; i < numbers.size(); ++i) vectors[i / 3][i % 3] = numbers[i];
  return vectors;
}

Surface::Surface(const Object& geometry, std::string name, const Document& document)
    : record_(geometry.record),
      name_(std::move(name)),
      document_(document),
      points_(ReadVectors(record_["Vertices"], document)) {
  const Record& polygons = record_["PolygonVertexIndex"];
  const std::vector<int64_t> indices = document.Integers(polygons);
  corners_.reserve(indices.size());
  uint32_t polygon = 0;
  for (const int64_t index : indices) {
    // The last corner of a polygon has its bits inverted.
    const auto point = static_cast<uint64_t>(index < 0 ? ~index : index);
    if (point >= points_.size()) {
      polygons.Fail("a polygon of " + Quoted(name_) + " uses point " + std::to_string(point) +
                    ", but there are " + std::to_string(points_.size()));
    }
    corners_.push_back({static_cast<uint32_t>(point), polygon});
    polygon += index < 0;
  }
}

std::vector<Double3> Surface::ReadLayer(const Record& layer, std::string_view values_name,
                                        std::string_view indices_name, size_t width) const {
  const std::vector<double> values = document_.UncheckedReals(layer[values_name]);
  const std::string_view mapping_name = layer["MappingInformationType"].Text();
  if (values.empty() || mapping_name == "NoMappingInformation") return {};
  const auto leave_out = [&](const std::string& reason) {
    document_.ledger().Warn(
        layer, Quoted(values_name) + " of " + Quoted(name_) + " is left out: " + reason);
    return std::vector<Double3>();
  };
  const std::optional<Mapping> mapping = ToMapping(mapping_name);
  if (!mapping) return leave_out("it has the unknown mapping " + Quoted(mapping_name));
  if (!std::ranges::all_of(values, IsOrdinary)) return leave_out("not all of it is finite");
  std::vector<int64_t> indices;
  if (layer["ReferenceInformationType"].Text() != "Direct") {
    indices = document_.Integers(layer[indices_name]);
  }

  document_.ledger().Spend(layer, corners_.size(), sizeof(Double3));
  std::vector<Double3> result(corners_.size());
  for (size_t i = 0; i < corners_.size(); ++i) {
    uint64_t entry = EntryOf(*mapping, i, corners_[i]);
    if (!indices.empty()) {
      if (entry >= indices.size()) return leave_out("it has too few indices");
      if (indices[entry] < 0) continue;  // The corner has no value.
      entry = static_cast<uint64_t>(indices[entry]);
    }
    if (entry >= values.size() / width) return leave_out("it has too few values");
    for (size_t part = 0; part < width; ++part) result[i][part] = values[entry * width + part];
  }
  return result;
}

std::vector<Double3> Surface::Normals() const {
  return ReadLayer(record_["LayerElementNormal"], "Normals", "NormalsIndex", 3);
}

std::vector<Double3> Surface::Tangents() const {
  return ReadLayer(record_["LayerElementTangent"], "Tangents", "TangentsIndex", 3);
}

std::vector<Double3> Surface::Binormals() const {
  return ReadLayer(record_["LayerElementBinormal"], "Binormals", "BinormalsIndex", 3);
}

std::vector<Double3> Surface::Uvs(std::string_view set) const {
  const auto named = std::ranges::find_if(record_.children, [&](const Record& layer) {
    return layer.name == "LayerElementUV" && !set.empty() && layer["Name"].Text() == set;
  });
  return ReadLayer(named != record_.children.end() ? *named : record_["LayerElementUV"], "UV",
                   "UVIndex", 2);
}

std::vector<Double3> Surface::MaterialIndices() const {
  return ReadLayer(record_["LayerElementMaterial"], "Materials", "MaterialsIndex", 1);
}

}  // namespace sinew::packer::internal::fbx
