// Draco's encoder makes the inputs. It reorders vertices, so each is known by its place in a grid.

#include <draco/compression/encode.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sinew/tests/packer/ordinary/packed_source.h"

namespace sinew::packer::testing {
namespace {

constexpr uint32_t kSide = 4;  // Vertices along each side of the grid, 1 m apart.

template <typename T, size_t kWidth>
void AddAttribute(draco::Mesh& mesh, draco::GeometryAttribute::Type kind, draco::DataType type,
                  uint32_t id, std::array<T, kWidth> (*value_at)(T x, T y)) {
  auto attribute = std::make_unique<draco::PointAttribute>();
  attribute->Init(kind, kWidth, type, /*normalized=*/false, mesh.num_points());
  for (uint32_t i = 0; i < mesh.num_points(); ++i) {
    const uint32_t x = i % kSide, y = i / kSide;
    attribute->SetAttributeValue(draco::AttributeValueIndex(i),
                                 value_at(static_cast<T>(x), static_cast<T>(y)).data());
  }
  mesh.attribute(mesh.AddAttribute(std::move(attribute)))->set_unique_id(id);
}

// From left to right, the weight passes from joint 0 to joint 1.
std::string EncodedGrid(int method) {
  using Kind = draco::GeometryAttribute;
  draco::Mesh mesh;
  mesh.set_num_points(kSide * kSide);
  for (uint32_t i = 0; i < kSide * (kSide - 1); ++i) {
    if (i % kSide == kSide - 1) continue;
    const draco::PointIndex corner(i);
    mesh.AddFace({corner, corner + 1, corner + kSide});
    mesh.AddFace({corner + 1, corner + kSide + 1, corner + kSide});
  }
  AddAttribute<float, 3>(mesh, Kind::POSITION, draco::DT_FLOAT32, 7,
                         [](float x, float y) { return std::array{x, y, 0.0f}; });
  AddAttribute<float, 3>(mesh, Kind::NORMAL, draco::DT_FLOAT32, 0,
                         [](float, float) { return std::array{0.0f, 0.6f, 0.8f}; });
  AddAttribute<uint16_t, 2>(mesh, Kind::TEX_COORD, draco::DT_UINT16, 3, [](uint16_t x, uint16_t y) {
    return std::array{static_cast<uint16_t>(x * 65535 / 3), static_cast<uint16_t>(y * 65535 / 3)};
  });
  AddAttribute<uint8_t, 4>(mesh, Kind::GENERIC, draco::DT_UINT8, 2,
                           [](uint8_t, uint8_t) { return std::array<uint8_t, 4>{0, 1}; });
  AddAttribute<float, 4>(mesh, Kind::GENERIC, draco::DT_FLOAT32, 1,
                         [](float x, float) { return std::array<float, 4>{1 - x / 3, x / 3}; });

  draco::Encoder encoder;
  encoder.SetEncodingMethod(method);
  encoder.SetAttributeQuantization(Kind::POSITION, 18);
  encoder.SetAttributeQuantization(Kind::NORMAL, 12);
  draco::EncoderBuffer buffer;
  EXPECT_TRUE(encoder.EncodeMeshToBuffer(mesh, &buffer).ok());
  return {buffer.data(), buffer.size()};
}

// In a second, joint 1 rises by 3 m along Z.
std::string GridJson(Gltf& gltf, const std::string& stream) {
  gltf.View(stream)
      .Accessor(R"("componentType":5126,"type":"VEC3","count":16)")
      .Accessor(R"("componentType":5123,"normalized":true,"type":"VEC2","count":16)")
      .Accessor(R"("componentType":5121,"type":"VEC4","count":16)")
      .Accessor(R"("componentType":5126,"type":"VEC4","count":16)")
      .Accessor(R"("componentType":5123,"type":"SCALAR","count":54)");
  const std::string clip = AddClip(gltf, {{1, "translation", {0, 1}, {0, 0, 0, 0, 0, 3}}});
  return gltf.Json(R"("extensionsRequired":["KHR_draco_mesh_compression"],
      "nodes":[{},{},{"name":"grid","mesh":0,"skin":0}],"skins":[{"joints":[0,1]}],
      "meshes":[{"primitives":[{"indices":4,
        "attributes":{"POSITION":0,"NORMAL":0,"TEXCOORD_0":1,"JOINTS_0":2,"WEIGHTS_0":3},
        "extensions":{"KHR_draco_mesh_compression":{"bufferView":0,
          "attributes":{"POSITION":7,"NORMAL":0,"TEXCOORD_0":3,"JOINTS_0":2,"WEIGHTS_0":1}}}}]}],
      "animations":[)" +
                   clip + "]");
}

TEST(Draco, ASkinnedMeshPlays) {
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    Gltf gltf;
    const std::string json = GridJson(gltf, EncodedGrid(method));
    const PackedSource source(gltf.ImportJson(json));
    const MeshPart part = source.Part("grid");
    const std::vector<Float3> skinned = source.Skinned("grid", 1);
    ASSERT_EQ(skinned.size(), kSide * kSide);
    for (size_t i = 0; i < skinned.size(); ++i) {
      const double x = std::round(part.positions[i].x), y = std::round(part.positions[i].y);
      EXPECT_TRUE(IsAt(skinned[i], {x, y, x}, kPrecision + 2e-5));
      EXPECT_TRUE(IsAt(part.normals[i], {0, 0.6, 0.8}, 2e-3));
      EXPECT_TRUE(IsAt({part.uvs[i].x, part.uvs[i].y, 0}, {x / 3, y / 3, 0}, 1e-6));
    }
    ASSERT_EQ(part.indices.size(), 54u);
    for (size_t i = 0; i < part.indices.size(); i += 3) {  // Each is half a square, and faces +Z.
      const auto corner = [&](size_t j) { return part.positions[part.indices[i + j]]; };
      EXPECT_TRUE(IsAt(Cross(corner(1) - corner(0), corner(2) - corner(0)), {0, 0, 1}));
    }
  }
}

TEST(Draco, AnAttributeOutsideTheStreamIsReadAsUsual) {
  Floats uvs(size_t{2} * kSide * kSide);
  uvs.back() = 0.25f;
  const Gltf gltf = Gltf()
                        .Add(2, uvs)
                        .View(EncodedGrid(draco::MESH_SEQUENTIAL_ENCODING))
                        .Accessor(R"("componentType":5126,"type":"VEC3","count":16)");
  const PackedSource source(gltf.Import(R"("nodes":[{"name":"grid","mesh":0}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":1,"TEXCOORD_0":0},
      "extensions":{"KHR_draco_mesh_compression":{"bufferView":1,"attributes":{"POSITION":7}}}}]}])"));
  EXPECT_TRUE(IsAt(source.Part("grid").positions[15], {3, 3, 0}));
  EXPECT_EQ(source.Part("grid").uvs[15].y, 0.25f);
}

TEST(Draco, AnUncompressedFallbackIsPreferredSoThatEveryBuildAgrees) {
  const Gltf gltf =
      Gltf().Add(3, {0, 0, 0, 1, 0, 0, 0, 2, 0}).View(EncodedGrid(draco::MESH_SEQUENTIAL_ENCODING));
  const std::string members =
      R"("nodes":[{"name":"grid","mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0},
      "extensions":{"KHR_draco_mesh_compression":{"bufferView":1,"attributes":{"POSITION":7}}}}]}])";
  EXPECT_EQ(PackedSource(gltf.Import(members)).Part("grid").positions.size(), 3u);
  const std::string required = R"("extensionsRequired":["KHR_draco_mesh_compression"],)";
  EXPECT_EQ(PackedSource(gltf.Import(required + members)).Part("grid").positions.size(), 16u);
}

TEST(Draco, EachFaultIsNamedWithItsPlace) {
  const std::string stream = EncodedGrid(draco::MESH_EDGEBREAKER_ENCODING);
  const auto import = [](const std::string& bytes, const char* from = "", const char* to = "") {
    Gltf gltf;
    const std::string json = GridJson(gltf, bytes);
    return gltf.ImportJson(With(json, from, to));
  };
  EXPECT_TRUE(Refused(import(stream, R"("POSITION":7)", R"("POSITION":9)"),
                      "attributes.POSITION: the Draco data has no attribute 9"));
  EXPECT_TRUE(Refused(import(stream, R"("POSITION":7)", R"("POSITION":3)"),
                      "it needs 3 numbers for each vertex, but the Draco data has 2"));
  EXPECT_TRUE(
      Refused(import(stream, R"("JOINTS_0":2,"WEIGHTS_0":1)", R"("JOINTS_0":1,"WEIGHTS_0":1)"),
              "a number that is no index"));
  for (size_t size = 0; size < stream.size(); size += 7) {
    EXPECT_TRUE(Refused(import(stream.substr(0, size)),
                        "KHR_draco_mesh_compression: the Draco data is damaged"))
        << size;
  }
}

}  // namespace
}  // namespace sinew::packer::testing
