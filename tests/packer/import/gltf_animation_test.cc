#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "sinew/tests/packer/import/import_testing.h"

namespace sinew::packer::testing {
namespace {

// Keys node 0 with accessors 0 and 1.
std::string Clip(const std::string& path, const std::string& interpolation = "LINEAR") {
  return R"({"channels":[{"sampler":0,"target":{"node":0,"path":")" + path +
         R"("}}],"samplers":[{"input":0,"output":1,"interpolation":")" + interpolation + "\"}]}";
}

Outcome Play(const Gltf& gltf, const std::string& clips) {
  return gltf.Import(R"("nodes":[{"name":"a"}],"animations":[)" + clips + "]");
}

RawTrack TrackOf(const Outcome& outcome) { return Imported(outcome).animations.at(0).tracks.at(0); }

Outcome Joint(const std::string& members) {
  return Gltf().Import(R"("nodes":[{)" + members + R"(}],"skins":[{"joints":[0]}])");
}

TEST(GltfSkeleton, KeepsWhatMovesOrDrawsWithItsAncestors) {
  const RawSource source = Imported(Gltf()
                                        .Add(1, {0})
                                        .Add(3, {1, 1, 1})
                                        .Import(R"(
      "nodes":[{"name":"door"}, {"name":"hand","children":[6,7]}, {"name":"camera"},
               {"name":"rig","children":[1,2]}, {"name":"house","children":[0]},
               {"name":"props","children":[8]}, {"name":"sword","mesh":0}, {"name":"tip"}, {"mesh":0}],
      "skins":[{"joints":[1]}], "meshes":[{"primitives":[]}], "animations":[)" +
                                                Clip("scale") + "]"));
  const std::vector<RawJoint>& joints = source.skeleton.joints;
  ASSERT_EQ(NamesOf(joints), (Names{"rig", "hand", "sword", "house", "door", "props", "node8"}));
  const int parents[] = {-1, 0, 1, -1, 3, -1, 5};
  const bool moves[] = {true, true, false, true, true, false, false};
  for (size_t i = 0; i < joints.size(); ++i) {
    EXPECT_EQ(joints[i].parent, parents[i]) << i;
    EXPECT_EQ(joints[i].channel == ChannelType::kScaleRotationTranslation, moves[i]) << i;
    EXPECT_EQ(joints[i].channel.has_value(), moves[i]) << i;
  }
}

TEST(GltfSkeleton, RenamesRepeatsWithoutDisplacingGivenNamesOrSkinJoints) {
  const RawSource source = Imported(Gltf().Import(R"(
      "nodes":[{"name":"Head","mesh":0}, {"name":"Head"}, {"name":"Head_2"}, {"name":""},
               {"name":"node3"}, {"name":"\u5de6 \"a\"/b"}],
      "skins":[{"joints":[1,2]}, {"joints":[3,4,5]}], "meshes":[{"primitives":[]}])"));
  EXPECT_EQ(NamesOf(source.skeleton.joints),
            (Names{"Head_3", "Head", "Head_2", "node3_2", "node3", "左 \"a\"/b"}));
}

TEST(GltfSkeleton, ReadsTheRestPoseAndNormalisesItsRotation) {
  const Transform rest =
      Imported(Joint(R"("translation":[1,2,3],"rotation":[0,3,0,4],"scale":[-1,0,0.01])"))
          .skeleton.joints[0]
          .rest;
  EXPECT_TRUE(rest == (Transform{{1, 2, 3}, {0, 0.6f, 0, 0.8f}, {-1, 0, 0.01f}}));
}

TEST(GltfSkeleton, AMatrixBecomesATransformThatMovesPointsAlike) {
  const auto moved = [](const std::string& axes) {
    const RawSource source = Imported(Joint(R"("matrix":[)" + axes + ", 1,2,3,1]"));
    return TransformPoint(source.skeleton.joints[0].rest, {0.1f, 0.2f, 0.3f});
  };
  EXPECT_TRUE(Near(moved("2,0,0,0, 0,0,-3,0, 0,4,0,0"), {1.2f, 3.2f, 2.4f}));
  EXPECT_TRUE(Near(moved("0,1,0,0, 1,0,0,0, 0,0,1,0"), {1.2f, 2.1f, 3.3f}));  // A mirror.
  EXPECT_TRUE(Near(moved("0,1,0,0, 0,0,0,0, 0,0,0,0"), {1, 2.1f, 3}));
}

TEST(GltfSkeleton, RefusesWhatNoTransformCanHold) {
  EXPECT_TRUE(Refused(Joint(R"("matrix":[1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1])"),
                      "nodes[0].matrix: it has shear"));
  EXPECT_TRUE(
      Warned(Joint(R"("matrix":[1,0,0,0, 0.001,1,0,0, 0,0,1,0, 0,0,0,1])"), "little shear"));
  EXPECT_TRUE(Refused(Joint(R"("matrix":[1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1])"), "its last row"));
  EXPECT_TRUE(Refused(Joint(R"("rotation":[0,0,0,0])"), "nodes[0].rotation: it is all zeros"));
}

TEST(GltfSkeleton, RefusesAHierarchyThatIsNoTree) {
  EXPECT_TRUE(Refused(Gltf().Import(R"("nodes":[{}, {"children":[0,1]}])"),
                      "nodes[1]: the node is its own ancestor"));
  EXPECT_TRUE(Refused(Gltf().Import(R"("nodes":[{"children":[1]}, {"children":[0]}])"), "a cycle"));
  EXPECT_TRUE(Refused(Gltf().Import(R"("nodes":[{"children":[2]}, {"children":[2]}, {}])"),
                      "nodes[1].children[0]: node 2 is already a child of node 0"));
}

TEST(GltfSkeleton, TakesAChainAsDeepAsTheLimitAndNoDeeper) {
  const auto chain = [](int joints) {
    std::string nodes = "{}";
    for (int i = 1; i < joints; ++i) nodes += R"(,{"children":[)" + std::to_string(i - 1) + "]}";
    return Gltf().Import(R"("skins":[{"joints":[0]}],"nodes":[)" + nodes + "]");
  };
  EXPECT_EQ(Imported(chain(65'535)).skeleton.joints.back().parent, 65'533);
  EXPECT_TRUE(Refused(chain(65'536), "more joints than the limit of 65535"));
}

TEST(GltfAnimation, KeepsKeysAsWritten) {
  const Gltf keys = Gltf().Add(1, {0.137f, 600}).Add(4, {0, 0, 0, 1, 0, 0, 0, -2});
  const RawTrack track = TrackOf(Play(keys, Clip("rotation", "STEP")));
  EXPECT_EQ(track.channel, "a");
  EXPECT_EQ(track.property, Property::kRotation);
  EXPECT_EQ(track.interpolation, Interpolation::kStep);
  EXPECT_EQ(track.times, (std::vector<double>{0.137f, 600}));
  EXPECT_EQ(track.values, (Floats{0, 0, 0, 1, 0, 0, 0, -2}));

  const RawTrack cubic = TrackOf(
      Play(Gltf().Add(1, {2}).Add(3, {1, 2, 3, 4, 5, 6, 7, 8, 9}), Clip("scale", "CUBICSPLINE")));
  EXPECT_EQ(cubic.interpolation, Interpolation::kCubic);
  EXPECT_EQ(cubic.values, (Floats{1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST(GltfAnimation, ReadsNormalisedIntegers) {
  const auto read = [](const std::string& type, const std::string& bytes) {
    const Gltf gltf = Gltf().Add(1, {0}).View(bytes).Accessor(
        R"("bufferView":1,"count":1,"type":"VEC4","normalized":true,"componentType":)" + type);
    return TrackOf(Play(gltf, Clip("rotation"))).values;
  };
  EXPECT_TRUE(Near(read("5120", Bytes<int8_t>({-128, -127, 0, 127})), {-1, -1, 0, 1}));
  EXPECT_TRUE(Near(read("5121", Bytes<uint8_t>({0, 51, 204, 255})), {0, 0.2f, 0.8f, 1}));
  EXPECT_TRUE(Near(read("5122", Bytes<int16_t>({-32768, -4681, 0, 32767})), {-1, -1 / 7.f, 0, 1}));
  EXPECT_TRUE(Near(read("5123", Bytes<uint16_t>({0, 13107, 0, 65535})), {0, 0.2f, 0, 1}));
}

TEST(GltfAnimation, ReadsStridedAndSparseAccessors) {
  const auto play = [](const std::string& base, uint8_t place) {
    return Play(Gltf()
                    .Add(1, {0, 1})
                    .View(Bytes<float>({-1, 1, 2, 3, -1, 4, 5, 6}), R"("byteStride":16)")
                    .View(Bytes({place}) + Bytes<float>({7, 8, 9}))
                    .Accessor(base + R"("count":2,"type":"VEC3","componentType":5126,"sparse":{
                        "count":1,"indices":{"bufferView":2,"componentType":5121},
                        "values":{"bufferView":2,"byteOffset":1}})"),
                Clip("translation"));
  };
  EXPECT_EQ(TrackOf(play(R"("bufferView":1,"byteOffset":4,)", 0)).values,
            (Floats{7, 8, 9, 4, 5, 6}));
  EXPECT_EQ(TrackOf(play("", 1)).values, (Floats{0, 0, 0, 7, 8, 9}));
  EXPECT_TRUE(Refused(play("", 2), "accessors[1].sparse.indices: it replaces element 2"));
}

TEST(GltfAnimation, GivesEachMorphTargetAChannelAndATrack) {
  const RawSource source =
      Imported(Gltf().Add(1, {0, 1}).Add(1, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}).Import(R"(
      "nodes":[{"name":"Face","mesh":0}, {"name":"Twin","mesh":0,"weights":[1,0]}],
      "meshes":[{"primitives":[{"targets":[{},{}]}], "weights":[0.25,0.5],
                 "extras":{"targetNames":["smile"]}}],
      "animations":[)" + Clip("weights", "CUBICSPLINE") + "]"));
  const std::vector<RawChannel>& channels = source.skeleton.extra_channels;
  ASSERT_EQ(NamesOf(channels), (Names{"Face/smile", "Face/1", "Twin/smile", "Twin/1"}));
  EXPECT_EQ(channels[0].type, ChannelType::kWeight);
  EXPECT_EQ(channels[1].rest_value, 0.5f);
  EXPECT_EQ(channels[2].rest_value, 1);

  const std::vector<RawTrack>& tracks = source.animations[0].tracks;
  ASSERT_EQ(tracks.size(), 2u);
  EXPECT_EQ(tracks[1].channel, "Face/1");
  EXPECT_EQ(tracks[0].values, (Floats{1, 3, 5, 7, 9, 11}));
  EXPECT_EQ(tracks[1].values, (Floats{2, 4, 6, 8, 10, 12}));
}

TEST(GltfAnimation, NamesClipsSoThatEachHasAPath) {
  std::string clips = Clip("scale") + R"(,{"name":"Walk","channels":[]})";
  for (const std::string name :
       {"Walk", "Walk", "Walk_2", "a/b", "a_b", "skeleton", "", "歩く", ".."}) {
    clips += "," + With(Clip("scale"), "{", R"({"name":")" + name + "\",");
  }
  const Outcome outcome = Play(Gltf().Add(1, {0}).Add(3, {1, 1, 1}), clips);
  EXPECT_TRUE(Warned(outcome, "animations[1]: clips that move no node are left out"));
  EXPECT_EQ(NamesOf(Imported(outcome).animations),
            (Names{"clip0", "Walk", "Walk_3", "Walk_2", "a_b", "a_b_2", "skeleton_2", "clip8",
                   "歩く", ".._2"}));
}

TEST(GltfAnimation, WarnsOfChannelsThatItLeavesOut) {
  const Gltf keys = Gltf().Add(1, {0}).Add(3, {1, 1, 1}).Add(3, {2, 2, 2});
  EXPECT_TRUE(Warned(Play(keys, Clip("pointer")), "channels with the path 'pointer'"));
  EXPECT_TRUE(Warned(Play(keys, Clip("weights")), "a node with no morph targets"));

  const Outcome twice = Play(keys, R"({"samplers":[{"input":0,"output":1},{"input":0,"output":2}],
      "channels":[{"sampler":0,"target":{"node":0,"path":"scale"}},
                  {"sampler":1,"target":{"node":0,"path":"scale"}},
                  {"sampler":0,"target":{"path":"scale"}}]})");
  EXPECT_TRUE(Warned(twice, "channels[1]: where a clip has several channels for one target"));
  EXPECT_EQ(TrackOf(twice).values, (Floats{2, 2, 2}));
}

TEST(GltfAnimation, RefusesBadKeysWithTheirSampler) {
  const auto at = [](float first, float second) {
    return Play(Gltf().Add(1, {first, second}).Add(3, {0, 0, 0, 0, 0, 0}), Clip("translation"));
  };
  EXPECT_EQ(TrackOf(at(1, 1)).times.size(), 2u);
  EXPECT_TRUE(Refused(at(2, 1), "animations[0].samplers[0]: key 1 is at 1 s, earlier than"));
  EXPECT_TRUE(Refused(at(-1, 1), "samplers[0]: key 0 is at -1 s"));
  EXPECT_TRUE(Refused(at(0, std::numeric_limits<float>::quiet_NaN()),
                      "samplers[0].input: element 1 of accessors[0] is NaN"));

  const Gltf zero = Gltf().Add(1, {0}).Add(4, {0, 0, 0, 0});
  EXPECT_TRUE(Refused(Play(zero, Clip("rotation")), "samplers[0]: key 0 is all zeros"));
  EXPECT_TRUE(Refused(Play(zero, Clip("rotation", "CUBICSPLINE")),
                      "has 1 elements, but its 1 keys need 3"));
  EXPECT_TRUE(Refused(Play(zero, Clip("rotation", "BEZIER")), "interpolation: 'BEZIER' is not"));
}

}  // namespace
}  // namespace sinew::packer::testing
