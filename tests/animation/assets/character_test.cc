#include "sinew/animation/assets/character.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/packer/assets/character_compiler.h"
#include "sinew/packer/assets/mesh_compiler.h"
#include "sinew/packer/assets/skeleton_compiler.h"
#include "sinew/packer/link/partition_writer.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"

namespace sinew {
namespace {

// An arm along x with its elbow at 1, a sleeve that a morph lengthens, and a rigid sword.
class CharacterTest : public ::testing::Test {
 protected:
  CharacterTest() {
    for (const AssetType* type :
         {&kAssetType<Skeleton>, &kAssetType<Texture>, &kAssetType<Mesh>, &kAssetType<Character>}) {
      EXPECT_TRUE(types_.Add(*type).ok());
    }
  }

  Status PackAndLoad(ByteOrder order = kNativeByteOrder) {
    const packer::RawSkeleton skeleton = {
        .joints = {{.name = "shoulder"}, {.name = "elbow", .parent = 0, .rest = {{1, 0, 0}}}},
        .extra_channels = {{.name = "sleeve/long", .type = ChannelType::kWeight}}};
    const auto cloth = std::make_shared<packer::RawTexture>(
        packer::RawTexture{.mime_type = "image/png", .bytes = {1, 2, 3}});
    const packer::RawMesh sleeve = {
        .name = "sleeve",
        .joints = {{"elbow", ToMatrix({.translation = {-1, 0, 0}})}, {"shoulder"}},
        .morph_channels = {"sleeve/long"},
        .parts = {{.positions = {{0.5f, 0, 0}, {2, 0, 0}},
                   .influences = 1,
                   .joints = {1, 0},
                   .weights = {1, 1},
                   .morph_targets = {{.positions = {{}, {2, 0, 0}}}},
                   .material = {.texture = cloth}}}};
    const packer::RawMeshPart blade = {.positions = {{1, 0, 0}}, .material = {.texture = cloth}};
    const packer::RawMesh sword = {.name = "sword", .joints = {{"elbow"}}, .parts = {blade, blade}};

    const auto texture_id = [&](const packer::RawTexture&) {
      ++texture_requests_;
      return HashName("cloth");
    };
    std::vector<packer::CompiledAsset> assets;
    const auto add = [&](const char* path, const AssetType& type,
                         const std::optional<std::vector<uint8_t>>& bytes) {
      if (bytes) assets.push_back({.path = path, .type = &type, .bytes = *bytes});
    };
    add("skeleton", kAssetType<Skeleton>, CompileSkeleton(skeleton, order, diagnostics_));
    add("cloth", kAssetType<Texture>, CompileTexture(*cloth, order));
    add("sleeve", kAssetType<Mesh>, CompileMesh(sleeve, texture_id, order, diagnostics_));
    add("sword", kAssetType<Mesh>, CompileMesh(sword, texture_id, order, diagnostics_));
    add("hero", kAssetType<Character>, CompileCharacter(definition_, order, diagnostics_));
    packer::PartitionContents contents = {.name = "base"};
    for (const packer::CompiledAsset& asset : assets) contents.assets.push_back(&asset);
    bytes_ = WritePartition(contents, order).file.bytes;
    return loader_.Load(bytes_);
  }

  const Character& hero() const { return *loader_.Find<Character>(HashName("hero")); }

  packer::CharacterDefinition definition_ = {HashName("skeleton"),
                                             {HashName("sleeve"), HashName("sword")}};
  packer::Diagnostics diagnostics_;
  int texture_requests_ = 0;

 private:
  std::vector<uint8_t> bytes_;
  TypeRegistry types_;
  Loader loader_{DefaultAllocator(), types_};
};

TEST_F(CharacterTest, FindsItsMeshesWhichShareOneTexture) {
  ASSERT_STREQ(PackAndLoad(ByteOrder::kBig).message(), "ok");
  EXPECT_EQ(hero().mesh_count(), 2);
  EXPECT_EQ(hero().FindMesh(HashName("sword")), 1);
  EXPECT_EQ(hero().FindMesh(HashName("shield")), kNoMesh);
  EXPECT_FALSE(hero().has_joint_scales());

  const Texture* texture = hero().mesh(0).part(0).material.texture;
  ASSERT_NE(texture, nullptr);
  EXPECT_EQ(texture->bytes().size(), 3u);
  EXPECT_EQ(hero().mesh(1).part(1).material.texture, texture);
  EXPECT_EQ(texture_requests_, 2);  // One for each mesh, not each part.
}

TEST_F(CharacterTest, GoesFromAPoseToVertices) {
  definition_.joint_scales["elbow"] = {3, 1, 1};
  ASSERT_STREQ(PackAndLoad().message(), "ok");
  const Skeleton& skeleton = hero().skeleton();
  const Mesh& mesh = hero().mesh(0);

  // Once.
  Float3 scales[2];
  uint16_t joints[2];
  ASSERT_TRUE(hero().GetJointScales(scales).ok());
  ASSERT_TRUE(BindJoints(skeleton, mesh.joint_names(), joints).ok());

  // The elbow is bent to point up, and the sleeve is at half of its extra length.
  PoseStorage memory[PoseStorageSize(2, 1)];
  const Pose pose(skeleton.pose_shape(), memory);
  const Channels& channels = skeleton.channels();
  const Transform bent = {{1, 0, 0}, {0, 0, Sqrt(0.5f), Sqrt(0.5f)}};
  ASSERT_TRUE(pose.CopyFrom(skeleton.rest_pose()).ok());
  ASSERT_TRUE(pose.SetTransform(channels.Find(HashName("elbow")), bent).ok());
  ASSERT_TRUE(pose.SetValue(channels.Find(HashName("sleeve/long")), 0.5f).ok());

  // Each frame.
  Matrix model[2], palette[2];
  float weights[1];
  Float3 positions[2];
  const MeshPart part = mesh.part(0);
  const LocalToModelJob to_model = {
      .skeleton = &skeleton, .pose = pose, .joint_scales = scales, .output = model};
  const PaletteJob to_palette = {.model = model,
                                 .joints = joints,
                                 .inverse_binds = mesh.inverse_binds(),
                                 .output = AsFloats(palette)};
  const MorphJob morph = {.targets = part.morph_targets,
                          .weights = weights,
                          .input = part.vertices(),
                          .output = {positions}};
  const SkinningJob skin = {.palette = palette,
                            .influences = part.influences,
                            .joints = part.joints,
                            .weights = part.weights,
                            .input = morph.output,
                            .output = {positions}};
  ASSERT_TRUE(to_model.Run().ok());
  ASSERT_TRUE(to_palette.Run().ok());
  ASSERT_TRUE(ReadMorphWeights(channels, pose, mesh.morph_channels(), weights).ok());
  ASSERT_TRUE(morph.Run().ok());
  ASSERT_TRUE(skin.Run().ok());

  // The cuff is 1 from the elbow, 2 with the morph, and 6 with the character's scale.
  EXPECT_EQ(positions[0], (Float3{0.5f, 0, 0}));
  EXPECT_LT(Distance(positions[1], Float3{1, 6, 0}), 2e-6);
}

TEST_F(CharacterTest, BindingMarksEachJointThatTheSkeletonLacks) {
  ASSERT_TRUE(PackAndLoad().ok());
  const NameHash names[] = {HashName("tail"), HashName("elbow")};
  std::vector<uint16_t> joints(2);
  EXPECT_EQ(BindJoints(hero().skeleton(), names, joints).code(), StatusCode::kNotFound);
  EXPECT_EQ(joints, (std::vector<uint16_t>{65'535, 1}));
  joints.pop_back();
  EXPECT_EQ(BindJoints(hero().skeleton(), names, joints).code(), StatusCode::kInvalidArgument);
}

TEST_F(CharacterTest, AMorphWithNoChannelHasNoWeight) {
  ASSERT_TRUE(PackAndLoad().ok());
  const Channels& channels = hero().skeleton().channels();
  const ConstPose rest = hero().skeleton().rest_pose();
  const NameHash names[] = {HashName("frown")};
  float weights[] = {7};
  EXPECT_TRUE(ReadMorphWeights(channels, rest, names, weights).ok());
  EXPECT_EQ(weights[0], 0);
  EXPECT_EQ(ReadMorphWeights(channels, rest, names, {}).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(ReadMorphWeights(Channels(), rest, names, weights).code(), StatusCode::kMismatch);
}

TEST_F(CharacterTest, RefusesAMeshThatIsAnotherType) {
  definition_.meshes[1] = HashName("cloth");
  EXPECT_FALSE(PackAndLoad().ok());
}

TEST_F(CharacterTest, RefusesAScaleForAJointThatIsNotThere) {
  definition_.joint_scales["tail"] = {2, 2, 2};
  EXPECT_EQ(PackAndLoad().code(), StatusCode::kMismatch);
}

TEST_F(CharacterTest, IsNotCompiledWithAScaleThatIsNotFinite) {
  definition_.joint_scales["elbow"] = {1, NAN, 1};
  EXPECT_FALSE(CompileCharacter(definition_, kNativeByteOrder, diagnostics_).has_value());
  ASSERT_EQ(diagnostics_.all().size(), 1u);
  EXPECT_EQ(diagnostics_.all()[0].place, "joint 'elbow'");
}

}  // namespace
}  // namespace sinew
