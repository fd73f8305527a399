#include "sinew/packer/compile_partition.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/packer/import/import.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/messages.h"

namespace sinew::packer {
namespace {

using sinew::testing::Contains;

constexpr float kPrecision = 1e-4f;  // The default, in metres.
constexpr float kValuePrecision = 1e-3f;
constexpr float kRootHalf = 0.70710678f;

// Loads a partition, and holds the pose of one of its clips.
class Player {
 public:
  Player(const std::vector<uint8_t>& partition, const std::string& source, const std::string& clip,
         double seconds) {
    EXPECT_TRUE(types_.Add(CoreTypes()).ok());
    EXPECT_TRUE(loader_.Load(partition).ok());
    skeleton_ = loader_.Find<Skeleton>(HashName(source + "/skeleton"));
    if (skeleton_ == nullptr) throw std::runtime_error("there is no skeleton");
    pose_ = Pose(skeleton_->pose_shape(), memory_);
    const auto* animation = loader_.Find<Animation>(HashName(source + "/" + clip));
    const SampleJob sample = {animation, SecondsToTicks(seconds), skeleton_->rest_pose(), pose_};
    const LocalToModelJob to_model = {.skeleton = skeleton_, .pose = pose_, .output = model_};
    EXPECT_TRUE(sample.Run().ok() && to_model.Run().ok());
  }

  ChannelType TypeOf(const char* name) const { return skeleton_->channels().type(Channel(name)); }
  Transform Local(const char* name) const { return pose_.GetTransform(Channel(name)); }
  float Value(const char* name) const { return pose_.GetValue(Channel(name)); }
  Float3 Position(const char* joint) const {
    return Translation(model_[skeleton_->FindJoint(HashName(joint))]);
  }

 private:
  int Channel(const char* name) const { return skeleton_->channels().Find(HashName(name)); }

  TypeRegistry types_;
  Loader loader_{DefaultAllocator(), types_};
  const Skeleton* skeleton_ = nullptr;
  Pose pose_;
  Matrix model_[8];
  PoseStorage memory_[PoseStorageSize(8, 8)];
};

TEST(CompilePartition, PlaysAProgramsOwnKeys) {
  RawSource door;
  door.skeleton.joints = {{.name = "hinge"},
                          {.name = "handle", .parent = 0, .rest = {.translation = {1, 0, 0}}}};
  const RawTrack swing = {.channel = "hinge",
                          .property = Property::kRotation,
                          .times = {0, 2},
                          .values = {0, 0, 0, 1, 0, 0.7071068f, 0, 0.7071068f}};
  door.animations = {{.name = "open", .tracks = {swing}}};

  Diagnostics diagnostics;
  const std::optional<std::vector<uint8_t>> partition =
      CompilePartition("door", door, {}, diagnostics);

  ASSERT_TRUE(partition.has_value());
  EXPECT_TRUE(diagnostics.all().empty());
  const Float3 halfway = Player(*partition, "door", "open", 1).Position("handle");
  EXPECT_LE(Distance(halfway, Float3{kRootHalf, 0, -kRootHalf}), kPrecision);
}

TEST(CompilePartition, TakesAProjectFileAndSeveralSources) {
  RawSource door;
  door.skeleton.joints = {{.name = "hinge"}};
  door.animations = {
      {"open",
       {{"hinge", Property::kTranslation, Interpolation::kLinear, {0, 2}, {0, 0, 0, 4, 0, 0}}}}};
  Diagnostics diagnostics;

  PartitionOptions options;
  options.project = R"({"assets": {
    "door/open": {"events": [{"name": "creak", "time": 0.5}]},
    "door/ajar": {"type": "animation", "clip": "door/open", "to": 1}}})";
  const auto partition = CompilePartition("door", door, options, diagnostics);

  ASSERT_TRUE(partition.has_value());
  EXPECT_NEAR(Player(*partition, "door", "ajar", 9).Position("hinge").x, 2, kPrecision);

  const SourceInMemory sources[] = {{"door", door}, {"gate", door}, {"door", door}};
  const auto both = CompilePartition(std::span(sources).first(2), options, diagnostics);
  ASSERT_TRUE(both.has_value());
  EXPECT_NEAR(Player(*both, "gate", "open", 9).Position("hinge").x, 4, kPrecision);
  EXPECT_FALSE(CompilePartition(sources, options, diagnostics).has_value());
  EXPECT_TRUE(Contains(diagnostics.all().at(0).ToString(), "two sources have it"));
}

TEST(CompilePartition, PlaysAFileInMemory) {
  const std::string bytes =
      "HIERARCHY ROOT hips { OFFSET 0 0 0 CHANNELS 1 Yposition }\n"
      "MOTION\nFrames: 2\nFrame Time: 1\n0\n80\n";

  Diagnostics diagnostics;
  const std::optional<RawSource> source =
      Import({.name = "jump.bvh", .bytes = bytes}, {.scale = 0.01}, diagnostics);

  ASSERT_TRUE(source.has_value());
  const auto partition = CompilePartition("moves/jump", *source, {}, diagnostics);
  ASSERT_TRUE(partition.has_value());
  EXPECT_NEAR(Player(*partition, "moves/jump", "clip", 0.5).Position("hips").y, 0.4f, kPrecision);
}

// A channel of each type, named for the parts that it has. Over a second, every part moves.
RawSource EveryChannelType() {
  const Transform rest = {.translation = {0, 5, 0}, .scale = {2, 2, 2}};
  RawSource source;
  source.skeleton.joints = {{"t", -1, rest, ChannelType::kTranslation},
                            {"s", -1, rest, ChannelType::kScale},
                            {"r", -1, rest, ChannelType::kRotation},
                            {"rt", -1, rest, ChannelType::kRotationTranslation},
                            {"srt", -1, rest, ChannelType::kScaleRotationTranslation}};
  source.skeleton.extra_channels = {{"float", ChannelType::kFloat},
                                    {"weight", ChannelType::kWeight},
                                    {"unkeyed", ChannelType::kFloat, 7}};
  RawAnimation& clip = source.animations.emplace_back(RawAnimation{"all"});
  const auto key = [&](const char* channel, Property property, const std::vector<float>& values) {
    clip.tracks.push_back({channel, property, Interpolation::kLinear, {0, 1}, values});
  };
  for (const char* name : {"t", "rt", "srt"}) key(name, Property::kTranslation, {0, 0, 0, 2, 4, 6});
  for (const char* name : {"s", "srt"}) key(name, Property::kScale, {1, 1, 1, 2, 3, 4});
  for (const char* name : {"r", "rt", "srt"}) {
    key(name, Property::kRotation, {0, 0, 0, 1, 0, 0, kRootHalf, kRootHalf});
  }
  key("float", Property::kValue, {-10, 30});
  key("weight", Property::kValue, {0, 1});
  return source;
}

TEST(CompilePartition, PlaysEveryTypeOfChannelInEitherByteOrder) {
  const RawSource source = EveryChannelType();
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    Diagnostics diagnostics;
    const auto partition = CompilePartition("x", source, {.byte_order = order}, diagnostics);
    ASSERT_TRUE(partition.has_value());
    const Player halfway(*partition, "x", "all", 0.5);

    EXPECT_NEAR(halfway.Value("float"), 10, kValuePrecision);
    EXPECT_NEAR(halfway.Value("weight"), 0.5f, kValuePrecision);
    EXPECT_EQ(halfway.Value("unkeyed"), 7);
    EXPECT_EQ(halfway.TypeOf("float"), ChannelType::kFloat);
    EXPECT_EQ(halfway.TypeOf("weight"), ChannelType::kWeight);

    for (const RawJoint& joint : source.skeleton.joints) {
      SCOPED_TRACE(joint.name);
      const auto has = [&](char part) { return joint.name.find(part) != std::string::npos; };
      const Transform local = halfway.Local(joint.name.c_str());
      EXPECT_EQ(halfway.TypeOf(joint.name.c_str()), joint.channel);
      EXPECT_LE(Distance(local.translation, has('t') ? Float3{1, 2, 3} : Float3{0, 5, 0}),
                kPrecision);
      // The precision holds 3 cm out, at the axis's largest scale.
      constexpr float kRadians = kPrecision / 0.03f;
      EXPECT_LE(Distance(local.scale, has('s') ? Float3{1.5f, 2, 2.5f} : Float3{2, 2, 2}),
                Length(Float3{2, 3, 4}) * kRadians);
      EXPECT_LE(Distance(Rotate(local.rotation, Float3{1, 0, 0}),
                         has('r') ? Float3{kRootHalf, kRootHalf, 0} : Float3{1, 0, 0}),
                2 * kRadians);
    }
  }
}

TEST(CompilePartition, GivesPartitionsThatLoadTogetherIfTheirNamesDiffer) {
  Diagnostics diagnostics;
  const auto a = CompilePartition("a", EveryChannelType(), {}, diagnostics).value();
  const auto b = CompilePartition("b", EveryChannelType(), {.name = "more"}, diagnostics).value();
  TypeRegistry types;
  ASSERT_TRUE(types.Add(CoreTypes()).ok());
  Loader loader(DefaultAllocator(), types);
  ASSERT_TRUE(loader.Load(a).ok() && loader.Load(b).ok());
  ASSERT_TRUE(loader.Unload(HashName("base")).ok());
  EXPECT_EQ(loader.Find<Animation>(HashName("a/all")), nullptr);
  EXPECT_NE(loader.Find<Animation>(HashName("b/all")), nullptr);
}

std::string Refusal(const RawSource& source, const PartitionOptions& options = {},
                    const std::string& path = "x") {
  Diagnostics diagnostics;
  EXPECT_FALSE(CompilePartition(path, source, options, diagnostics).has_value());
  return sinew::testing::Messages(diagnostics);
}

std::string RefusalAfter(void (*change)(RawSource&)) {
  RawSource source = EveryChannelType();
  change(source);
  return Refusal(source);
}

TEST(CompilePartition, SaysWhatIsWrongWithTheSource) {
  EXPECT_TRUE(Contains(RefusalAfter([](RawSource& s) { s.skeleton.joints[1].parent = 3; }), "'s'"));
  EXPECT_TRUE(
      Contains(RefusalAfter([](RawSource& s) { s.animations[0].tracks[0].channel = "r"; }), "'r'"));
  EXPECT_TRUE(Contains(
      RefusalAfter([](RawSource& s) { s.animations[0].tracks[0].values[2] = NAN; }), "finite"));
  EXPECT_TRUE(Contains(RefusalAfter([](RawSource& s) { s.animations[0].name = "a/b"; }),
                       "clip 'a/b': its name is empty or has a '/'"));
  EXPECT_TRUE(Contains(RefusalAfter([](RawSource& s) { s.animations[0].name = "skeleton"; }),
                       "'x/skeleton' is also the path of another asset"));
}

TEST(CompilePartition, SaysWhatIsWrongWithTheOptionsOrThePath) {
  const RawSource source = EveryChannelType();
  EXPECT_TRUE(Contains(Refusal(source, {.name = ""}), "partition ''"));
  EXPECT_TRUE(Contains(Refusal(source, {.settings = {.precision_mm = 0}}), "precision_mm"));
  EXPECT_TRUE(Contains(Refusal(source, {.settings = {.value_precision = NAN}}), "value_precision"));
  EXPECT_TRUE(Contains(Refusal(source, {.settings = {.joint_precision = {{"t", -1}}}}), "'t'"));
  for (const char* path : {"", "/hero", "hero/", "a//b", "\xff"}) {
    EXPECT_TRUE(Contains(Refusal(source, {}, path), "path ")) << path;
  }
}

}  // namespace
}  // namespace sinew::packer
