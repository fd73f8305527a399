#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/tests/packer/import/import_testing.h"

namespace sinew::packer::testing {
namespace {

using Indices = std::vector<uint32_t>;

Gltf Triangle() { return Gltf().Add(3, {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

std::string Draw(const std::string& primitives) {
  return R"("nodes":[{"name":"a/b","mesh":0}],"meshes":[{"primitives":[)" + primitives + "]}]";
}

RawMeshPart PartOf(const Outcome& outcome) { return Imported(outcome).meshes.at(0).parts.at(0); }

TEST(GltfMesh, ARigidMeshFollowsItsNode) {
  const RawSource source =
      Imported(Triangle()
                   .Add(3, {0, 0, 1, 0, 0, 1, 0, 0, 1})
                   .Add(4, {1, 0, 0, 1, 1, 0, 0, -1, 1, 0, 0, 1})
                   .Import(Draw(R"({"attributes":{"POSITION":0,"NORMAL":1,"TANGENT":2}})")));
  ASSERT_EQ(NamesOf(source.meshes), Names{"a_b"});
  const RawMesh& mesh = source.meshes[0];
  ASSERT_EQ(NamesOf(mesh.joints), Names{"a/b"});
  EXPECT_TRUE(mesh.joints[0].inverse_bind == Matrix());
  const RawMeshPart& part = mesh.parts.at(0);
  EXPECT_EQ(part.influences, 0);
  EXPECT_EQ(part.indices, (Indices{0, 1, 2}));
  EXPECT_TRUE(Near(part.positions.at(2), {0, 1, 0}));
  EXPECT_TRUE(Near(part.normals.at(1), {0, 0, 1}));
  EXPECT_EQ(part.tangents.at(1).w, -1);
}

TEST(GltfMesh, TurnsStripsAndFansIntoTriangles) {
  const Gltf gltf =
      Gltf()
          .Accessor(R"("componentType":5126,"type":"VEC3","count":5)")
          .View(Bytes<uint16_t>({4, 3, 2, 2, 1, 0}))
          .Accessor(R"("bufferView":0,"componentType":5123,"type":"SCALAR","count":6)");
  const auto draw = [&](const std::string& members) {
    return gltf.Import(Draw(R"({"attributes":{"POSITION":0},)" + members + "}"));
  };
  EXPECT_EQ(PartOf(draw(R"("mode":5)")).indices, (Indices{0, 1, 2, 1, 3, 2, 2, 3, 4}));
  EXPECT_EQ(PartOf(draw(R"("mode":6)")).indices, (Indices{1, 2, 0, 2, 3, 0, 3, 4, 0}));
  EXPECT_EQ(PartOf(draw(R"("mode":5,"indices":1)")).indices, (Indices{4, 3, 2, 2, 0, 1}));
  EXPECT_TRUE(Warned(draw(R"("mode":4)"), "corners of no whole triangle"));
  EXPECT_TRUE(Warned(draw(R"("mode":1)"), "points and lines are left out"));
  EXPECT_TRUE(Refused(draw(R"("mode":7)"), "7 is not a mode"));
}

TEST(GltfMesh, ReadsQuantisedPositions) {
  const Gltf gltf =
      Gltf()
          .View(Bytes<int16_t>({1, -2, 3, 0, 4, 5, 6, 0, 7, 8, -900}), R"("byteStride":8)")
          .Accessor(R"("bufferView":0,"componentType":5122,"type":"VEC3","count":3)");
  const RawMeshPart part = PartOf(gltf.Import(R"("extensionsRequired":["KHR_mesh_quantization"],)" +
                                              Draw(R"({"attributes":{"POSITION":0}})")));
  EXPECT_TRUE(Near(part.positions.at(0), {1, -2, 3}));
  EXPECT_TRUE(Near(part.positions.at(2), {7, 8, -900}));
}

// Three vertices with two sets of weights, and a second primitive with none.
Outcome Skinned(uint8_t joint, float weight) {
  return Triangle()
      .View(Bytes<uint8_t>(
          {0, 1, 0, 0, 1, 0, 0, 0, 1, 99, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, joint}))
      .Accessor(R"("bufferView":1,"componentType":5121,"type":"VEC4","count":3)")
      .Accessor(R"("bufferView":1,"byteOffset":12,"componentType":5121,"type":"VEC4","count":3)")
      .Add(4, {0.5f, 0.25f, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0})
      .Add(4, {0.25f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, weight})
      .Add(16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,  //
                2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 4, 5, 6, 1})
      .Import(
          R"("nodes":[{"name":"body","mesh":0,"skin":0},{"name":"hip","children":[2]},{"name":"leg"}],
          "skins":[{"joints":[2,1],"inverseBindMatrices":5}], "meshes":[{"primitives":[
          {"attributes":{"POSITION":0,"JOINTS_0":1,"JOINTS_1":2,"WEIGHTS_0":3,"WEIGHTS_1":4}},
          {"attributes":{"POSITION":0}}]}])");
}

TEST(GltfMesh, KeepsEverySetOfWeights) {
  const RawMesh mesh = Imported(Skinned(1, 3)).meshes.at(0);
  ASSERT_EQ(NamesOf(mesh.joints), (Names{"leg", "hip", "body"}));
  EXPECT_TRUE(Near(TransformPoint(mesh.joints[1].inverse_bind, {1, 1, 1}), {6, 7, 8}));
  const RawMeshPart& part = mesh.parts.at(0);
  EXPECT_EQ(part.influences, 8);
  EXPECT_EQ(part.joints, (std::vector<uint16_t>{0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0,  //
                                                0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1}));
  EXPECT_EQ(part.weights, (Floats{0.5f, 0.25f, 0, 0, 0.25f, 0, 0, 0, 1, 0, 0, 0,  //
                                  0,    0,     0, 0, 2,     0, 0, 0, 0, 0, 0, 3}));
}

TEST(GltfMesh, APartWithNoWeightsInASkinnedMeshFollowsTheNode) {
  const RawMeshPart part = Imported(Skinned(1, 3)).meshes.at(0).parts.at(1);
  EXPECT_EQ(part.joints, (std::vector<uint16_t>{2, 2, 2}));
  EXPECT_EQ(part.weights, (Floats{1, 1, 1}));
}

TEST(GltfMesh, ReadsMorphTargetsAndFillsInThoseThatAPartLacks) {
  const RawMesh mesh =
      Imported(
          Triangle()
              .Add(3, {0, 0, 1, 0, 0, 2, 0, 0, 3})
              .Import(Draw(
                  R"({"attributes":{"POSITION":0}}, {"attributes":{"POSITION":0},"targets":[{},{"POSITION":1}]})")))
          .meshes.at(0);
  EXPECT_EQ(mesh.morph_channels, (Names{"a/b/0", "a/b/1"}));
  EXPECT_TRUE(mesh.parts.at(0).morph_targets.at(1).positions.empty());
  EXPECT_TRUE(Near(mesh.parts.at(1).morph_targets.at(1).positions.at(2), {0, 0, 3}));
}

TEST(GltfMesh, RefusesEachFaultWithItsPlace) {
  EXPECT_TRUE(Refused(Skinned(2, 1), "JOINTS_1: vertex 2 uses joint 2, but the skin has 2"));
  EXPECT_TRUE(Refused(Skinned(1, -1), "WEIGHTS_1: vertex 2 has a negative weight"));

  const Gltf gltf =
      Triangle()
          .Add(3, {0, 0, 1})
          .View(Bytes<uint8_t>({0, 1, 3}))
          .Accessor(R"("bufferView":2,"componentType":5121,"type":"SCALAR","count":3)")
          .Accessor(R"("componentType":5126,"type":"VEC3","count":3)");
  const struct {
    const char *primitives, *message;
  } faults[] = {
      {R"({"attributes":{"POSITION":0,"NORMAL":1}})",
       "NORMAL: it has 1 elements, but POSITION has 3"},
      {R"({"attributes":{"POSITION":0},"indices":2})",
       "indices: it uses vertex 3, but there are 3"},
      {R"({"attributes":{"POSITION":0},"material":0})", "material: there is no materials[0]"},
      {R"({"targets":[{}]},{"targets":[{},{}]})",
       "primitives[1].targets: there are 2 morph targets"},
      {R"({"attributes":{"POSITION":3},"extensions":{"KHR_draco_mesh_compression":{}}})",
       "KHR_draco_mesh_compression.bufferView: expected a whole number"},
  };
  for (const auto& [primitives, message] : faults) {
    EXPECT_TRUE(Refused(gltf.Import(Draw(primitives)), message)) << message;
  }
}

Outcome Textured(const std::string& image, const SideFiles& images) {
  const Gltf gltf = Triangle().Add(2, {0, 0, 1, 0, 0, 1}).View("\xFF\xD8\xFFjpeg");
  SideFiles side_files = images;
  side_files["data.bin"] = gltf.buffer();
  const std::string primitive = R"({"attributes":{"POSITION":0,"TEXCOORD_1":1},"material":0})";
  return TryImport("a.gltf",
                   gltf.Json(Draw(primitive + "," + primitive) + R"(,
      "materials":[{"name":"skin","doubleSided":true,"pbrMetallicRoughness":{
        "baseColorFactor":[1,0.5,0.25,1], "baseColorTexture":{"index":0,"texCoord":1,"extensions":{
          "KHR_texture_transform":{"offset":[0,1],"rotation":1.5707963268,"scale":[0.5,0.25]}}}}}],
      "textures":[{"source":0}],"images":[)" +
                             image + "]"),
                   side_files);
}

TEST(GltfMaterial, ReadsColourAndSharesOneTexture) {
  const Outcome outcome = Textured(R"({"uri":"skin.png"})", {{"skin.png", "\x89PNG"}});
  const std::vector<RawMeshPart> parts = Imported(outcome).meshes.at(0).parts;
  const RawMaterial& material = parts.at(0).material;
  EXPECT_EQ(material.name, "skin");
  EXPECT_TRUE(material.double_sided);
  EXPECT_TRUE(material.base_color == (Float4{1, 0.5f, 0.25f, 1}));
  ASSERT_NE(material.texture, nullptr);
  EXPECT_EQ(material.texture->mime_type, "image/png");
  EXPECT_EQ(material.texture->bytes, (std::vector<uint8_t>{0x89, 'P', 'N', 'G'}));
  EXPECT_EQ(material.texture, parts.at(1).material.texture);
  EXPECT_EQ(outcome.side_files_asked, (Names{"data.bin", "skin.png"}));
}

TEST(GltfMaterial, TrustsAnImagesBytesOverItsStatedType) {
  const RawMeshPart part = PartOf(Textured(R"({"bufferView":2,"mimeType":"image/png"})", {}));
  ASSERT_NE(part.material.texture, nullptr);
  EXPECT_EQ(part.material.texture->mime_type, "image/jpeg");
}

TEST(GltfMaterial, BakesTheTexturesPlacementIntoItsCoordinates) {
  // A quarter turn about the bottom left corner: u runs up the image, and v to the right.
  const std::vector<Float2> uvs = PartOf(Textured(R"({"bufferView":2})", {})).uvs;
  ASSERT_EQ(uvs.size(), 3u);
  EXPECT_TRUE(Near({uvs[0].x, uvs[0].y, uvs[1].x, uvs[1].y, uvs[2].x, uvs[2].y},
                   {0, 1, 0, 0.5f, 0.25f, 1}));
}

TEST(GltfMaterial, AnImageThatIsMissingOrAPointerIsAWarning) {
  const Outcome missing = Textured(R"({"uri":"skin.png"})", {});
  EXPECT_TRUE(Warned(missing, "images[0]: the image 'skin.png' is left out: it is missing"));
  EXPECT_EQ(PartOf(missing).material.texture, nullptr);
  EXPECT_TRUE(Warned(Textured(R"({"uri":"a.png"})", {{"a.png", "version https://git-lfs.example"}}),
                     "a Git LFS pointer"));
  EXPECT_TRUE(Refused(Textured(R"({"uri":"../a.png"})", {}), "images[0].uri: '../a.png' is not"));
}

}  // namespace
}  // namespace sinew::packer::testing
