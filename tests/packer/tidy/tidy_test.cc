#include "sinew/packer/tidy/tidy.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sinew/animation/assets/character.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/packer/tidy/size_check.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/packer/cli/tool_testing.h"
#include "sinew/tests/support/exact_source.h"
#include "sinew/tests/support/messages.h"
#include "sinew/tests/support/random_clips.h"
#include "sinew/tests/support/worst.h"

namespace sinew::packer {
namespace {

namespace exact = sinew::testing::exact;
using sinew::testing::Contains;
using sinew::testing::Messages;
using sinew::testing::PoseRandom;
using sinew::testing::Words;
using sinew::testing::Worst;

constexpr float kRootHalf = 0.70710678f;

// Gives the messages.
std::string Apply(RawSource& source, const std::string& import) {
  Diagnostics diagnostics;
  std::set<std::string> matched;
  const TidyKeys keys = TidyKeysOf(sinew::testing::Parsed(import), "sinew.json");
  const bool is_tidy = Tidy(source, "hero", keys, matched, diagnostics);
  EXPECT_EQ(is_tidy, diagnostics.all().empty());
  return Messages(diagnostics);
}

RawSource Tidied(RawSource source, const std::string& import) {
  EXPECT_EQ(Apply(source, import), "");
  return source;
}

std::string Refusal(RawSource source, const std::string& import) { return Apply(source, import); }

Words NamesOf(const auto& things) {
  Words names;
  names.reserve(things.size());
  for (const auto& thing : things) names.push_back(thing.name);
  return names;
}

exact::Affine ModelOf(const RawSource& source, const std::string& joint, double seconds) {
  const exact::Source clip(source.skeleton, source.animations.at(0));
  return clip.At(SecondsToTicks(seconds))[clip.IndexOf(joint)];
}

double Distance(const exact::Vector& a, const exact::Vector& b) {
  return exact::Norm(exact::Mix(a, 1, b, -1));
}

double Distance(const exact::Affine& a, const exact::Affine& b) {
  double distance = 0;
  for (size_t i = 0; i < 4; ++i) distance = Worst(distance, Distance(a[i], b[i]));
  return distance;
}

// With all morph targets at weight 1.
exact::Vector Skinned(const RawSource& source, size_t mesh_index, size_t vertex, double seconds) {
  const RawMesh& mesh = source.meshes.at(mesh_index);
  const RawMeshPart& part = mesh.parts[0];
  Float3 point = part.positions[vertex];
  for (const RawMorphTarget& target : part.morph_targets) point += target.positions[vertex];
  const auto by = [&](const RawMeshJoint& joint) {
    const exact::Vector local =
        exact::Widen(ToFloat4(TransformPoint(joint.inverse_bind, point), 1));
    return exact::Times(ModelOf(source, joint.name, seconds), {local})[0];
  };
  if (part.influences == 0) return by(mesh.joints[0]);
  exact::Vector sum = {};
  const auto influences = static_cast<size_t>(part.influences);
  for (size_t i = vertex * influences; i < (vertex + 1) * influences; ++i) {
    sum = exact::Mix(sum, 1, by(mesh.joints.at(part.joints[i])), part.weights[i]);
  }
  return sum;
}

RawMesh Prop(const std::string& node) {
  return {.name = node,
          .joints = {{node, {}}},
          .parts = {{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .indices = {0, 1, 2}}}};
}

// The clip "wave" moves the hips and turns the arm. The body is skinned to the arm and the hand.
RawSource Hero() {
  const auto at = [](float x, float y, float z) { return Transform{.translation = {x, y, z}}; };
  RawSource hero;
  hero.skeleton.joints = {{"rig", -1, at(0, 0, 1)},
                          {"body", 0, {}, std::nullopt},
                          {"hips", 0, at(0, 1, 0)},
                          {"arm", 2, at(1, 0, 0)},
                          {"hand", 3, at(1, 0, 0)},
                          {"sword", 4, {{0, 0.5f, 0}, {0, 0, kRootHalf, kRootHalf}}, std::nullopt},
                          {"poleIK", 0, at(0, 0, 2)}};
  hero.skeleton.extra_channels = {{"body/fat", ChannelType::kWeight}, {"poleIK/blend"}};
  const auto linear = Interpolation::kLinear;
  hero.animations = {
      {"wave",
       {{"hips", Property::kTranslation, linear, {0, 1}, {3, 1, 0, 5, 1, 0}},
        {"arm", Property::kRotation, linear, {0, 1}, {0, 0, 0, 1, 0, 0, kRootHalf, kRootHalf}},
        {"body/fat", Property::kValue, linear, {0, 1}, {0, 1}},
        {"poleIK/blend", Property::kValue, linear, {0, 2}, {0, 1}}}},
      {"T-pose", {{"arm", Property::kRotation, linear, {0}, {0, 0, 0, 1}}}}};
  RawMesh body = Prop("body");
  body.joints = {
      {"poleIK", {}}, {"arm", ToMatrix(at(-1, -1, -1))}, {"hand", ToMatrix(at(-2, -1, -1))}};
  body.morph_channels = {"body/fat"};
  body.parts[0].influences = 2;
  body.parts[0].joints = {1, 0, 1, 2, 2, 0};
  body.parts[0].weights = {1, 0, 0.25f, 0.75f, 1, 0};
  body.parts[0].morph_targets = {{.positions = {{0, 0, 1}, {0, 0, 2}, {0, 0, 3}}}};
  hero.meshes = {body, Prop("sword")};
  return hero;
}

void ExpectSameVertices(const RawSource& tidy, const RawSource& original, double size = 1) {
  for (size_t mesh = 0; mesh < original.meshes.size(); ++mesh) {
    for (size_t vertex = 0; vertex < 3; ++vertex) {
      exact::Vector expected = exact::Mix(Skinned(original, mesh, vertex, 0.6), size, {}, 0);
      expected[3] = 1;
      EXPECT_LT(Distance(Skinned(tidy, mesh, vertex, 0.6), expected), 1e-5) << mesh << vertex;
    }
  }
}

// Any tree and any curves, with scales that are even but may mirror.
RawSource RandomSource(PoseRandom& random) {
  RawSource source;
  for (int i = 0; i < 7; ++i) {
    const float size = random.Between(0.8f, 1.2f);
    const Float3 scale = {random.Below(4) == 0 ? -size : size, size, size};
    source.skeleton.joints.push_back({std::to_string(i),
                                      i == 0 ? -1 : i - 1 - random.Below(std::min(i, 2)),
                                      {random.Vector(-0.3f, 0.3f), random.Rotation(), scale}});
  }
  RawAnimation clip = sinew::testing::RandomClip(source.skeleton, random);
  const std::string still = std::to_string(random.Below(4));
  std::erase_if(clip.tracks, [&](const RawTrack& track) {
    return track.property == Property::kScale || track.channel == still;
  });
  clip.tracks.push_back(
      {"1", Property::kScale, Interpolation::kLinear, {0, 0.7}, {1, 1, 1, 2, 2, 2}});
  if (random.Below(2) == 0) clip.tracks.pop_back();
  source.animations = {clip};
  return source;
}

// The farthest that a joint which is kept comes from where it was.
double Miss(const RawSource& tidy, const RawSource& original, const std::vector<double>& times) {
  const exact::Source was(original.skeleton, original.animations[0]);
  const exact::Source is(tidy.skeleton, tidy.animations[0]);
  double miss = 0;
  for (const double time : times) {
    const auto before = was.At(SecondsToTicks(time)), after = is.At(SecondsToTicks(time));
    for (const RawJoint& joint : tidy.skeleton.joints) {
      miss = Worst(miss, Distance(before[was.IndexOf(joint.name)], after[is.IndexOf(joint.name)]));
    }
  }
  return miss;
}

TEST(Tidy, DroppingAJointChangesNoOtherAtRestOrAtItsKeys) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    PoseRandom random(seed);
    RawSource source = RandomSource(random);
    RawSource tidy = Tidied(source, R"({"exclude_joints": ["1"]})");
    ASSERT_EQ(tidy.skeleton.joints.size(), 6u);
    std::vector<double> times = {0};
    for (const RawTrack& track : source.animations[0].tracks) {
      if (track.channel == "1") times.insert(times.end(), track.times.begin(), track.times.end());
    }
    EXPECT_LT(Miss(tidy, source, times), 1e-5) << seed;
    source.animations[0] = tidy.animations[0] = {};
    EXPECT_LT(Miss(tidy, source, {0}), 1e-5) << seed;
  }
}

TEST(Tidy, DroppingAChainChangesNoOtherJointBetweenSparseKeys) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    PoseRandom random(seed);
    RawSource source = RandomSource(random);
    for (RawTrack& track : source.animations[0].tracks) {
      const double step = 0.2 * (1 + random.Below(3));
      for (size_t key = 0; key < track.times.size(); ++key)
        track.times[key] = static_cast<double>(key) * step;
      const size_t keys = std::min<size_t>(track.times.size(), 4);
      track.values.resize(track.values.size() / track.times.size() * keys);
      track.times.resize(keys);
    }
    std::vector<double> times(50);
    for (double& time : times) time = random.Between(0, 1.8f);
    const RawSource tidy = Tidied(source, R"({"exclude_joints": ["0", "1", "4"]})");
    EXPECT_LT(Miss(tidy, source, times), 3e-4) << seed;
  }
}

TEST(Tidy, ADroppedAncestorsCurvesAndStepsAreFollowedBetweenKeys) {
  RawSource hero = Hero();
  hero.animations[0].tracks.push_back(
      {"rig",
       Property::kRotation,
       Interpolation::kCubic,
       {0.1, 0.9},
       {0, 0, 0, 0, 0, 0, 0, 1, 0, 3, 0, 0, 1, 0, 0, 0, 0, kRootHalf, 0, kRootHalf, 0, 0, 0, 0}});
  hero.animations[0].tracks.push_back(
      {"rig", Property::kTranslation, Interpolation::kStep, {0, 0.5}, {0, 0, 0, 0, 7, 0}});
  const RawSource tidy =
      Tidied(hero, R"({"root": "h*s", "exclude_joints": ["arm"], "exclude_meshes": ["body"]})");
  EXPECT_EQ(NamesOf(tidy.skeleton.joints), (Words{"hips", "hand", "sword"}));
  for (int step = 0; step <= 1000; ++step) {
    const double time = step == 499 ? 0.499999 : step / 1000.0;
    ASSERT_LT(Distance(ModelOf(tidy, "sword", time), ModelOf(hero, "sword", time)), 1e-4) << time;
  }
}

TEST(Tidy, AStillAncestorCostsNoKeysAndNoChannels) {
  RawSource hero = Hero();
  hero.skeleton.joints[0].rest = {{}, {kRootHalf, 0, 0, kRootHalf}, {0.01f, 0.01f, 0.01f}};
  const RawSource tidy = Tidied(hero, R"({"exclude_joints": ["rig"]})");
  ASSERT_EQ(tidy.animations[0].tracks.size(), 4u);
  for (const RawTrack& track : tidy.animations[0].tracks) EXPECT_EQ(track.times.size(), 2u);
  EXPECT_FALSE(tidy.skeleton.joints[0].channel.has_value());
  ExpectSameVertices(tidy, hero);
}

TEST(Tidy, RefusesToFoldAScaleThatWouldShear) {
  RawSource hero = Hero();
  hero.skeleton.joints[2].rest.scale = {1, 2, 1};
  EXPECT_TRUE(Contains(Refusal(hero, R"({"root": "arm"})"),
                       "'root' for 'hero': 'hips' can't be left out: it is scaled unevenly in "
                       "'wave', and its child 'arm'"));
  // The hips don't turn, so they can take it.
  hero.skeleton.joints[0].rest.scale = {3, 2, 1};
  ExpectSameVertices(Tidied(hero, R"({"root": "hips"})"), hero);
}

TEST(Tidy, VerticesOfAJointThatNeverMovesFollowItsParent) {
  const RawSource tidy = Tidied(Hero(), R"({"exclude_joints": ["hand", "sword", "*IK"]})");
  ExpectSameVertices(tidy, Hero());
  EXPECT_EQ(NamesOf(tidy.meshes[0].joints), Words{"arm"});
  EXPECT_EQ(tidy.meshes[0].parts[0].weights, (std::vector<float>{1, 0, 1, 0, 1, 0}));
  EXPECT_EQ(NamesOf(tidy.skeleton.extra_channels), Words{"body/fat"});
  EXPECT_EQ(tidy.animations[0].least_duration, 2);

  RawSource bound_elsewhere = Hero();
  bound_elsewhere.skeleton.joints[4].rest.rotation = {kRootHalf, 0, 0, kRootHalf};
  ExpectSameVertices(Tidied(bound_elsewhere, R"({"exclude_joints": ["hand"]})"), bound_elsewhere);
}

TEST(Tidy, RefusesToDropAJointThatMovesVertices) {
  EXPECT_TRUE(Contains(
      Refusal(Hero(), R"({"exclude_joints": ["arm"]})"),
      "'arm' can't be left out: the mesh 'body' follows it, and the clip 'wave' moves it"));
  EXPECT_EQ(Refusal(Hero(), R"({"exclude_joints": ["arm"], "clips": ["T-*"]})"), "");
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"root": "hand"})"), "no joint above it is kept"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"exclude_joints": ["*"]})"), "no joint would be left"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"root": "Hips"})"), "Did you mean 'hips'?"));
}

TEST(Tidy, AMeshTakesItsNodeAndItsMorphChannelsWithIt) {
  const RawSource tidy = Tidied(Hero(), R"({"exclude_meshes": ["b*"]})");
  EXPECT_EQ(NamesOf(tidy.meshes), Words{"sword"});
  EXPECT_EQ(NamesOf(tidy.skeleton.joints),
            (Words{"rig", "hips", "arm", "hand", "sword", "poleIK"}));
  EXPECT_EQ(NamesOf(tidy.skeleton.extra_channels), Words{"poleIK/blend"});
  EXPECT_EQ(Distance(ModelOf(tidy, "sword", 0.3), ModelOf(Hero(), "sword", 0.3)), 0);
}

TEST(Tidy, RenamesByTheLastPatternThatMatches) {
  const RawSource tidy = Tidied(Hero(), R"({"clips": ["wave"], "rename_clips": {"w*": "W$1$"},
      "rename_joints": {"*": "x:$1", "arm": "hand", "hand": "arm", "*o*": "$2.$1"}})");
  EXPECT_EQ(NamesOf(tidy.skeleton.joints),
            (Words{"x:rig", "dy.b", "x:hips", "hand", "arm", "rd.sw", "leIK.p"}));
  EXPECT_EQ(NamesOf(tidy.skeleton.extra_channels), (Words{"dy.b/fat", "leIK.p/blend"}));
  EXPECT_EQ(NamesOf(tidy.animations), Words{"Wave$"});
  ExpectSameVertices(tidy, Hero());
}

TEST(Tidy, AValueFollowsItsJointWhateverSlashesTheyHave) {
  RawSource face = {{{{"head"}, {"head/jaw", 0}}}};
  face.skeleton.extra_channels = {{"head/brow/up"}, {"head/jaw/open/wide"}, {"heady"}};
  const auto values = [&](const char* import) {
    return NamesOf(Tidied(face, import).skeleton.extra_channels);
  };
  EXPECT_EQ(values(R"({"rename_joints": {"head": "top"}})"),
            (Words{"top/brow/up", "head/jaw/open/wide", "heady"}));
  EXPECT_EQ(values(R"({"exclude_joints": ["head"]})"), (Words{"head/jaw/open/wide", "heady"}));
}

TEST(Tidy, APropNeedNotHaveTheJointOfRootOrCenter) {
  const std::string keys = R"({"root": "hips", "center": {"joint": "hips"})";
  RawSource axe = {{{{"axe", -1, {}, std::nullopt}}}, {}, {Prop("axe")}};
  EXPECT_EQ(NamesOf(Tidied(axe, keys + "}").skeleton.joints), Words{"axe"});

  // One that moves might be a rig with other names, unless it is to be held.
  axe.skeleton.joints[0].channel = ChannelType::kScaleRotationTranslation;
  axe.animations = {
      {"shake", {{"axe", Property::kTranslation, Interpolation::kLinear, {0}, {1, 2, 3}}}}};
  EXPECT_TRUE(Contains(Refusal(axe, keys + "}"), "there is no joint 'hips'"));
  EXPECT_TRUE(Contains(Refusal(axe, R"({"center": {"joint": "hips"}})"), "no joint 'hips'"));
  const RawSource held = Tidied(axe, keys + R"(, "attach_to": "hand"})");
  EXPECT_EQ(Distance(ModelOf(held, "axe", 0)[3], {1, 2, 3, 1}), 0);
}

TEST(Tidy, RefusesNamesThatCannotServe) {
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"rename_joints": {"h*": "h"}})"),
                       "'hips' and 'hand' would both be 'h'"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"rename_joints": {"h*": "*"}})"), "$1 stands for"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"rename_joints": {"h*": "$2"}})"),
                       "'$2' gives no name for 'hips'"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"rename_joints": {"hips*": "$1"}})"), "gives no name"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"rename_joints": {"hips": "body/fat"}})"), "same name"));
  EXPECT_TRUE(
      Contains(Refusal(Hero(), R"({"rename_clips": {"wave": "skeleton"}})"), "can't be named"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"rename_clips": {"wave": "a/b"}})"), "can't be named"));
}

TEST(Tidy, ResizesJointsKeysAndVerticesAlike) {
  ExpectSameVertices(Tidied(Hero(), R"({"resize": 0.25})"), Hero(), 0.25);
}

TEST(Tidy, TrimsWholeFrames) {
  PoseRandom random(1);
  RawSource take = {sinew::testing::LimbedSkeleton(3)};
  take.animations = {sinew::testing::CapturedClip(take.skeleton, 10, random)};
  for (const char* import : {R"({"trim_frames": {"start": 2, "end": 3}})",
                             R"({"trim_frames": {"start": 2, "end": 3, "rate": 59.94}})"}) {
    const RawSource tidy = Tidied(take, import);
    for (const RawTrack& track : tidy.animations[0].tracks) EXPECT_EQ(track.times.size(), 5u);
    for (int frame = 0; frame < 5; ++frame) {
      EXPECT_LT(Distance(ModelOf(tidy, "2", frame / 60.0), ModelOf(take, "2", (frame + 2) / 60.0)),
                1e-6);
    }
  }
  EXPECT_EQ(Refusal(take, R"({"trim_frames": {"start": 9}})"), "");
  EXPECT_TRUE(Contains(Refusal(take, R"({"trim_frames": {"start": 9, "end": 1}})"),
                       "nothing would be left of 'captured'"));
}

// Blender writes frame 1 at 1/24 s.
TEST(Tidy, TrimmingCountsFramesFromTheFirstKey) {
  for (const double first : {1, 10}) {
    RawSource take = {{{{"hips"}}}};
    take.animations = {{"rise",
                        {{"hips",
                          Property::kTranslation,
                          Interpolation::kLinear,
                          {first / 24, (first + 1) / 24, (first + 2) / 24},
                          {0, 1, 0, 0, 2, 0, 0, 3, 0}}}}};
    const RawSource late = Tidied(take, R"({"trim_frames": {"start": 1}})");
    EXPECT_NEAR(ModelOf(late, "hips", 0)[3][1], 2, 1e-6);
    EXPECT_NEAR(late.animations[0].least_duration, 1.0 / 24, 1e-6);
    const RawSource early = Tidied(take, R"({"trim_frames": {"end": 1}})");
    EXPECT_NEAR(early.animations[0].least_duration, (first + 1) / 24, 1e-6);
  }
}

TEST(Tidy, TrimsSparseKeysOnlyAtAGivenRate) {
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"trim_frames": {"start": 1}})"),
                       "the keys of 'wave' are too uneven or too far apart to be frames"));
  const RawSource tidy =
      Tidied(Hero(), R"({"clips": ["wave"], "trim_frames": {"start": 6, "end": 12, "rate": 24}})");
  EXPECT_EQ(tidy.animations[0].least_duration, 1.25);
  EXPECT_LT(Distance(ModelOf(tidy, "sword", 0.1), ModelOf(Hero(), "sword", 0.35)), 1e-6);
}

TEST(Tidy, CentringMovesAllThatMovesAsOneAlongTheGround) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    PoseRandom random(seed);
    const RawSource source = RandomSource(random);
    exact::Affine start = ModelOf(source, "2", 0);
    if (std::hypot(start[2][0], start[2][2]) < 0.3) continue;
    const RawSource tidy = Tidied(source, R"({"center": {"joint": "2", "forward": [0, 0, 1]}})");
    const double yaw = std::atan2(start[2][0], start[2][2]), c = std::cos(yaw), s = std::sin(yaw);
    const exact::Affine move =
        exact::Times({{{c, 0, s}, {0, 1, 0}, {-s, 0, c}, {0, 0, 0, 1}}},
                     {{{1}, {0, 1}, {0, 0, 1}, {-start[3][0], 0, -start[3][2], 1}}});
    for (const char* joint : {"2", "3", "6"}) {
      for (const double time : {0.0, 0.13, 0.77}) {
        ASSERT_LT(
            Distance(ModelOf(tidy, joint, time), exact::Times(move, ModelOf(source, joint, time))),
            2e-5)
            << seed << ", joint " << joint;
      }
    }
  }
}

TEST(Tidy, CentringLeavesAStillAncestorAndCanFollowTheTravel) {
  const RawSource tidy =
      Tidied(Hero(), R"({"clips": ["wave"], "center": {"joint": "hips", "along_travel": true}})");
  EXPECT_LT(Distance(ModelOf(tidy, "hips", 0)[3], {0, 1, 0, 1}), 1e-6);
  EXPECT_LT(Distance(ModelOf(tidy, "hips", 1)[3], {0, 1, 2, 1}), 1e-6);
  EXPECT_LT(Distance(ModelOf(tidy, "poleIK", 0)[3], {-2, 0, -3, 1}), 1e-6);
  EXPECT_EQ(Distance(ModelOf(tidy, "rig", 0), ModelOf(Hero(), "rig", 0)), 0);

  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"center": {"joint": "hips", "along_travel": true}})"),
                       "'hips' in 'T-pose' ends where it starts"));
  EXPECT_TRUE(Contains(Refusal(Hero(), R"({"center": {"joint": "hips", "forward": [0, 1, 0]}})"),
                       "no heading"));
  EXPECT_TRUE(
      Contains(Refusal(Hero(), R"({"center": {"forward": [1, 0, 0]}})"), "needs a 'joint'"));
}

// Or else a blend with a clip that has it elsewhere would swing the hips around it.
TEST(Tidy, CentringRestsAnAncestorThatTheClipHoldsElsewhere) {
  const std::string import = R"({"clips": ["wave"], "center": {"joint": "hips"}})";
  RawSource placed = Hero();
  std::vector<RawTrack>& tracks = placed.animations[0].tracks;
  tracks.push_back({"rig", Property::kTranslation, Interpolation::kLinear, {0}, {5, 0, -2}});
  tracks.push_back(
      {"rig", Property::kRotation, Interpolation::kLinear, {0}, {0, kRootHalf, 0, kRootHalf}});
  const RawSource tidy = Tidied(placed, import);
  EXPECT_LT(Distance(ModelOf(tidy, "rig", 0.5), ModelOf(Hero(), "rig", 0)), 1e-6);
  EXPECT_LT(Distance(ModelOf(tidy, "hips", 0)[3], {0, 1, 0, 1}), 1e-5);
  EXPECT_LT(Distance(ModelOf(tidy, "hand", 1)[3], {3, 2, 0, 1}), 1e-5);
}

// `limbs` chains of five joints, each of which is `length` metres from end to end.
RawSource Creature(int limbs, float length) {
  RawSource source = {sinew::testing::LimbedSkeleton(1 + 5 * limbs)};
  for (RawJoint& joint : source.skeleton.joints) joint.rest.translation.y = length / 4;
  return source;
}

std::string SizeWarning(const RawSource& source, std::optional<double> bvh_scale = {}) {
  Diagnostics diagnostics;
  CheckSize(source, bvh_scale, diagnostics);
  return Messages(diagnostics);
}

TEST(SizeCheck, NamesTheSettingThatFixesACharacter) {
  EXPECT_TRUE(
      Contains(SizeWarning(Creature(4, 90)), "100 times too large: its longest limb is 90 m"));
  EXPECT_TRUE(Contains(SizeWarning(Creature(4, 90)), R"({"resize": 0.01})"));
  EXPECT_TRUE(Contains(SizeWarning(Creature(4, 900)), R"({"resize": 0.001})"));
  EXPECT_TRUE(Contains(SizeWarning(Creature(4, 0.009f)), R"({"resize": 100})"));
  EXPECT_TRUE(Contains(SizeWarning(Creature(4, 0.009f), 0.01), R"({"scale": 1})"));
  RawSource shrunk = Creature(4, 90);
  shrunk.skeleton.joints[0].rest.scale = {0.01f, 0.01f, 0.01f};
  EXPECT_EQ(SizeWarning(shrunk), "");
}

TEST(SizeCheck, SparesMiceDragonsRopesAndCranes) {
  EXPECT_EQ(SizeWarning(Creature(4, 0.03f)) + SizeWarning(Creature(6, 20)), "");
  EXPECT_EQ(SizeWarning(Creature(1, 200)) + SizeWarning(Creature(2, 0.001f)), "");
  RawSource crane = Creature(4, 90), far_away = Creature(4, 1);
  crane.meshes = {Prop("1")};
  far_away.skeleton.joints[0].rest.translation = {500, 0, 0};
  EXPECT_EQ(SizeWarning(crane) + SizeWarning(far_away), "");
}

// Packs "hero", "twin" who has no sword, and "axe", a prop that is 3 m from its file's origin.
class MixedCharacter : public ::testing::Test {
 protected:
  std::string Pack(const std::string& entries) {
    const RawSource hero = Hero();
    const RawSource axe = {
        {{{"axe", -1, {.translation = {0, 0, 3}}, std::nullopt}}}, {}, {Prop("axe")}};
    const SourceInMemory sources[] = {{"hero", hero}, {"twin", hero}, {"axe", axe}};
    Diagnostics diagnostics;
    const std::string project =
        R"({"assets": {"twin": {"import": {"exclude_meshes": ["sword"], "exclude_joints": ["*IK"]}},
        )" +
        entries + "}}";
    partition_ = CompilePartition(sources, {.project = project}, diagnostics)
                     .value_or(std::vector<uint8_t>());
    return Messages(diagnostics);
  }

  static std::string Doll(const std::string& fields) {
    return R"("doll": {"type": "character", "skeleton": "twin/skeleton", )" + fields + "}";
  }

  std::vector<uint8_t> partition_;
};

TEST_F(MixedCharacter, PropsFromOtherSourcesHangFromTheHand) {
  ASSERT_EQ(Pack(R"("axe": {"import": {"attach_to": "hand"}}, )" +
                 Doll(R"("meshes": ["hero/meshes/sword", "axe/meshes/*"])")),
            "");
  TypeRegistry types;
  ASSERT_TRUE(types.Add(CoreTypes()).ok() && types.Add(StandardTypes()).ok());
  Loader loader(DefaultAllocator(), types);
  ASSERT_TRUE(loader.Load(partition_).ok());
  const Character& doll = *loader.Find<Character>(HashName("doll"));
  EXPECT_EQ(doll.skeleton().FindJoint(HashName("sword")), kNoJoint);
  const Float3 tips[] = {{0, 1.5f, 0}, {1, 0, 3}};  // In the hand's space.
  for (int i = 0; i < 2; ++i) {
    ASSERT_EQ(doll.mesh(i).joint_names().size(), 1u);
    EXPECT_EQ(doll.mesh(i).joint_names()[0], HashName("hand"));
    EXPECT_LT(Length(TransformPoint(doll.mesh(i).inverse_binds()[0], {1, 0, 0}) - tips[i]), 1e-6);
  }
}

TEST_F(MixedCharacter, SaysWhichJointsAreMissing) {
  EXPECT_TRUE(Contains(Pack(Doll(R"("meshes": ["hero/meshes/*"])")),
                       "sinew.json:2: 'doll': 'twin/skeleton' lacks 1 joint that "
                       "'hero/meshes/body' needs: 'poleIK'"));
  EXPECT_TRUE(Contains(Pack(Doll(R"("meshes": ["axe/meshes/axe"])")), "attach_to"));
  EXPECT_TRUE(Contains(Pack(Doll(R"("joint_scales": {"hnad": 2})")),
                       "names 'hnad', which is no joint of 'twin/skeleton'"));
  EXPECT_TRUE(
      Contains(Pack(R"("big": {"type": "character", "skeleton": "hero/skeleton",
                               "meshes": ["hero/meshes/*"], "joint_scales": {"sword": 2}})"),
               "a scale of 'sword' would not reach 'hero/meshes/sword', which follows 'hand'"));
  EXPECT_TRUE(Contains(Pack(R"("hero": {"import": {"attach_to": "hand"}})"),
                       "has a joint 'hand' of its own"));
}

}  // namespace
}  // namespace sinew::packer
