#include "sinew/animation/assets/mesh.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/assets/texture.h"
#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/packer/assets/mesh_compiler.h"
#include "sinew/packer/link/loaded_asset.h"

namespace sinew {
namespace {

using packer::LoadedAsset;

template <typename T>
std::vector<T> List(Span<const T> span) {
  return {span.begin(), span.end()};
}

// A skinned part with every array, and a bare rigid one.
packer::RawMesh TwoParts() {
  return {.name = "Face",
          .joints = {{"head"},
                     {"jaw", FromColumns({2, 0, 0}, {0, 2, 0}, {0, 0, 2}, {1, 2, 3})},
                     {"lip"}},
          .morph_channels = {"Face/smile", "Face/blink"},
          .parts = {
              {.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
               .normals = {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}},
               .tangents = {{1, 0, 0, 1}, {1, 0, 0, -1}, {0, 1, 0, 1}},
               .uvs = {{0, 0}, {1, 0}, {0, 1}},
               .indices = {0, 1, 2},
               .influences = 4,
               .joints = {1, 999, 2, 0, 2, 2, 2, 2, 0, 0, 1, 0},
               .weights = {1, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0.2f, 0},
               .morph_targets = {{.positions = {{}, {0, 0, 5}, {}}, .normals = {{}, {}, {0, 6, 0}}},
                                 {.positions = {{7, 0, 0}, {}, {}}, .tangents = {{}, {}, {}}}},
               .material = {"skin", {0.5f, 0.25f, 1, 0.75f}, true}},
              {.positions = {{4, 4, 4}, {5, 5, 5}},
               .indices = {1, 0, 1},
               .morph_targets = {{.normals = {{1, 1, 1}, {1, 1, 1}}}, {}}}}};
}

std::vector<uint8_t> Compile(const packer::RawMesh& mesh, ByteOrder order = kNativeByteOrder) {
  packer::Diagnostics diagnostics;
  return packer::CompileMesh(mesh, {}, order, diagnostics).value_or(std::vector<uint8_t>());
}

TEST(Mesh, KeepsItsArraysInEitherByteOrder) {
  const packer::RawMesh raw = TwoParts();
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    const LoadedAsset<Mesh> mesh(Compile(raw, order), order);
    ASSERT_STREQ(mesh.status().message(), "ok");
    EXPECT_EQ(mesh->name(), HashName("Face"));
    EXPECT_EQ(List(mesh->joint_names()),
              (std::vector{HashName("head"), HashName("jaw"), HashName("lip")}));
    EXPECT_EQ(mesh->inverse_binds()[1], raw.joints[1].inverse_bind);
    EXPECT_EQ(List(mesh->morph_channels()),
              (std::vector{HashName("Face/smile"), HashName("Face/blink")}));
    ASSERT_EQ(mesh->part_count(), 2);
    for (size_t i = 0; i < 2; ++i) {
      const MeshPart part = mesh->part(static_cast<int>(i));
      EXPECT_EQ(List(part.positions), raw.parts[i].positions);
      EXPECT_EQ(List(part.normals), raw.parts[i].normals);
      EXPECT_EQ(List(part.tangents), raw.parts[i].tangents);
      EXPECT_EQ(List(part.uvs), raw.parts[i].uvs);
      EXPECT_EQ(List(part.indices), raw.parts[i].indices);
      EXPECT_EQ(part.material.name, raw.parts[i].material.name);
      EXPECT_EQ(part.material.base_color, raw.parts[i].material.base_color);
      EXPECT_EQ(part.material.double_sided, i == 0);
      EXPECT_EQ(part.material.texture, nullptr);
    }
  }
}

TEST(Mesh, HasSortedWeightsWithASumOfOneAndNoSpareInfluences) {
  const LoadedAsset<Mesh> mesh(Compile(TwoParts()));
  ASSERT_TRUE(mesh.status().ok());
  EXPECT_EQ(mesh->part(0).influences, 2);
  EXPECT_EQ(List(mesh->part(0).joints), (std::vector<uint16_t>{2, 1, 0, 0, 1, 1}));
  EXPECT_EQ(List(mesh->part(0).weights), (std::vector<float>{0.75f, 0.25f, 1, 0, 1, 0}));
  EXPECT_EQ(mesh->part(1).influences, 0);
}

TEST(Mesh, KeepsOnlyTheVerticesThatAMorphTargetChanges) {
  const LoadedAsset<Mesh> mesh(Compile(TwoParts()));
  ASSERT_TRUE(mesh.status().ok());
  const MorphTargets targets = mesh->part(0).morph_targets;
  EXPECT_EQ(List(targets.starts), (std::vector<uint32_t>{0, 2, 3}));
  EXPECT_EQ(List(targets.vertices), (std::vector<uint32_t>{1, 2, 0}));
  EXPECT_EQ(List(targets.positions), (std::vector<Float3>{{0, 0, 5}, {}, {7, 0, 0}}));
  EXPECT_EQ(List(targets.normals), (std::vector<Float3>{{}, {0, 6, 0}, {}}));
  EXPECT_TRUE(targets.tangents.empty());
  EXPECT_EQ(List(mesh->part(1).morph_targets.starts), (std::vector<uint32_t>{0, 0, 0}));
}

TEST(Mesh, IsNotCompiledFromAnInvalidSource) {
  packer::RawMesh raw = TwoParts();
  raw.parts[1].indices[0] = 2;
  packer::Diagnostics diagnostics;
  EXPECT_FALSE(packer::CompileMesh(raw, {}, kNativeByteOrder, diagnostics).has_value());
  EXPECT_TRUE(diagnostics.has_errors());
}

TEST(Mesh, RefusesEveryTruncation) {
  const std::vector<uint8_t> bytes = Compile(TwoParts());
  ASSERT_FALSE(bytes.empty());
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(LoadedAsset<Mesh>({bytes.data(), size}).status().ok()) << size;
  }
}

void ExpectUsable(const Mesh& mesh) {
  const std::vector<float> weights(mesh.morph_channels().size(), 1);
  for (int i = 0; i < mesh.part_count(); ++i) {
    const MeshPart part = mesh.part(i);
    for (const uint32_t index : part.indices) EXPECT_LT(index, part.positions.size());
    std::vector<Float3> positions(part.positions.size()), normals(part.normals.size());
    std::vector<Float4> tangents(part.tangents.size());
    const Vertices out = {positions, normals, tangents};
    EXPECT_TRUE((MorphJob{part.morph_targets, weights, part.vertices(), out}.Run().ok()));
    const SkinningJob job = {.palette = mesh.inverse_binds(),
                             .influences = part.influences,
                             .joints = part.joints,
                             .weights = part.weights,
                             .input = out,
                             .output = out};
    EXPECT_TRUE(job.Run().ok());
    EXPECT_LE(std::string(part.material.name).size(), 4u);
    EXPECT_EQ(part.material.texture, nullptr);
  }
}

TEST(Mesh, WithAnyByteChangedIsRefusedOrStillFitForTheJobs) {
  const std::vector<uint8_t> good = Compile(TwoParts());
  int refused = 0;
  for (size_t at = 0; at < good.size(); ++at) {
    for (const int change : {1, -1, 0x80}) {
      SCOPED_TRACE(at);
      std::vector<uint8_t> bytes = good;
      bytes[at] = static_cast<uint8_t>(bytes[at] + change);
      const LoadedAsset<Mesh> mesh(bytes);
      if (mesh.status().ok()) ExpectUsable(*mesh);
      refused += !mesh.status().ok();
    }
  }
  EXPECT_GE(refused, 2 * 24 * 4 * 3);  // At the least, every change to the two parts' ranges.
}

TEST(Texture, KeepsItsFileAndRefusesDamage) {
  const packer::RawTexture raw = {.mime_type = "image/png", .bytes = {0x89, 'P', 0, 'G'}};
  const LoadedAsset<Texture> texture(CompileTexture(raw, ByteOrder::kBig), ByteOrder::kBig);
  ASSERT_TRUE(texture.status().ok());
  EXPECT_STREQ(texture->mime_type(), "image/png");
  EXPECT_EQ(List(texture->bytes()), raw.bytes);

  std::vector<uint8_t> bytes = CompileTexture(raw, kNativeByteOrder);
  EXPECT_FALSE(LoadedAsset<Texture>({bytes.data(), bytes.size() - 1}).status().ok());
  bytes[bytes.size() - 5] = '!';
  EXPECT_STREQ(LoadedAsset<Texture>(bytes).status().message(), "a texture's MIME type has no end");
}

}  // namespace
}  // namespace sinew
