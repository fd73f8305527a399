// A game in C++. stored/project/sinew.json tells how its figures come about.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "sinew/tests/compatibility/v1/runtime_defaults.h"
#include "sinew/tests/compatibility/v1/runtime_interface.h"
#include "sinew_assets.h"

namespace sinew::v1 {
namespace {

#define ASSERT_OK(call)                           \
  do {                                            \
    const Status result = (call);                 \
    ASSERT_TRUE(result.ok()) << result.message(); \
  } while (false)

constexpr Ticks kSecond = kTicksPerSecond;
static_assert(kSecond == 705'600'000 && HashName("a") == 0xaf63dc4c8601ec8c);
static_assert(kNoJoint == -1 && kNoChannel == -1 && kNoMesh == -1 && kNoPartition == 0);

testing::AssertionResult IsNear(Float3 actual, Float3 expected, float within = 0.002f) {
  if (Distance(actual, expected) < within) return testing::AssertionSuccess();
  return testing::AssertionFailure() << actual.x << " " << actual.y << " " << actual.z;
}

std::string Stored(const std::string& name) { return "tests/compatibility/v1/stored/" + name; }

class Packed : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    ASSERT_OK(types.Add(CoreTypes()));
    ASSERT_OK(types.Add(StandardTypes()));
    FileStream index_file(Stored(GetParam() + "/" + Index::kFileName).c_str());
    ASSERT_OK(index.Load(index_file));
    for (const PartitionInfo& info : index.partitions()) {
      FileStream file(Stored(GetParam() + "/" + info.file).c_str());
      ASSERT_OK(loader.Load(info, file));
    }
  }

  template <typename T>
  const T& Get(const char* path) {
    return *loader.Find<T>(HashName(path));
  }

  TrackingAllocator allocator{DefaultAllocator()};
  TypeRegistry types;
  Index index{allocator};
  Loader loader{allocator, types};
};

INSTANTIATE_TEST_SUITE_P(ByteOrder, Packed, testing::Values("little", "big"));

struct Body {
  explicit Body(const Skeleton& skeleton)
      : skeleton(skeleton),
        memory(skeleton.pose_shape().storage_size()),
        pose(skeleton.pose_shape(), memory),
        model(skeleton.joint_count()) {}

  Status Sample(const Animation& clip, Ticks time) {
    SINEW_RETURN_IF_ERROR((SampleJob{&clip, time, skeleton.rest_pose(), pose}.Run()));
    return ToModel();
  }
  Status ToModel() {
    return LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run();
  }
  int Joint(const char* name) const { return skeleton.FindJoint(HashName(name)); }
  Float3 At(const char* joint) const { return Translation(model.at(Joint(joint))); }
  PosedSkeleton Posed() { return {&skeleton, pose, model}; }

  const Skeleton& skeleton;
  std::vector<PoseStorage> memory;
  Pose pose;
  std::vector<Matrix> model;
};

TEST_P(Packed, LoadsWholeWithEveryTypeOfThisRelease) {
  std::set<std::string> found;
  for (const PartitionInfo& info : index.partitions()) {
    for (const TypeCount& type : info.types) found.insert(type.name);
  }
  EXPECT_EQ(found,
            (std::set<std::string>{
                "channels",      "skeleton",     "animation",   "mask",       "group",
                "data",          "texture",      "mesh",        "character",  "playback",
                "blend",         "blend_array",  "blend_space", "layers",     "state_machine",
                "sequence",      "random",       "locomotion",  "slot",       "clip_set",
                "two_bone_ik",   "aim",          "springs",     "ragdoll",    "head_tracking",
                "foot_planting", "full_body_ik", "attitude",    "retargeter", "scene"}));
  EXPECT_EQ(loader.asset_count(), 69u);
  EXPECT_EQ(index.Find(SINEW_PARTITION_town)->parent, HashName("base"));
  EXPECT_EQ(SINEW_ASSET_renamed, 0x0123456789abcdefu);
  EXPECT_EQ(loader.Find<Animation>(SINEW_ASSET_renamed)->wrap(), Wrap::kPingPong);

  size_t transformations = 0;
  loader.ForEach<Transformation>([&](AssetId, const Transformation&) { ++transformations; });
  EXPECT_EQ(transformations, 8u);
}

TEST_P(Packed, HoldsWhatTheSourcesSaid) {
  const Span<const uint8_t> hint = Get<Data>("props/hint").bytes();
  EXPECT_EQ(std::string(hint.begin(), hint.end()), "Mind the gap.");
  EXPECT_EQ(Get<Group>("props/kit").members().size(), 2u);
  const auto& kinds = Get<Channels>("props/every_kind");
  for (int i = 0; i < 7; ++i) {
    const char name = static_cast<char>('a' + i);
    EXPECT_EQ(kinds.type(kinds.Find(HashName(&name, 1))), static_cast<ChannelType>(i));
  }
  const auto& giant = Get<Character>("props/giant");
  std::vector<Float3> scales(giant.skeleton().joint_count());
  ASSERT_OK(giant.GetJointScales(scales));
  EXPECT_EQ(scales[giant.skeleton().FindJoint(HashName("knee"))], (Float3{1, 1, 3}));
  EXPECT_EQ(Get<Mask>("face").weights()[giant.skeleton().channels().Find(HashName("knee"))], 0.5f);

  const MeshPart part = Get<Mesh>("leg/meshes/skin").part(0);
  EXPECT_STREQ(part.material.name, "paint");
  EXPECT_EQ(part.material.base_color, (Float4{1, 0.5f, 0.25f, 1}));
  EXPECT_STREQ(part.material.texture->mime_type(), "image/png");
  EXPECT_EQ(part.material.texture->bytes().size(), 67u);
  EXPECT_EQ(part.uvs[2], (Float2{0.5f, 1}));
  EXPECT_EQ(part.tangents[0], (Float4{0, 1, 0, -1}));

  const auto& bend = Get<Animation>("leg/bend");
  EXPECT_EQ(bend.sync_points()[1], kSecond * 3 / 4);
  EXPECT_EQ(bend.event(0).duration, kSecond / 2);
  EXPECT_EQ(bend.event(0).number, 7);
  Float4 value;
  ASSERT_OK((UserChannelJob{&bend, HashName("grip"), kSecond / 4, &value}.Run()));
  EXPECT_NEAR(value.x, 1, 0.002);
  ASSERT_OK((UserChannelJob{&bend, HashName("spin"), kSecond / 2, &value}.Run()));
  EXPECT_NEAR(Abs(value.y), 1, 0.002);
}

TEST_P(Packed, AHandleEndsWithItsPartition) {
  const Handle<Data> hint = loader.FindHandle<Data>(SINEW_ASSET_props_hint);
  EXPECT_NE(loader.Get(hint), nullptr);
  EXPECT_EQ(loader.Unload(SINEW_PARTITION_base).code(), StatusCode::kFailedPrecondition);
  ASSERT_OK(loader.Unload(SINEW_PARTITION_town));
  EXPECT_EQ(loader.Get(hint), nullptr);
}

TEST_P(Packed, AClipMorphsAndSkinsAMesh) {
  Body leg(Get<Skeleton>("leg/skeleton"));
  ASSERT_OK(leg.Sample(Get<Animation>("leg/bend"), kSecond));
  const auto& mesh = Get<Mesh>("leg/meshes/skin");
  const MeshPart part = mesh.part(0);
  uint16_t joints[2];
  float weights[1];
  Matrix palette[2];
  Float3 morphed[3], skinned[3];
  ASSERT_OK(BindJoints(leg.skeleton, mesh.joint_names(), joints));
  ASSERT_OK(ReadMorphWeights(leg.skeleton.channels(), leg.pose, mesh.morph_channels(), weights));
  ASSERT_OK((PaletteJob{.model = leg.model,
                        .joints = joints,
                        .inverse_binds = mesh.inverse_binds(),
                        .output = AsFloats(palette)}
                 .Run()));
  ASSERT_OK((MorphJob{part.morph_targets, weights, {part.positions}, {morphed}}.Run()));
  ASSERT_OK((SkinningJob{.palette = palette,
                         .influences = part.influences,
                         .joints = part.joints,
                         .weights = part.weights,
                         .input = {morphed},
                         .output = {skinned}}
                 .Run()));
  EXPECT_TRUE(IsNear(skinned[1], {1, 2, 0}));
  // Morphed to (1, 2, 2), of which a quarter is turned to (0, 1, 2).
  EXPECT_TRUE(IsNear(skinned[2], {0.75f, 1.75f, 2}));
}

TEST_P(Packed, JobsPlayBlendCorrectAndRetarget) {
  Playhead playhead;
  Event events[2];
  PlayResult played;
  ASSERT_OK((PlayJob{.animation = &Get<Animation>("walk"),
                     .step = kSecond * 3 / 2,
                     .playhead = &playhead,
                     .events = events,
                     .result = &played}
                 .Run()));
  EXPECT_TRUE(IsNear(played.root_motion.translation, {0, 0, 1.5f}));
  EXPECT_EQ(played.event_count, 2u);
  EXPECT_EQ(events[1].text, HashName("left"));

  const auto& skeleton = Get<Skeleton>("man/skeleton");
  Body raised(skeleton), man(skeleton), child(Get<Skeleton>("rigs/child/skeleton"));
  ASSERT_OK(raised.Sample(Get<Animation>("wave"), kSecond));
  const BlendLayer layers[] = {{raised.pose}, {skeleton.rest_pose()}};
  ASSERT_OK((BlendJob{.layers = layers, .rest = skeleton.rest_pose(), .output = man.pose}.Run()));
  ASSERT_OK(man.ToModel());
  EXPECT_TRUE(IsNear(man.At("LeftHand"), {0.2f + 0.4243f, 1.4f + 0.4243f, 0}));

  ASSERT_OK((TwoBoneIkJob{man.Posed(),
                          man.Joint("LeftArm"),
                          man.Joint("LeftForeArm"),
                          man.Joint("LeftHand"),
                          {0.5f, 1.4f, 0.3f}}
                 .Run()));
  EXPECT_TRUE(IsNear(man.At("LeftHand"), {0.5f, 1.4f, 0.3f}));
  ASSERT_OK((AimJob{man.Posed(), man.Joint("Head"), {3, 1.5f, 4}}.Run()));
  EXPECT_TRUE(IsNear(Xyz(man.model[man.Joint("Head")].columns[2]), {0.6f, 0, 0.8f}));

  ASSERT_OK((RetargetJob{&Get<Retargeter>("lab/shrink"), raised.pose, child.pose}.Run()));
  ASSERT_OK(child.ToModel());
  EXPECT_TRUE(IsNear(child.At("LeftHand"), {0.1f, 1, 0}));
}

TEST_P(Packed, AnActorChangesStateAndRollsBack) {
  Blueprint blueprint(allocator, loader);
  ASSERT_OK(blueprint.Bind({.body = SINEW_ASSET_man_skeleton, .controller = SINEW_ASSET_gestures}));
  Actor actor;
  ASSERT_OK(actor.Create(blueprint, allocator));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  std::vector<uint8_t> snapshot(actor.snapshot_size());
  ASSERT_OK(actor.Save(snapshot));

  ASSERT_OK(actor.SetParameter(HashName("speed"), 1));
  ASSERT_OK(actor.Play(SINEW_ASSET_gestures, SINEW_ASSET_wave, {.speed = 2, .holds = true}));
  Actor* const crowd[] = {&actor};
  ASSERT_OK((CrowdJob{.actors = crowd, .step = kSecond, .scratch = scratch}.Run()));
  MachineState state;
  ASSERT_OK(actor.GetState(SINEW_ASSET_moods, &state));
  EXPECT_EQ(state.name, HashName("going"));
  EXPECT_NEAR(actor.location().z, 1, 0.002);
  const int hand = blueprint.skeleton()->FindJoint(HashName("LeftHand"));
  EXPECT_TRUE(IsNear(Translation(actor.model()[hand]), {0.2f, 2, 0}));

  ASSERT_OK(actor.Restore(snapshot));
  EXPECT_EQ(actor.location().z, 0);
}

TEST_P(Packed, AStageFollowsInputTheGroundAndPhysics) {
  Stage stage(allocator, loader);
  ASSERT_OK(stage.Open(SINEW_ASSET_game));
  std::vector<PoseStorage> scratch(stage.scratch_size());
  const Input inputs[] = {{HashName("key.KeyW"), 1}};
  ASSERT_OK(stage.Update(inputs, kSecond / 2, scratch));
  EXPECT_NEAR(stage.FindActor(HashName("hero"))->location().z, 0.5, 0.002);
  EXPECT_NEAR(stage.FindActor(HashName("fan"))->GetParameter(HashName("far")).x, 5, 0.002);

  ASSERT_OK(stage.Open(SINEW_ASSET_lab_parade));
  scratch.resize(stage.scratch_size());
  Actor& doll = *stage.FindActor(HashName("ragdoll"));
  Actor& climber = *stage.FindActor(HashName("foot_planting"));
  const Location bodies[] = {{1, 0.3, 2}};
  ASSERT_OK(doll.SetParameter(HashName("limp"), 1));
  ASSERT_OK(doll.SetBodies(SINEW_ASSET_lab_doll, bodies));
  for (int frame = 0; frame < 60; ++frame) {
    ASSERT_OK(stage.Update({}, kSecond / 30, scratch));
    for (GroundQuery& query : climber.ground_queries()) {
      query.height = 0.1;
      query.has_ground = 1;
    }
  }
  const auto& man = Get<Skeleton>("man/skeleton");
  EXPECT_TRUE(IsNear(Translation(doll.model()[man.FindJoint(HashName("Hips"))]), {1, 0.2f, 2}));
  EXPECT_NEAR(Translation(climber.model()[man.FindJoint(HashName("LeftFoot"))]).y, 0.2, 0.005);
}

// stored/rare_project tells how these figures come about.
class Rare : public Packed {};

INSTANTIATE_TEST_SUITE_P(ByteOrder, Rare, testing::Values("rare_little", "rare_big"));

// The source of noise/jitter, for 22 roots. Its size doubles every 12 frames, from 0.06 mm to 128
// m, so the clip has 17 groups, every width in both halves of a byte, and two pages.
Transform Jitter(int frame, int joint) {
  const auto noise = [&](int number) {
    const int n = joint * 9 + number;
    return static_cast<float>((frame * frame * 31 + frame * n * 17 + n * n * 7) % 101 / 50.0 - 1);
  };
  const float size = std::ldexp(1.f, frame / 12 % 22 - 14);
  const Float3 turn = Float3{noise(3), noise(4), noise(5)} * std::min(size, 1.f);
  return {Float3{noise(0), noise(1), noise(2)} * size,
          Normalize(Quaternion{turn.x, turn.y, turn.z, 2})};
}

// Its first 200 frames take twice as long as the others.
Ticks JitterTime(int frame) { return kSecond / 64 * (frame + std::min(frame, 200)); }

TEST_P(Rare, ALongWideClipHasEveryFrame) {
  constexpr int kFrames = 444, kJoints = 22;
  const auto& clip = Get<Animation>("noise/jitter");
  EXPECT_EQ(clip.duration(), JitterTime(kFrames - 1));
  Body body(Get<Skeleton>("noise/skeleton"));
  for (int frame = 0; frame < kFrames; ++frame) {
    ASSERT_OK(body.Sample(clip, JitterTime(frame)));
    for (int joint = 0; joint < kJoints; ++joint) {
      const Matrix& model = body.model.at(body.Joint(("j" + std::to_string(joint)).c_str()));
      // The precision is 0.1 mm, at 3 cm from the joint. The rest is for floats, 128 m out.
      for (const Float3 marker : {kX * 0.03f, kY * 0.03f, kZ * 0.03f}) {
        ASSERT_TRUE(IsNear(TransformPoint(model, marker),
                           TransformPoint(Jitter(frame, joint), marker), 0.00015f))
            << "at frame " << frame << ", joint " << joint;
      }
    }
  }
}

TEST_P(Rare, ASparseClipHasStepsUnevenKeysAndConstants) {
  const auto& hop = Get<Animation>("swarm/hop");
  Body swarm(Get<Skeleton>("swarm/skeleton"));
  const struct {
    Ticks time;
    float step, slide;
  } moments[] = {{kSecond / 20, 1, 0.5f},
                 {kSecond / 4 - 1, 1, 1.75f},
                 {kSecond / 4, 5, 1.75f},
                 {kSecond * 3 / 4 - 1, 5, 3.5f},
                 {kSecond * 9 / 10, 2, 2}};
  for (const auto& [time, step, slide] : moments) {
    ASSERT_OK(swarm.Sample(hop, time));
    EXPECT_TRUE(IsNear(swarm.At("j0"), {0, step, 0})) << time;
    EXPECT_TRUE(IsNear(swarm.At("j1"), {1, 0, slide})) << time;
  }

  ASSERT_OK(swarm.Sample(hop, kSecond / 4));
  const auto tip = [&](const char* joint) {
    return TransformPoint(swarm.model.at(swarm.Joint(joint)), Float3{1, 1, 1} * 0.03f);
  };
  EXPECT_TRUE(IsNear(swarm.At("j2"), {7, 8, 9}));
  EXPECT_TRUE(IsNear(tip("j3"), {3.0375f, 0.045f, 0.06f}));
  // The pose's second block has this keyed rotation, and its first has none.
  EXPECT_TRUE(IsNear(tip("j11"), {10.97f, 0.03f, 0.03f}));
  EXPECT_TRUE(IsNear(tip("j19"), {19.03f, 0.03f, 0.03f}));
  EXPECT_TRUE(IsNear(swarm.At("badge"), {0, 3, 0}));  // It has no channel.

  // The retargeter is for no humanoid, and copies values.
  Body same(swarm.skeleton);
  ASSERT_OK((RetargetJob{&Get<Retargeter>("same"), swarm.pose, same.pose}.Run()));
  ASSERT_OK(same.ToModel());
  EXPECT_TRUE(IsNear(same.At("j0"), {0, 5, 0}));
  EXPECT_TRUE(IsNear(Xyz(same.model.at(same.Joint("j11")).columns[0]), kY, 0.005f));
  for (const Body* body : {&swarm, &same}) {
    const Channels& channels = body->skeleton.channels();
    EXPECT_NEAR(body->pose.GetValue(channels.Find(HashName("skin/0"))), 0.5, 0.002);
    EXPECT_NEAR(body->pose.GetValue(channels.Find(HashName("skin/1"))), 0.25, 0.002);
  }
}

TEST_P(Rare, ALoopsSectionsRunOverItsSeam) {
  const auto& hop = Get<Animation>("swarm/hop");
  ASSERT_EQ(hop.sync_points().size(), 2u);
  EXPECT_EQ(hop.sync_points()[0], kSecond * 9 / 10);
  EXPECT_EQ(hop.sync_points()[1], kSecond * 14 / 10);

  Playhead playhead = {kSecond / 2};
  Event events[3];
  PlayResult played;
  ASSERT_OK((PlayJob{.animation = &hop,
                     .step = kSecond,
                     .playhead = &playhead,
                     .events = events,
                     .result = &played}
                 .Run()));
  EXPECT_TRUE(IsNear(played.root_motion.translation, {1, 2, 3}));
  ASSERT_EQ(played.event_count, 2u);
  EXPECT_TRUE(events[0].kind == EventKind::kBegin && events[0].time == kSecond / 4);
  EXPECT_TRUE(events[1].kind == EventKind::kEnd && events[1].time == kSecond * 3 / 4);

  Float4 value;
  ASSERT_OK((UserChannelJob{&hop, HashName("tint"), kSecond / 4, &value}.Run()));
  EXPECT_TRUE(IsNear(Xyz(value), {1, 2, 3}));
  EXPECT_NEAR(value.w, 4, 0.002);
  ASSERT_OK((UserChannelJob{&hop, HashName("tint"), kSecond / 2, &value}.Run()));
  EXPECT_EQ(value, (Float4{9, 9, 9, 9}));
  ASSERT_OK((UserChannelJob{&hop, HashName("spin"), kSecond / 2, &value}.Run()));
  EXPECT_TRUE(IsNear(Xyz(value), {0, 0.6f, 0}));
}

TEST_P(Rare, AMeshHasPartsOfFourEightAndOneWeights) {
  const auto& skeleton = Get<Skeleton>("swarm/skeleton");
  const auto& mesh = Get<Mesh>("swarm/meshes/skin");
  Body swarm(skeleton);
  ASSERT_OK(swarm.pose.CopyFrom(skeleton.rest_pose()));
  ASSERT_OK(swarm.ToModel());
  std::vector<uint16_t> joints(mesh.joint_names().size());
  std::vector<Matrix> palette(joints.size());
  ASSERT_OK(BindJoints(skeleton, mesh.joint_names(), joints));
  ASSERT_OK((PaletteJob{.model = swarm.model,
                        .joints = joints,
                        .inverse_binds = mesh.inverse_binds(),
                        .output = AsFloats(palette)}
                 .Run()));

  const struct {
    int influences;
    float x;  // The weighted mean of its joints' numbers.
    std::vector<uint32_t> indices;
    size_t texture_size;
  } parts[] = {
      {4, 10.625f, {2, 0, 1}, 0}, {8, 312 / 36.f, {1, 2, 0}, 67}, {1, 5, {0, 1, 2, 2, 1, 0}, 69}};
  ASSERT_EQ(mesh.part_count(), 3);
  for (int i = 0; i < 3; ++i) {
    SCOPED_TRACE(i);
    const MeshPart part = mesh.part(i);
    const Texture* texture = part.material.texture;
    EXPECT_EQ(part.influences, parts[i].influences);
    EXPECT_EQ(std::vector(part.indices.begin(), part.indices.end()), parts[i].indices);
    EXPECT_EQ(texture == nullptr ? 0 : texture->bytes().size(), parts[i].texture_size);
    EXPECT_FALSE(part.material.double_sided);

    const float weights[] = {1, 0.5f};
    Float3 positions[3], normals[3];
    Float4 tangents[3];
    ASSERT_OK(
        (MorphJob{part.morph_targets, weights, part.vertices(), {positions, normals, tangents}}
             .Run()));
    EXPECT_TRUE(IsNear(normals[2], {2, 0, 1}));
    EXPECT_TRUE(IsNear(Xyz(tangents[2]), {1, 4, 0}));
    ASSERT_OK((SkinningJob{.palette = palette,
                           .influences = part.influences,
                           .joints = part.joints,
                           .weights = part.weights,
                           .input = {positions},
                           .output = {positions}}
                   .Run()));
    EXPECT_TRUE(IsNear(positions[0], {parts[i].x, 0, 1}));
    EXPECT_TRUE(IsNear(positions[2], {parts[i].x, 1, 1}));
  }

  const MeshPart rigid = Get<Mesh>("swarm/meshes/badge").part(0);
  EXPECT_TRUE(rigid.influences == 0 && rigid.normals.empty() && rigid.uvs.empty());
  EXPECT_EQ(rigid.positions[1], kX);
}

enum class Wood : uint16_t { kPine, kOak = 0x102 };

struct Hinge {
  void Save(OutputArchive& archive) const { archive << angle; }
  void Load(InputArchive& archive) { archive >> angle; }
  bool operator==(const Hinge&) const = default;
  float angle = 0;
};

struct Key {
  static constexpr uint32_t kArchiveVersion = kUnversioned;
  bool operator==(const Key&) const = default;
  uint32_t number = 0;
};
void Save(OutputArchive& archive, const Key& key) { archive << key.number; }
void Load(InputArchive& archive, Key& key) { archive >> key.number; }

struct Door {
  static constexpr char kArchiveTag[] = "door";
  static constexpr uint32_t kArchiveVersion = 2;

  void Save(OutputArchive& archive) const {
    archive << open << floor << id << age << width << lean << wood << locks << hinge << key;
  }
  void Load(InputArchive& archive, uint32_t version) {
    EXPECT_EQ(version, 2u);
    archive >> open >> floor >> id >> age >> width >> lean >> wood >> locks >> hinge >> key;
  }
  bool operator==(const Door&) const = default;

  bool open;
  int16_t floor;
  uint32_t id;
  int64_t age;
  float width;
  double lean;
  Wood wood;
  uint16_t locks[3];
  Hinge hinge;
  Key key;
};

TEST(Archive, ReadsAndWritesTheStoredBytes) {
  const Door door = {true, -2,         0x01020304, -5'000'000'000, 1.5f,
                     -0.1, Wood::kOak, {7, 8, 9},  {0.25f},        {42}};
  for (const ByteOrder order : {ByteOrder::kLittle, ByteOrder::kBig}) {
    FileStream file(Stored(order == ByteOrder::kBig ? "big.archive" : "little.archive").c_str());
    InputArchive input(file);
    input.ReadByteOrder();
    EXPECT_TRUE(input.TestTag<Door>());
    Door read = {};
    ASSERT_OK((input >> read).status());
    EXPECT_TRUE(read == door);
    EXPECT_EQ(input.remaining(), 0u);

    MemoryStream memory(DefaultAllocator());
    OutputArchive output(memory, order);
    output.WriteByteOrder();
    ASSERT_OK((output << door).status());
    std::vector<uint8_t> stored(file.Size());
    ASSERT_OK(file.Seek(0));
    ASSERT_OK(file.ReadExactly(stored.data(), stored.size()));
    EXPECT_EQ(std::vector<uint8_t>(memory.bytes().begin(), memory.bytes().end()), stored);
  }
}

// A game's own classes, which override just what this release had.
struct CountingAllocator final : Allocator {
  void* Allocate(size_t size, size_t alignment) override {
    ++live;
    return DefaultAllocator().Allocate(size, alignment);
  }
  void Free(void* block, size_t size, size_t alignment) override {
    --live;
    DefaultAllocator().Free(block, size, alignment);
  }
  void* Reallocate(void* block, size_t old_size, size_t new_size, size_t alignment) override {
    return Allocator::Reallocate(block, old_size, new_size, alignment);
  }
  int live = 0;
};

struct Sevens final : Stream {
  Status Read(void* buffer, size_t size, size_t* count) override {
    *count = size == 0 ? 0 : 1;
    if (size != 0) *static_cast<uint8_t*>(buffer) = 7;
    return {};
  }
  bool opened() const override { return true; }
  Status Write(const void* data, size_t size) override { return Stream::Write(data, size); }
  Status Seek(uint64_t position) override { return Stream::Seek(position); }
  uint64_t Tell() const override { return 0; }
  uint64_t Size() const override { return 0; }
};

struct BigEndianFiles final : PartitionFiles {
  Stream* Open(const PartitionInfo& info) override {
    if (file.opened() && !file.Close().ok()) return nullptr;
    return file.Open(Stored(std::string("big/") + info.file).c_str()).ok() ? &file : nullptr;
  }
  FileStream file;
};

TEST_P(Packed, ReloadsFromAGamesOwnFiles) {
  const Handle<Animation> walk = loader.FindHandle<Animation>(SINEW_ASSET_walk);
  FileStream index_file(Stored("big/index.sinew").c_str());
  Index other(allocator);
  BigEndianFiles files;
  ASSERT_OK(other.Load(index_file));
  ASSERT_OK(loader.Reload(other, files));
  EXPECT_EQ(loader.Get(walk)->duration(), kSecond);
}

TEST(Foundations, TakeAGamesOwnAllocatorAndStream) {
  CountingAllocator allocator;
  {
    Vector<int> numbers(allocator);
    String text(allocator);
    const std::vector<int, StdAllocator<int>> others(3, 1, allocator);
    Item* item = allocator.New<Item>();
    ASSERT_OK(numbers.emplace_back(4));
    ASSERT_OK(numbers.append(others));
    ASSERT_OK(text.assign("sinew"));
    EXPECT_TRUE(numbers.size() == 4 && text == "sinew");
    EXPECT_GT(allocator.live, 0);
    allocator.Delete(item);
  }
  EXPECT_EQ(allocator.live, 0);

  Sevens sevens;
  uint8_t bytes[2];
  ASSERT_OK(sevens.ReadExactly(bytes, 2));
  EXPECT_EQ(LoadLittleEndian<uint16_t>(bytes), 0x707);
  EXPECT_EQ(Checksum("", 0), 0xef46db3751d8e999u);  // XXH64's published value.
}

TEST(Options, ParseACommandLine) {
  OptionSet set;
  const Option<int> count("count", "How many.", {.default_value = 1, .set = &set});
  const Option<int> lives("lives", "How many more.", {.default_value = 2, .set = &set});
  const char* const words[] = {"game", "--count=3", "level"};
  EXPECT_EQ(set.Parse(3, words).arguments, std::vector<std::string>{"level"});
  EXPECT_EQ(count.value(), 3);
  EXPECT_EQ(lives.value(), 2);
  EXPECT_EQ(OptionSettings<int>().set, &OptionSet::Global());
  EXPECT_TRUE(count.given() && !lives.given());
}

}  // namespace
}  // namespace sinew::v1
