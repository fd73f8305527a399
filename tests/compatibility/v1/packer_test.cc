// A studio's own tool, with a module, on the packer's library.

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew/tests/compatibility/v1/packer_interface.h"

namespace sinew::packer::v1 {
namespace {

struct Sockets {
  static constexpr char kTypeName[] = "sockets";
  static constexpr uint32_t kVersion = 3;

  Status Load(AssetReader& reader) {
    uint32_t count = 0;
    skeleton = reader.Reference<Skeleton>();
    reader >> count;
    radii = reader.Array<float>(count);
    clips = reader.References<Animation>(1);
    return reader.status();
  }

  const Skeleton* skeleton = nullptr;
  Span<const float> radii;
  ReferenceList<Animation> clips;
};

std::vector<Field> Fields() {
  return {{.name = "skeleton",
           .kind = FieldKind::kReference,
           .required = true,
           .asset_type = "skeleton"},
          {.name = "clip", .kind = FieldKind::kReference, .asset_type = "animation"},
          {.name = "radii",
           .kind = FieldKind::kPositive,
           .help = "In metres.",
           .shape = FieldShape::kList}};
}

AssetBytes Compile(const Definition& definition, const CompileContext& context) {
  std::vector<float> radii;
  for (const JsonValue& radius : definition.fields["radii"].children) {
    radii.push_back(static_cast<float>(radius.number));
  }
  context.notes.figures["sockets"] = static_cast<double>(radii.size());
  const AssetId clips[] = {definition.IdOf(definition.fields["clip"])};
  AssetWriter writer(context.byte_order);
  writer.Reference(definition.IdOf(definition.fields["skeleton"]));
  writer << static_cast<uint32_t>(radii.size());
  writer.Array(radii);
  writer.References(clips);
  return writer.Finish();
}

class Tool : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(types.Add(CoreTypes()).ok() && types.Add(StandardTypes()).ok() &&
                types.Add(kAssetType<Sockets>).ok());
  }

  void ExpectSocketsIn(const std::string& folder) {
    Index index(DefaultAllocator());
    FileStream index_file((folder + "/" + Index::kFileName).c_str());
    ASSERT_TRUE(index.Load(index_file).ok());
    FileStream file((folder + "/" + index.partitions()[0].file).c_str());
    ASSERT_TRUE(loader.Load(index.partitions()[0], file).ok());
    const auto* sockets = loader.Find<Sockets>(HashName("grips"));
    ASSERT_NE(sockets, nullptr);
    EXPECT_EQ(sockets->skeleton->joint_count(), 2);
    EXPECT_EQ(std::vector(sockets->radii.begin(), sockets->radii.end()), (std::vector{0.5f, 2.f}));
    EXPECT_EQ(sockets->clips[0]->duration(), kTicksPerSecond);
  }

  TypeRegistry types;
  Loader loader{DefaultAllocator(), types};
};

TEST_F(Tool, PacksATypeOfItsOwn) {
  static constexpr AssetCompiler kOurs[] = {
      {.type = &kAssetType<Sockets>, .fields = Fields, .compile = Compile}};
  std::vector<Module> modules = BuiltInModules();
  modules.emplace_back(kOurs);
  const std::string output = testing::TempDir() + "packed";
  std::vector<std::string> words = {
      "sinew",    "pack", "tests/compatibility/v1/stored/module_project",
      "-o",       output, "--no-cache",
      "--endian", "big"};
  std::vector<char*> argv;
  argv.reserve(words.size());
  for (std::string& word : words) argv.push_back(word.data());
  ASSERT_EQ(RunCommandLine(static_cast<int>(argv.size()), argv.data(), modules), 0);
  ExpectSocketsIn(output);
}

TEST_F(Tool, LoadsWhatItsModuleStored) {
  ExpectSocketsIn("tests/compatibility/v1/stored/module_packed");
}

TEST_F(Tool, CompilesImportedAndOwnKeysInMemory) {
  Diagnostics diagnostics;
  const std::optional<RawSource> ball = Import(
      {.name = "ball.bvh",
       .bytes =
           "HIERARCHY\nROOT ball\n{\nOFFSET 0 3 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n}\n"
           "MOTION\nFrames: 2\nFrame Time: 0.5\n0 0 0\n90 0 0\n"},
      {.scale = 0.5}, diagnostics);
  ASSERT_TRUE(ball.has_value());
  RawSource door;
  door.skeleton.joints = {{.name = "hinge"}};
  const RawTrack slide = {.channel = "hinge",
                          .property = Property::kTranslation,
                          .times = {0, 2},
                          .values = {0, 0, 0, 1, 0, 0}};
  door.animations = {{.name = "open", .tracks = {slide}}};

  const SourceInMemory sources[] = {{"ball", *ball}, {"door", door}};
  PartitionOptions options;
  options.project = R"({"assets": {"ajar": {"type": "animation", "clip": "door/open", "to": 1}}})";
  const auto partition = CompilePartition(sources, options, diagnostics);
  ASSERT_TRUE(partition.has_value());
  EXPECT_TRUE(diagnostics.all().empty());
  ASSERT_TRUE(loader.Load(*partition).ok());
  EXPECT_EQ(loader.Find<Skeleton>(HashName("ball/skeleton"))->rest_transform(0).translation.y,
            1.5f);
  EXPECT_EQ(loader.Find<Animation>(HashName("ajar"))->duration(), kTicksPerSecond);
  EXPECT_TRUE(loader.Unload(HashName("base")).ok());

  door.animations[0].tracks[0].values.pop_back();
  EXPECT_FALSE(CompilePartition("door", door, {}, diagnostics).has_value());
  EXPECT_TRUE(diagnostics.has_errors());
}

}  // namespace
}  // namespace sinew::packer::v1
