// The only file that sees the Draco library, which is prebuilt, and so not in every build.

#include "sinew/packer/import/internal/draco_mesh.h"

#ifdef SINEW_HAS_DRACO

#include <draco/compression/decode.h>

#include <limits>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "sinew/packer/import/internal/import_error.h"

namespace sinew::packer::internal {
namespace {

[[noreturn]] void RefuseDamage(Json place, const std::string& detail) {
  place.Fail("the Draco data is damaged, or of an unknown version: " + detail, kCopyAgain);
}

// The library's own conversion normalises by a flag in the stream, but in glTF the accessor
// decides.
template <typename Stored>
DracoAttribute ReadAs(const draco::PointAttribute& stored, uint32_t vertex_count, Json place) {
  DracoAttribute attribute = {.width = stored.num_components()};
  if constexpr (std::is_integral_v<Stored>) {
    attribute.one = static_cast<float>(std::numeric_limits<Stored>::max());
  }
  attribute.numbers.reserve(attribute.width * vertex_count);
  std::vector<Stored> parts(attribute.width);
  for (draco::PointIndex vertex(0); vertex < vertex_count; ++vertex) {
    const bool is_mapped =
        stored.is_mapping_identity() || vertex.value() < stored.indices_map_size();
    if (!is_mapped || stored.mapped_index(vertex).value() >= stored.size()) {
      RefuseDamage(place, "a vertex has no value");
    }
    stored.GetMappedValue(vertex, parts.data());
    for (const Stored part : parts) attribute.numbers.push_back(static_cast<float>(part));
  }
  return attribute;
}

DracoAttribute Read(const draco::PointAttribute& stored, uint32_t vertex_count, Json place) {
  switch (stored.data_type()) {
    case draco::DT_INT8:
      return ReadAs<int8_t>(stored, vertex_count, place);
    case draco::DT_UINT8:
      return ReadAs<uint8_t>(stored, vertex_count, place);
    case draco::DT_INT16:
      return ReadAs<int16_t>(stored, vertex_count, place);
    case draco::DT_UINT16:
      return ReadAs<uint16_t>(stored, vertex_count, place);
    case draco::DT_INT32:
      return ReadAs<int32_t>(stored, vertex_count, place);
    case draco::DT_UINT32:
      return ReadAs<uint32_t>(stored, vertex_count, place);
    case draco::DT_FLOAT32:
      return ReadAs<float>(stored, vertex_count, place);
    default:
      place.Fail("the Draco data has an attribute of a type that glTF lacks");
  }
}

}  // namespace

DracoMesh DecodeDraco(std::string_view stream, Json place) {
  draco::DecoderBuffer buffer;
  buffer.Init(stream.data(), stream.size());
  auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!result.ok()) RefuseDamage(place, result.status().error_msg_string());
  const std::unique_ptr<draco::Mesh> decoded = std::move(result).value();

  DracoMesh mesh;
  mesh.corners.reserve(size_t{3} * decoded->num_faces());
  for (draco::FaceIndex face(0); face < decoded->num_faces(); ++face) {
    for (const draco::PointIndex corner : decoded->face(face))
      mesh.corners.push_back(corner.value());
  }
  for (int i = 0; i < decoded->num_attributes(); ++i) {
    const draco::PointAttribute& attribute = *decoded->attribute(i);
    mesh.attributes[attribute.unique_id()] = Read(attribute, decoded->num_points(), place);
  }
  return mesh;
}

}  // namespace sinew::packer::internal

#else

namespace sinew::packer::internal {

DracoMesh DecodeDraco(std::string_view, Json place) {
  place.Fail("this build of Sinew can't read Draco compression (KHR_draco_mesh_compression)",
             "Export the file without it, or pack with the tool that is released for Linux.");
}

}  // namespace sinew::packer::internal

#endif
