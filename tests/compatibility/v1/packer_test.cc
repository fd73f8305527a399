// A studio's own tool, with a module, on the packer's library.

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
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

constexpr char kModulePacked[] = "tests/compatibility/v1/stored/module_packed";

Status LoadFolder(const std::string& folder, Loader& loader) {
  Index index(DefaultAllocator());
  FileStream index_file((folder + "/" + Index::kFileName).c_str());
  SINEW_RETURN_IF_ERROR(index.Load(index_file));
  FileStream file((folder + "/" + index.partitions()[0].file).c_str());
  return loader.Load(index.partitions()[0], file);
}

class Tool : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(types.Add(CoreTypes()).ok() && types.Add(StandardTypes()).ok() &&
                types.Add(kAssetType<Sockets>).ok());
  }

  void ExpectSocketsIn(const std::string& folder) {
    ASSERT_TRUE(LoadFolder(folder, loader).ok());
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

TEST_F(Tool, LoadsWhatItsModuleStored) { ExpectSocketsIn(kModulePacked); }

// The module's next version, which has joined a family and ends in one more field.
struct Prop {
  static constexpr char kTypeName[] = "prop";
  float mass = 1;
};

struct LaterSockets : Prop {
  using Family = Prop;
  static constexpr char kTypeName[] = "sockets";
  static constexpr uint32_t kVersion = 4, kOldestVersion = 3;

  Status Load(AssetReader& reader) {
    SINEW_RETURN_IF_ERROR(sockets.Load(reader));
    version = reader.version();
    if (version >= 4) reader >> mass;
    return reader.status();
  }

  Sockets sockets;
  uint32_t version = 0;
};

struct StrictSockets : LaterSockets {
  static constexpr uint32_t kOldestVersion = 4;
};

TEST(Module, ReadsItsOlderVersionAndIsFoundByItsFamily) {
  TypeRegistry types;
  ASSERT_TRUE(types.Add(CoreTypes()).ok() && types.Add(kAssetType<LaterSockets>).ok());
  Loader loader(DefaultAllocator(), types);
  ASSERT_TRUE(LoadFolder(kModulePacked, loader).ok());
  const auto* later = loader.Find<LaterSockets>(HashName("grips"));
  ASSERT_NE(later, nullptr);
  EXPECT_EQ(later->version, 3u);
  EXPECT_EQ(later->sockets.radii[1], 2);
  EXPECT_EQ(loader.Find<Prop>(HashName("grips")), later);
  EXPECT_EQ(loader.Find<Prop>(HashName("arm/clip")), nullptr);
}

TEST(Module, RefusesAVersionBeforeItsOldest) {
  TypeRegistry types;
  ASSERT_TRUE(types.Add(CoreTypes()).ok() && types.Add(kAssetType<StrictSockets>).ok());
  Loader loader(DefaultAllocator(), types);
  EXPECT_EQ(LoadFolder(kModulePacked, loader).code(), StatusCode::kUnsupported);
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

TEST(Defaults, OfSettingsAreTheManuals) {
  const PartitionOptions options;
  EXPECT_EQ(options.name, "base");
  EXPECT_EQ(options.byte_order, kNativeByteOrder);
  for (const Settings& settings : {Settings(), options.settings}) {
    EXPECT_EQ(settings.precision_mm, 0.1);
    EXPECT_EQ(settings.value_precision, 0.001);
    EXPECT_EQ(settings.import.scale, 0.01);
    EXPECT_FALSE(settings.measure_at_mesh || settings.import.add_positions_to_offsets);
  }
  EXPECT_EQ(ImportSettings().scale, 0.01);
  EXPECT_EQ(JointPrecision().precision_mm, 0.1);
}

TEST(Defaults, OfRawSourcesAndModulesAreTheHeaders) {
  EXPECT_EQ(RawJoint().parent, -1);
  EXPECT_EQ(RawJoint().channel, ChannelType::kScaleRotationTranslation);
  EXPECT_EQ(RawChannel().type, ChannelType::kFloat);
  EXPECT_TRUE(RawJoint().rest == Transform() && RawChannel().rest == Transform());
  EXPECT_EQ(RawTrack().property, Property::kRotation);
  EXPECT_EQ(RawTrack().interpolation, Interpolation::kLinear);
  EXPECT_EQ(RawMaterial().base_color, (Float4{1, 1, 1, 1}));
  EXPECT_EQ(RawMeshJoint().inverse_bind, Matrix());

  const Field field;
  EXPECT_TRUE(field.kind == FieldKind::kText && field.shape == FieldShape::kOne && !field.required);
  EXPECT_EQ(field.minimum, -std::numeric_limits<double>::infinity());
  EXPECT_EQ(field.maximum, std::numeric_limits<double>::infinity());
  EXPECT_EQ(Diagnostic().severity, Severity::kError);
  EXPECT_TRUE(JsonValue().is_null() && JsonValue().line == 1);
}

}  // namespace
}  // namespace sinew::packer::v1
