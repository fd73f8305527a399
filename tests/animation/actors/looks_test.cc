// An actor's meshes, scales and bounds.

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "sinew/packer/compile_partition.h"
#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

constexpr int kLinks = 40;

std::string LinkName(int link) { return "link" + std::to_string(link); }

// A chain up the Y axis with a joint every 10 cm. Its clip turns the first by a right angle.
packer::RawSource Snake() {
  packer::RawSource source;
  packer::RawMesh skin = {.name = "skin", .morph_channels = {"puff"}, .parts = {{.influences = 2}}};
  packer::RawMeshPart& part = skin.parts[0];
  part.morph_targets.resize(1);
  for (int i = 0; i < kLinks; ++i) {
    const float height = 0.1f * static_cast<float>(i + 1);
    source.skeleton.joints.push_back({LinkName(i), i - 1, {{0, 0.1f, 0}}});
    skin.joints.push_back({LinkName(i), ToMatrix(Transform{{0, -height, 0}})});
    for (const float side : {-1.f, 0.f, 1.f}) {
      part.indices.push_back(static_cast<uint32_t>(part.positions.size()));
      part.positions.push_back({0.2f * side, height, side == 0 ? 0.1f : 0});
      part.morph_targets[0].positions.push_back({0.1f * side, 0, 0});
      part.joints.insert(part.joints.end(),
                         {static_cast<uint16_t>(i), static_cast<uint16_t>(i == 0 ? 1 : i - 1)});
      part.weights.insert(part.weights.end(), {0.75f, 0.25f});
    }
  }
  source.skeleton.extra_channels = {{"puff", ChannelType::kWeight}};
  source.meshes = {
      skin,
      {.name = "hat",
       .joints = {{LinkName(kLinks - 1)}},
       .parts = {{.positions = {{0, 0, 0}, {0, 5, 0}, {1, 0, 0}}, .indices = {0, 1, 2}}}}};
  const float half = std::sqrt(0.5f);
  source.animations = {
      {"bend",
       {{LinkName(0),
         packer::Property::kRotation,
         packer::Interpolation::kLinear,
         {0, 1},
         {0, 0, 0, 1, 0, 0, half, half}},
        {"puff", packer::Property::kValue, packer::Interpolation::kLinear, {0, 1}, {0, 1}}}}};
  return source;
}

class Looks : public World {
 protected:
  void SetUp() override {
    for (const char* name : {"snake", "spare"}) {
      packer::Diagnostics diagnostics;
      files_.push_back(CompilePartition(name, Snake(), {.name = name}, diagnostics).value());
      ASSERT_OK(loader_.Load(files_.back()));
    }
    snake_ = Make("snake/bend", {.body = Id("snake/character"), .attachment_capacity = 2});
  }
  void TearDown() override { snake_.Destroy(); }

  std::vector<Matrix> Palette(int mesh) {
    std::vector<Matrix> palette(snake_.mesh(mesh).mesh->joint_names().size());
    EXPECT_OK(snake_.MakePalette(mesh, AsFloats(palette)));
    return palette;
  }

  std::list<std::vector<uint8_t>> files_;
  Actor snake_;
};

TEST_F(Looks, BoundsHoldTheVisibleMeshesWithTheirMorphs) {
  Step(snake_, kSecond);
  EXPECT_NEAR(snake_.GetValue(Id("puff")), 1, 1e-3);
  // It now lies along -X, at a height of 10 cm.
  EXPECT_NEAR(snake_.Bounds().min.x, -8.9, 1e-3);
  ASSERT_OK(snake_.ShowMesh(Id("hat"), false));
  EXPECT_FALSE(snake_.mesh(1).is_visible);
  EXPECT_LT(Distance(snake_.Bounds().min, {-3.9f, -0.2f, 0}), 1e-3);
  EXPECT_LT(Distance(snake_.Bounds().max, {0, 0.4f, 0.1f}), 1e-3);
  ASSERT_OK(snake_.ShowMesh(Id("skin"), false));
  EXPECT_LT(Distance(snake_.Bounds().max, {0, 0.1f, 0}), 1e-3);
  EXPECT_EQ(snake_.ShowMesh(Id("cape"), false).code(), StatusCode::kNotFound);
}

TEST_F(Looks, AMeshHasAWeightForEachOfItsMorphTargets) {
  Step(snake_, kSecond / 4);
  float weights[] = {-1, -1};
  ASSERT_OK(snake_.GetMorphWeights(0, weights));
  EXPECT_NEAR(weights[0], 0.25, 1e-3);
  EXPECT_EQ(weights[1], -1);
  EXPECT_EQ(snake_.GetMorphWeights(0, {}).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(snake_.GetMorphWeights(2, weights).code(), StatusCode::kInvalidArgument);
}

TEST_F(Looks, AJointsScalePassesToItsChildren) {
  ASSERT_OK(snake_.SetJointScale(9, {2, 2, 2}));
  Step(snake_, 0);
  EXPECT_NEAR(PlaceOf(snake_, 9).y, 1, 1e-4);
  EXPECT_NEAR(PlaceOf(snake_, kLinks - 1).y, 7, 1e-4);
  EXPECT_EQ(snake_.SetJointScale(kLinks, {}).code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(snake_.SetJointScale(0, {NAN, 1, 1}).code(), StatusCode::kInvalidArgument);
}

TEST_F(Looks, AnAttachedMeshIsHeldOrSkinned) {
  ASSERT_OK(snake_.Attach(Id("spare/meshes/hat"), Id("link10"), {{0, 0, 3}}));
  ASSERT_OK(snake_.Attach(Id("spare/meshes/skin")));
  Step(snake_, kSecond);
  ASSERT_EQ(snake_.mesh_count(), 4);
  EXPECT_LT(Distance(TransformPoint(Palette(2)[0], {0, 5, 0}), {-6, 0.1f, 3}), 1e-3);
  EXPECT_EQ(Palette(3), Palette(0));
  EXPECT_LT(Distance(TransformPoint(Palette(3).back(), {0, 4, 0}), {-3.9f, 0.1f, 0}), 1e-3);
  EXPECT_NEAR(snake_.Bounds().max.z, 3, 1e-3);

  EXPECT_EQ(snake_.Attach(Id("snake/meshes/hat")).code(), StatusCode::kFailedPrecondition);
  EXPECT_EQ(snake_.Attach(Id("spare/meshes/hat"), Id("tail")).code(), StatusCode::kNotFound);
  ASSERT_OK(snake_.Detach(Id("spare/meshes/hat")));
  EXPECT_EQ(snake_.mesh(2).mesh->name(), Id("skin"));
  std::vector<Matrix> short_palette(kLinks - 1);
  EXPECT_EQ(snake_.MakePalette(2, AsFloats(short_palette)).code(), StatusCode::kInvalidArgument);
}

TEST_F(Looks, TwoJointsCanHoldOneMesh) {
  const AssetId hat = Id("spare/meshes/hat");
  ASSERT_OK(snake_.Attach(hat, Id("link0")));
  ASSERT_OK(snake_.Attach(hat, Id("link9")));
  ASSERT_OK(snake_.Attach(hat, Id("link9"), {{2, 0, 0}}));
  ASSERT_EQ(snake_.mesh_count(), 4);
  ASSERT_OK(snake_.Detach(hat, Id("link0")));
  EXPECT_LT(Distance(Translation(Palette(2)[0]), {2, 1, 0}), 1e-4);
  EXPECT_EQ(snake_.Detach(hat, Id("link0")).code(), StatusCode::kNotFound);
}

TEST_F(Looks, AnAttachedMeshThatIsUnloadedIsNotShown) {
  ASSERT_OK(snake_.Attach(Id("spare/meshes/hat"), Id("link10"), {{0, 0, 3}}));
  ASSERT_OK(loader_.Unload(Id("spare")));
  Step(snake_);
  EXPECT_EQ(snake_.mesh(2).mesh, nullptr);
  EXPECT_FALSE(snake_.mesh(2).is_visible);
  EXPECT_NEAR(snake_.Bounds().max.z, 0.1, 1e-3);
  EXPECT_EQ(snake_.MakePalette(2, {}).code(), StatusCode::kNotFound);
}

}  // namespace
}  // namespace sinew::testing
