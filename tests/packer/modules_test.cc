#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/packer/assets/joint_reach.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/modules/compile_source.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/partitions/test_assets.h"

namespace sinew::packer {
namespace {

using sinew::testing::Numbers;
using Paths = std::vector<std::string>;

// An arm at twice its mesh's size, with a skinned sleeve and a rigid sword of the same cloth.
RawSource Arm() {
  RawSource arm;
  arm.skeleton.joints = {
      {"shoulder", -1, {.scale = {2, 2, 2}}}, {"elbow", 0, {{1, 0, 0}}}, {"hand", 1, {{1, 0, 0}}}};
  arm.animations = {
      {"lift",
       {{"elbow", Property::kTranslation, Interpolation::kLinear, {0, 1}, {1, 0, 0, 1, 1, 0}}}}};

  const RawMaterial cloth = {
      .texture = std::make_shared<RawTexture>(RawTexture{"cloth", "image/png", {1, 2, 3}})};
  const RawMeshPart sleeve = {.positions = {{0, 0.25f, 0}, {1.5f, 0, 0}, {1, 0.125f, 0}},
                              .indices = {0, 1, 2},
                              .influences = 2,
                              .joints = {0, 1, 0, 1, 0, 1},
                              .weights = {1, 0, 0, 1, 0, 1},
                              .material = cloth};
  const RawMeshPart sword = {
      .positions = {{0, 0, 0}, {0, 3, 4}, {0, 0, 1}}, .indices = {0, 1, 2}, .material = cloth};
  arm.meshes = {
      {"sleeve", {{"shoulder"}, {"elbow", ToMatrix(Transform{{-1, 0, 0}})}}, {}, {sleeve}},
      {"sword", {{"hand"}}, {}, {sword}}};
  return arm;
}

std::vector<CompiledAsset> Compile(const RawSource& raw, const CompileOptions& options,
                                   Diagnostics& diagnostics) {
  return CompileSource({"arm", raw, [](const std::string&) { return Settings(); }}, options,
                       diagnostics);
}

TEST(BuiltInModules, NameEachAssetOfASourceAndItsReferences) {
  Diagnostics diagnostics;
  std::map<std::string, Paths> references;
  for (const CompiledAsset& asset : Compile(Arm(), {BuiltInModules()}, diagnostics)) {
    references[asset.type->name + (" " + asset.path)] = asset.references;
  }
  const std::map<std::string, Paths> expected = {
      {"channels arm/channels", {}},
      {"skeleton arm/skeleton", {}},
      {"animation arm/lift", {}},
      {"texture arm/textures/0", {}},
      {"mesh arm/meshes/sleeve", {"arm/textures/0"}},
      {"mesh arm/meshes/sword", {"arm/textures/0"}},
      {"character arm/character", {"arm/skeleton", "arm/meshes/sleeve", "arm/meshes/sword"}}};
  EXPECT_EQ(references, expected);
}

TEST(BuiltInModules, MakeNothingOfAnEmptySource) {
  Diagnostics diagnostics;
  EXPECT_TRUE(Compile({}, {BuiltInModules()}, diagnostics).empty());
  EXPECT_TRUE(diagnostics.all().empty());
}

TEST(BuiltInModules, HaveTheSameTypesInBothHalves) {
  const auto types_of = [](Module module) {
    std::vector<const AssetType*> types;
    for (const AssetCompiler& compiler : module) types.push_back(compiler.type);
    return types;
  };
  EXPECT_EQ(types_of(CoreModule()), std::vector(CoreTypes().begin(), CoreTypes().end()));
  std::vector standard(StandardTypes().begin(), StandardTypes().end());
  // A `retarget` is a second way to make an animation.
  standard.insert(std::ranges::find(standard, &kAssetType<Retargeter>) + 1, &kAssetType<Animation>);
  EXPECT_EQ(types_of(StandardModule()), standard);
}

TEST(JointReach, IsTheFarthestVertexThatAJointMovesInModelSpace) {
  const RawSource arm = Arm();
  EXPECT_EQ(MeasureReach(arm.skeleton, arm.meshes),
            (JointReach{{"shoulder", 0.5}, {"elbow", 1}, {"hand", 10}}));
}

std::vector<Recipe> JointCountRecipes(const ImportedSource& source) {
  const auto compile = [&raw = source.raw](const CompileContext& context) -> AssetBytes {
    AssetWriter writer(context.byte_order);
    writer << uint32_t{1};
    writer.Array(std::vector{static_cast<uint32_t>(raw.skeleton.joints.size())});
    return writer.Finish();
  };
  return {{source.PathOf("joint_count"), {}, compile}};
}

TEST(Module, FromOutsideAddsATypeThatTheGameLoads) {
  static constexpr AssetCompiler kOurs[] = {{&kAssetType<Numbers>, JointCountRecipes}};
  Diagnostics diagnostics;
  const auto assets = Compile(Arm(), {{CoreModule(), kOurs}, ByteOrder::kBig}, diagnostics);
  const auto build = Link(assets, {.byte_order = ByteOrder::kBig}, diagnostics);
  ASSERT_TRUE(build.has_value());

  TypeRegistry types;
  ASSERT_TRUE(types.Add(CoreTypes()).ok());
  Loader loader(DefaultAllocator(), types);
  LoadFailure failure;
  EXPECT_FALSE(loader.Load(build->partition.file.bytes, &failure).ok());
  EXPECT_STREQ(failure.type, "numbers");

  ASSERT_TRUE(types.Add(kAssetType<Numbers>).ok());
  ASSERT_TRUE(loader.Load(build->partition.file.bytes).ok());
  EXPECT_EQ(loader.Find<Numbers>(HashName("arm/joint_count"))->ToVector(), std::vector{3u});
}

std::vector<Recipe> FailingRecipes(const ImportedSource&) {
  const auto loud = [](const CompileContext& context) {
    context.diagnostics.Error("", "too tall");
    return AssetBytes();
  };
  return {{"loud", {}, loud}, {"quiet", {}, [](const CompileContext&) { return AssetBytes(); }}};
}

TEST(Module, ThatFailsIsReportedInOrderWhateverTheThreadsDo) {
  static constexpr AssetCompiler kOurs[] = {{&kAssetType<Numbers>, FailingRecipes}};
  const auto backward = [](size_t count, const IndexedTask& task) {
    while (count > 0) task(--count);
  };
  Diagnostics diagnostics;
  EXPECT_TRUE(Compile(Arm(), {.modules = {kOurs}, .parallel_for = backward}, diagnostics).empty());
  ASSERT_EQ(diagnostics.all().size(), 2u);
  EXPECT_EQ(diagnostics.all()[0].cause, "too tall");
  EXPECT_EQ(diagnostics.all()[1].cause, "'quiet' did not compile");
}

}  // namespace
}  // namespace sinew::packer
