// The only file that sees the Draco library, which is prebuilt, and so not in every build.

#include "sinew/packer/import/gltf/draco_mesh.h"

#ifdef SINEW_HAS_DRACO

#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>

#include <algorithm>
#include <limits>
#include <string>
#include <type_traits>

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

// The library allocates whatever a stream's counts ask for, so they are looked at first.
template <typename Decoder>
class CheckedDecoder final : public Decoder {
 public:
  explicit CheckedDecoder(const CheckDracoRoom& check_room) : check_room_(check_room) {}

 private:
  bool DecodeConnectivity() override {
    constexpr bool kBreaksEdges = std::is_same_v<Decoder, draco::MeshEdgebreakerDecoder>;
    constexpr uint64_t kBytesOfTable = 32;  // For each face or vertex.
    const uint16_t version = this->bitstream_version();
    draco::DecoderBuffer ahead = *this->buffer();
    const auto next_count = [&] {
      const bool is_varint = version >= DRACO_BITSTREAM_VERSION(2, (kBreaksEdges ? 0 : 2));
      uint32_t count = 0;
      return (is_varint ? draco::DecodeVarint(&count, &ahead) : ahead.Decode(&count)) ? count : 0;
    };
    if (kBreaksEdges && version < DRACO_BITSTREAM_VERSION(2, 2)) next_count();
    // Faces and vertices, in either order.
    const uint32_t first = next_count(), second = next_count();
    uint8_t tables_of_attributes = 0;
    if (kBreaksEdges && !ahead.Decode(&tables_of_attributes)) return false;
    check_room_(std::max(first, second), kBytesOfTable + kBytesOfTable / 2 * tables_of_attributes);
    return Decoder::DecodeConnectivity();
  }

  bool DecodeAllAttributes() override {
    const draco::PointCloud& points = *this->point_cloud();
    uint64_t numbers = 0;
    for (int i = 0; i < points.num_attributes(); ++i)
      numbers += points.attribute(i)->num_components();
    if (numbers > 0) check_room_(points.num_points(), numbers * sizeof(float));
    return Decoder::DecodeAllAttributes();
  }

  const CheckDracoRoom& check_room_;
};

draco::Status DecodeInto(draco::Mesh& mesh, std::string_view stream,
                         const CheckDracoRoom& check_room) {
  draco::DecoderBuffer buffer;
  buffer.Init(stream.data(), stream.size());
  draco::DecoderBuffer ahead = buffer;
  draco::DracoHeader header;
  DRACO_RETURN_IF_ERROR(draco::PointCloudDecoder::DecodeHeader(&ahead, &header));
  if (header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING) {
    return CheckedDecoder<draco::MeshSequentialDecoder>(check_room).Decode({}, &buffer, &mesh);
  }
  if (header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING) {
    return CheckedDecoder<draco::MeshEdgebreakerDecoder>(check_room).Decode({}, &buffer, &mesh);
  }
  return {draco::Status::DRACO_ERROR, "Its method is unknown."};
}

}  // namespace

DracoMesh DecodeDraco(std::string_view stream, const CheckDracoRoom& check_room, Json place) {
  draco::Mesh decoded;
  const draco::Status status = DecodeInto(decoded, stream, check_room);
  if (!status.ok()) RefuseDamage(place, status.error_msg_string());

  DracoMesh mesh;
  mesh.corners.reserve(size_t{3} * decoded.num_faces());
  for (draco::FaceIndex face(0); face < decoded.num_faces(); ++face) {
    for (const draco::PointIndex& corner : decoded.face(face))
      mesh.corners.push_back(corner.value());
  }
  for (int i = 0; i < decoded.num_attributes(); ++i) {
    const draco::PointAttribute& attribute = *decoded.attribute(i);
    mesh.attributes[attribute.unique_id()] = Read(attribute, decoded.num_points(), place);
  }
  return mesh;
}

}  // namespace sinew::packer::internal

#else

namespace sinew::packer::internal {

DracoMesh DecodeDraco(std::string_view, const CheckDracoRoom&, Json place) {
  place.Fail("this build of Sinew can't read Draco compression (KHR_draco_mesh_compression)",
             "Export the file without it, or pack with the tool that is released for Linux.");
}

}  // namespace sinew::packer::internal

#endif
