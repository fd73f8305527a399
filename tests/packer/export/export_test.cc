#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "sinew/packer/support/files.h"
#include "sinew/tests/packer/cli/tool_testing.h"
#include "sinew/tests/packer/export/gltf_poser.h"
#include "sinew/tests/support/little_endian.h"
#include "sinew/tests/support/test_data.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

using std::to_string;

// One red pixel.
constexpr char kPng[] =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGM4IScHAAK2AQU0pnWqAAAAAElFTkSuQmCC";
constexpr char kWebp[] = "UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQjyLXo/+BiOh/AAA=";

double Distance(const exact::Vector& a, const exact::Vector& b) {
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

// Puts an argument in place of each `$`.
std::string Fill(std::string text, const Words& arguments) {
  size_t place = 0;
  for (const std::string& argument : arguments) {
    place = text.find('$', place);
    text.replace(place, 1, argument);
    place += argument.size();
  }
  return text;
}

std::string Joined(const Words& items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : ", ").append(item);
  return text;
}

// The arrays of a made-up source.
class Arrays {
 public:
  // Gives the accessor's index.
  std::string Add(const std::string& type, const Numbers& numbers, bool integers = false) {
    const size_t start = bytes_.size();
    for (const double number : numbers) {
      bytes_ +=
          integers ? LittleEndian(static_cast<uint32_t>(number), 2) : LittleEndianFloat(number);
    }
    const size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : std::stoul(type.substr(3));
    views_.push_back(Fill(R"({"buffer": 0, "byteOffset": $, "byteLength": $})",
                          {to_string(start), to_string(bytes_.size() - start)}));
    accessors_.push_back(Fill(R"({"bufferView": $, "componentType": $, "type": "$", "count": $})",
                              {to_string(accessors_.size()), integers ? "5123" : "5126", type,
                               to_string(numbers.size() / width)}));
    return to_string(accessors_.size() - 1);
  }

  std::string Write(const ScratchFolder& folder, const std::string& stem,
                    const std::string& members) const {
    folder.Write(stem + ".bin", bytes_);
    return folder.Write(stem + ".gltf",
                        Fill(R"({"asset": {"version": "2.0"}, "bufferViews": [$], "accessors": [$],
                                 "buffers": [{"uri": "$.bin", "byteLength": $}], $})",
                             {Joined(views_), Joined(accessors_), packer::NameOf(stem),
                              to_string(bytes_.size()), members}));
  }

 private:
  std::string bytes_;
  Words views_, accessors_;
};

// A source that is as untidy as can be imported. It has several roots, uneven and negative scales,
// weights that repeat joints and add up to anything, and normals of any length. Nodes 0 and 1 are
// joints that draw a mesh, of which one part is skinned and one is not. Joint 2 has a rigid mesh,
// and so have two nodes that are no joints.
class RandomSource {
 public:
  explicit RandomSource(uint32_t seed) : random_(seed), joint_count_(3 + Below(12)) {}

  std::string Write(const ScratchFolder& folder) {
    Words joints, samplers, channels;
    Numbers binds;
    const auto key = [&](size_t node, const char* path, const char* type, size_t width) {
      channels.push_back(Fill(R"({"sampler": $, "target": {"node": $, "path": "$"}})",
                              {to_string(samplers.size()), to_string(node), path}));
      const std::string times = arrays_.Add("SCALAR", {0, Between(0.2, 0.8), 1});
      samplers.push_back(
          Fill(R"({"input": $, "output": $, "interpolation": "$"})",
               {times, arrays_.Add(type, Several(3 * width)), Below(4) == 0 ? "STEP" : "LINEAR"}));
    };
    for (size_t joint = 0; joint < joint_count_; ++joint) {
      joints.push_back(to_string(joint));
      for (const double last : {0, 0, 0, 1}) {
        binds.insert(binds.end(), {Between(-1, 1), Between(-1, 1), Between(-1, 1), last});
      }
      if (Below(2) == 0) key(joint, "rotation", "VEC4", 4);
      if (Below(3) == 0) key(joint, "translation", "VEC3", 3);
    }
    key(0, "weights", "SCALAR", 2);
    key(2, "weights", "SCALAR", 2);
    const Words members = {Nodes(),          Part(1 + Below(3)), Part(0),
                           Part(0),          Joined(joints),     arrays_.Add("MAT4", binds),
                           Joined(samplers), Joined(channels)};
    return arrays_.Write(folder, "random",
                         Fill(R"("nodes": [$],
        "meshes": [{"primitives": [$, $], "weights": [0.25, 1]}, {"primitives": [$]}],
        "skins": [{"joints": [$], "inverseBindMatrices": $}],
        "animations": [{"samplers": [$], "channels": [$]}])",
                              members));
  }

 private:
  size_t Below(size_t limit) { return random_() % limit; }
  double Between(double low, double high) {
    return low + (high - low) * static_cast<double>(Below(1001)) / 1000;
  }
  Numbers Several(size_t count, double low = -1, double high = 1) {
    Numbers numbers(count);
    for (double& number : numbers) number = Between(low, high);
    return numbers;
  }
  std::string Text(size_t count, double low = -1, double high = 1) {
    Words words(count);
    for (std::string& word : words) word = to_string(Between(low, high));
    return Joined(words);
  }

  std::string Nodes() {
    Words nodes(joint_count_ + 2);
    std::vector<Words> children(nodes.size());
    for (size_t node = 1; node < nodes.size(); ++node) {
      const size_t parent = node < joint_count_ ? Below(node) : node - 1;
      if (Below(5) != 0) children[parent].push_back(to_string(node));
    }
    for (size_t node = 0; node < nodes.size(); ++node) {
      const bool is_rigid = node == 2 || node >= joint_count_;
      const char* mesh = node < 2 ? R"("mesh": 0, "skin": 0,)" : is_rigid ? R"("mesh": 1,)" : "";
      nodes[node] =
          Fill(R"({$ "translation": [$], "rotation": [$], "scale": [$$], "children": [$]})",
               {mesh, Text(3), Text(4), Below(4) == 0 ? "-" : "", Text(3, 0.8, 1.2),
                Joined(children[node])});
    }
    return Joined(nodes);
  }

  std::string Part(size_t sets) {
    constexpr size_t kVertices = 9;
    const auto vectors = [&](size_t first_zeros = 0) {
      Numbers numbers = Several(3 * kVertices);
      std::fill_n(numbers.begin(), 3 * first_zeros, 0);
      return arrays_.Add("VEC3", numbers);
    };
    Words attributes = {Fill(R"("POSITION": $, "NORMAL": $, "TANGENT": $)",
                             {vectors(), vectors(1), arrays_.Add("VEC4", Several(4 * kVertices))})};
    for (size_t set = 0; set < sets; ++set) {
      Numbers joints(4 * kVertices), weights = Several(joints.size(), 0.01, 1);
      for (double& joint : joints) joint = static_cast<double>(Below(joint_count_));
      for (size_t i = 1; i < weights.size(); i += 6) weights[i] = 0;
      attributes.push_back(Fill(R"("JOINTS_$": $, "WEIGHTS_$": $)",
                                {to_string(set), arrays_.Add("VEC4", joints, true), to_string(set),
                                 arrays_.Add("VEC4", weights)}));
    }
    return Fill(R"({"attributes": {$},
                    "targets": [{"POSITION": $, "NORMAL": $, "TANGENT": $}, {"POSITION": $}]})",
                {Joined(attributes), vectors(Below(5)), vectors(2), vectors(6),
                 vectors(Below(2) * kVertices)});
  }

  std::mt19937 random_;
  size_t joint_count_;
  Arrays arrays_;
};

class ExportTest : public ToolTest {
 protected:
  // With SINEW_KEEP_EXPORTS set, that folder gets a copy, for the Khronos validator.
  GltfPoser Export(const std::string& character) {
    report_ = Json({"export", "out", "--character", character, "-o", "back.glb"});
    if (const char* folder = std::getenv("SINEW_KEEP_EXPORTS")) {
      const char* test = ::testing::UnitTest::GetInstance()->current_test_info()->name();
      const Words parts = {folder, test, to_string(++export_count_), packer::FolderOf(character)};
      std::ofstream(Fill("$/$.$.$.glb", parts), std::ios::binary)
          << ReadWholeFile(Path("back.glb"));
    }
    return GltfPoser(Path("back.glb"));
  }

  // The project "game" has arm.bvh, these assets, and a character "body" on the arm's skeleton.
  GltfPoser ExportArm(const std::string& assets, const std::string& body = "") {
    Write("game/arm.bvh", ArmBvh());
    Write("game/sinew.json", Fill(R"({"import": {"precision": 0.001}, "assets": {$
        "body": {$ "type": "character", "skeleton": "arm/skeleton"}}})",
                                  {assets, body}));
    Json({"pack", "game", "-o", "out"});
    return Export("body");
  }

  // Compares every vertex, at a few keys of a few clips. The packer's bounds are 0.001 mm at 3 cm
  // from a joint, which is 1 part in 30,000, and 0.001 in each morph weight.
  void ExpectSameVertices(const std::string& file, double morph_error) {
    SCOPED_TRACE(file);
    const std::string name = packer::NameOf(file);
    Json({"pack", file, "-o", "out", "--precision", "0.001", "--no-cache"});
    GltfPoser source(file), back = Export(name.substr(0, name.rfind('.')) + "/character");
    const auto expect_same_at = [&](double time) {
      const Points wanted = source.Vertices(source.MeshNodes(false), time);
      const Points found = back.Vertices(back.MeshNodes(true), time);
      ASSERT_FALSE(wanted.empty());
      ASSERT_EQ(found.size(), wanted.size());
      double size = 0, error = 0;
      for (size_t i = 0; i < wanted.size(); ++i) {
        size = std::max(size, Distance(wanted[i], wanted[0]));
        error = Worst(error, Distance(found[i], wanted[i]));
      }
      EXPECT_LE(error, 1e-4 * size + morph_error) << "at " << time << " s";
    };
    expect_same_at(0);

    const Words clips = source.Names("animations");
    ASSERT_EQ(back.All("animations").size(), clips.size());
    for (size_t clip = 0; clip < clips.size(); clip += clips.size() / 25 * 8 + 1) {
      SCOPED_TRACE(clips[clip]);
      source.Play(clip);
      back.Play(clips[clip].empty() ? "clip" + to_string(clip) : clips[clip]);
      const Numbers keys = source.KeyTimes();
      EXPECT_EQ(back.KeyTimes().back(), keys.back());
      for (size_t key = 0; key < keys.size(); key += keys.size() / 4 + 1) {
        expect_same_at(keys[key]);
        const double gap = key > 0 ? keys[key] - keys[key - 1] : 0;
        if (gap > 0.05) expect_same_at(keys[key] - 0.4 * gap);  // Not between baked frames.
      }
    }
  }

  JsonValue report_;
  int export_count_ = 0;
};

void FindGltfFiles(const std::string& folder, Words& files) {  // NOLINT(misc-no-recursion)
  std::vector<packer::FolderEntry> entries;
  ASSERT_FALSE(packer::ListFolder(folder, &entries));
  for (const auto& [name, is_folder] : entries) {
    const std::string path = packer::JoinPath(folder, name);
    if (is_folder) FindGltfFiles(path, files);
    if (name.ends_with(".gltf") || name.ends_with(".glb")) files.push_back(path);
  }
}

TEST_F(ExportTest, RealFilesKeepTheirPosedVertices) {
  Words files;
  for (const char* name : {"gltf", "kaykit", "quaternius"}) {
    if (const auto folder = TestDataPath(name)) FindGltfFiles(packer::RealPath(*folder), files);
  }
  if (files.empty()) GTEST_SKIP() << "no real data";
  for (const std::string& file : files) {
    // Both of those have two targets, which move a vertex by up to 2 m.
    ExpectSameVertices(packer::RealPath(file), file.find("Morph") != std::string::npos ? 4e-3 : 0);
  }
}

TEST_F(ExportTest, RandomSourcesKeepTheirPosedVertices) {
  for (uint32_t seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    ExpectSameVertices(RandomSource(seed).Write(*this), 0.01);
  }
}

TEST_F(ExportTest, KeepsMoreThanFourWeights) {
  Arrays arrays;
  const auto thrice = [&](const Numbers& four, bool integers) {
    Numbers numbers;
    for (int i = 0; i < 3; ++i) numbers.insert(numbers.end(), four.begin(), four.end());
    return arrays.Add("VEC4", numbers, integers);
  };
  const Words accessors = {arrays.Add("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}),
                           thrice({0, 1, 2, 3}, true), thrice({1, 2, 3, 4}, false),
                           thrice({4, 5, 5, 5}, true), thrice({6, 0, 0, 0}, false)};
  ExpectSameVertices(arrays.Write(*this, "five",
                                  Fill(R"(
      "nodes": [{"children": [1, 2, 3, 4, 5]}, {}, {}, {}, {"translation": [0, 0, 8]}, {},
                {"mesh": 0, "skin": 0}], "skins": [{"joints": [0, 1, 2, 3, 4, 5]}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": $,
          "JOINTS_0": $, "WEIGHTS_0": $, "JOINTS_1": $, "WEIGHTS_1": $}}]}])",
                                       accessors)),
                     0);

  const GltfPoser back(Path("back.glb"));
  const JsonValue& attributes = back.All("meshes").at(0)["primitives"].children.at(0)["attributes"];
  EXPECT_EQ(back.Read(attributes["WEIGHTS_1"]),
            (Numbers{1 / 16., 0, 0, 0, 1 / 16., 0, 0, 0, 1 / 16., 0, 0, 0}));
  EXPECT_EQ(back.Vertices(back.MeshNodes(true), 0).at(1), (exact::Vector{1, 0, 3, 1}));
}

TEST_F(ExportTest, ARigidMeshNeedsASkinOnlyForShear) {
  Arrays arrays;
  arrays.Add("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
  arrays.Add("VEC4", Numbers(12), true);
  arrays.Add("VEC4", Numbers(12));
  arrays.Add("MAT4", {0, 2, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1});
  arrays.Add("MAT4", {1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
  // With no weight, a mesh follows its skin's first joint.
  const std::string file = arrays.Write(*this, "props", R"(
      "nodes": [{"name": "hand"}, {"mesh": 0, "skin": 0}, {"mesh": 0, "skin": 1}],
      "skins": [{"joints": [0], "inverseBindMatrices": 3}, {"joints": [0], "inverseBindMatrices": 4}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}])");
  Json({"pack", file, "-o", "out"});
  const GltfPoser back = Export("props/character");
  EXPECT_EQ(back.All("skins").size(), 1u);
  const Points wanted = {{5, 0, 0}, {5, 2, 0}, {4, 0, 0}, {0, 0, 0}, {1, 0, 0}, {1, 1, 0}};
  const Points found = back.Vertices(back.MeshNodes(true), 0);
  for (size_t i = 0; i < wanted.size(); ++i) EXPECT_LT(Distance(found.at(i), wanted[i]), 1e-6);
}

TEST_F(ExportTest, KeepsTheTrianglesOfALargeMeshAndLeavesOutAnEmptyOne) {
  constexpr size_t kVertices = 65'538;
  Numbers positions(3 * kVertices), corners(kVertices);
  for (size_t i = 0; i < kVertices; ++i) positions[3 * i] = corners[i] = static_cast<double>(i);
  Arrays arrays;
  arrays.Add("VEC3", positions);
  arrays.Add("VEC3", {0, 0, 0, 1, 0, 0});
  const std::string file = arrays.Write(*this, "large", R"("nodes": [{"mesh": 0}, {"mesh": 1}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]},
                 {"primitives": [{"attributes": {"POSITION": 1}}]}])");
  Json({"pack", file, "-o", "out"});
  const GltfPoser back = Export("large/character");
  ASSERT_EQ(back.All("meshes").size(), 1u);
  EXPECT_TRUE(back.Read(back.All("meshes")[0]["primitives"].children.at(0)["indices"]) == corners);
}

TEST_F(ExportTest, KeysAreThePackedFramesAndHoldWhatTheRuntimePlays) {
  Write("game/arm.bvh", ArmBvh());
  Write("game/sinew.json", R"({"import": {"precision": 20},
      "assets": {"body": {"type": "character", "skeleton": "arm/skeleton"}}})");
  Json({"pack", "game", "-o", "out"});
  ASSERT_GT(HandErrorMm("arm/clip"), 1);
  GltfPoser back = Export("body");
  back.Play("clip");
  const Numbers times = back.KeyTimes();
  ASSERT_EQ(times.size(), size_t{kKeys});
  std::string list = "0";
  for (size_t key = 1; key < times.size(); ++key) list.append(",").append(to_string(times[key]));
  const JsonValue played = Json({"sample", "out", "--animation", "arm/clip", "--time", list});
  for (size_t key = 0; key < times.size(); ++key) {
    EXPECT_EQ(times[key], static_cast<double>(key) / 32);
    const auto& hand = played["frames"].children.at(key)["model"].children.at(2).children;
    EXPECT_LT(Distance(back.Position("hand", times[key]),
                       {hand.at(12).number, hand.at(13).number, hand.at(14).number}),
              1e-6);
  }
}

TEST_F(ExportTest, JointScalesHoldAtRestAndInClips) {
  GltfPoser back = ExportArm("", R"("joint_scales": {"elbow": [2, 1, 1]},)");
  EXPECT_EQ(back.Names("nodes"), (Words{"shoulder", "elbow", "hand"}));
  EXPECT_LT(Distance(back.Position("hand", 0), {0.8, 0, 0}), 1e-6);
  back.Play("clip");
  const double elbow = 80 * std::numbers::pi / 180;
  EXPECT_LT(Distance(back.Position("hand", 0), {0.3 + std::cos(elbow) / 2, std::sin(elbow) / 2, 0}),
            1e-5);
}

TEST_F(ExportTest, StepsStaySteps) {
  Arrays arrays;
  arrays.Add("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
  arrays.Add("SCALAR", {0, 0.37, 600.1});
  const std::string file = arrays.Write(*this, "jumps", R"(
      "nodes": [{"name": "jumper", "mesh": 0}, {"name": "slider"}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "animations": [
        {"name": "blocked", "samplers": [{"input": 1, "output": 0, "interpolation": "STEP"}],
         "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]},
        {"name": "mixed", "samplers": [{"input": 1, "output": 0, "interpolation": "STEP"},
                                       {"input": 1, "output": 0}],
         "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}},
                      {"sampler": 1, "target": {"node": 1, "path": "translation"}}]}])");
  Json({"pack", file, "-o", "out"});
  GltfPoser back = Export("jumps/character");
  for (const char* clip : {"mixed", "blocked"}) {
    back.Play(clip);
    EXPECT_LT(Distance(back.Position("jumper", std::nextafter(0.37f, 0.f)), {0, 0, 0}), 1e-4);
    EXPECT_LT(Distance(back.Position("jumper", 0.37f), {1, 0, 0}), 1e-4);
    EXPECT_LT(Distance(back.Position("jumper", std::nextafter(600.1f, 0.f)), {1, 0, 0}), 1e-4);
    EXPECT_LT(Distance(back.Position("jumper", 600.1f), {0, 1, 0}), 1e-4);
  }
  EXPECT_EQ(back.KeyTimes(), (Numbers{0, 0.37f, 600.1f}));
  const JsonValue& blocked = back.All("animations").at(0);
  EXPECT_EQ(blocked["samplers"].children.at(0)["interpolation"].string, "STEP");
  // It also holds still what only the other clip moves.
  EXPECT_EQ(blocked["channels"].children.size(), 2u);
  back.Play("mixed");
  EXPECT_LT(Distance(back.Position("slider", 0.185), {0.5, 0, 0}), 1e-4);
}

TEST_F(ExportTest, RootMotionMovesAnActorAboveTheSkeleton) {
  GltfPoser back = ExportArm(R"(
      "go": {"type": "animation", "clip": "arm/clip", "loop": true,
             "root_motion": {"velocity": [0, 0, 1.5]}},
      "spin": {"type": "animation", "clip": "arm/clip", "root_motion": {"turn_rate": 400}},)");
  back.Play("go");
  for (const double time : {0.0, 0.7, 2.0}) {
    EXPECT_LT(Distance(back.Position("shoulder", time), {0, 0, 1.5 * time}), 1e-5);
  }
  back.Play("spin");
  for (const double time : {0.1, 0.7, 1.3, 2.0}) {
    const double yaw = 400 * time * std::numbers::pi / 180;
    EXPECT_LT(Distance(back.Model(back.IndexOf("nodes", "actor"), time)[2],
                       {std::sin(yaw), 0, std::cos(yaw)}),
              1e-4);
  }
  back.Play("clip");
  EXPECT_EQ(Distance(back.Position("shoulder", 1), {}), 0);
}

TEST_F(ExportTest, ExtractedRootMotionTravelsAsTheSourceDid) {
  Write("game/hop.bvh", R"(HIERARCHY
      ROOT hips { OFFSET 0 0 0 CHANNELS 4 Xposition Yposition Zposition Yrotation
        JOINT nose { OFFSET 0 0 50 CHANNELS 0 } }
      MOTION
      Frames: 3
      Frame Time: 0.5
      0 100 0 0
      0 120 100 90
      200 100 100 180
)");
  Write("game/sinew.json", R"({"import": {"precision": 0.001}, "assets": {
      "hop": {"root_motion": {"joint": "hips", "yaw": true}},
      "body": {"type": "character", "skeleton": "hop/skeleton"}}})");
  Json({"pack", "game", "-o", "out"});
  GltfPoser back = Export("body");
  back.Play("clip");
  EXPECT_LT(Distance(back.Position("nose", 0.5), {0.5, 1.2, 1}), 1e-5);
  EXPECT_LT(Distance(back.Position("nose", 1), {2, 1, 0.5}), 1e-5);
  EXPECT_LT(Distance(back.Position("actor", 1), {2, 0, 1}), 1e-5);
}

TEST_F(ExportTest, AnAdditiveClipIsAddedToTheRestPose) {
  GltfPoser back = ExportArm(R"("flinch": {"type": "animation", "clip": "arm/clip",
                                           "additive": {}},)");
  back.Play("flinch (additive)");
  EXPECT_LT(Distance(back.Position("hand", 0), {0.55, 0, 0}), 1e-5);
  // By key 2 the shoulder has gone from 0 to 6 degrees, and the elbow from 80 to 82.
  const double upper = 6 * std::numbers::pi / 180, lower = 8 * std::numbers::pi / 180;
  EXPECT_LT(
      Distance(back.Position("hand", 2 / 32.), {0.3 * std::cos(upper) + 0.25 * std::cos(lower),
                                                0.3 * std::sin(upper) + 0.25 * std::sin(lower), 0}),
      1e-5);
}

TEST_F(ExportTest, HasEachClipThatFitsOnceFromEveryPartition) {
  WriteSword("game/sword");
  WriteSword("game/cave/axe");
  Write("game/arm.bvh", ArmBvh());
  Write("game/sinew.json", R"({
      "partitions": {"base": {}, "cave": {"parent": "base"}, "town": {"parent": "base"},
                     "sea": {"parent": "base"}},
      "assets": {"cave/axe": {"partition": "cave"},
                 "near": {"type": "animation", "clip": "sword/near", "partition": "free"},
                 "bats": {"type": "group", "members": ["near"], "partition": "cave"},
                 "cats": {"type": "group", "members": ["near"], "partition": "town"}}})");
  Json({"pack", "game", "-o", "out"});
  EXPECT_EQ(Export("/sword/character").Names("animations"),
            (Words{"far", "sword/near", "cave/axe/far", "cave/axe/near", "near"}));
  EXPECT_EQ(At(At(report_, "clips").children.at(0), "name").string, "far");
  EXPECT_EQ(At(At(report_, "clips").children.at(0), "path").string, "sword/far");
  EXPECT_EQ(At(report_, "bytes").number, ReadWholeFile(Path("back.glb")).size());
}

TEST_F(ExportTest, NamesMorphTargetsAndGivesOtherChannelsANode) {
  WriteSword("game/sword");
  Write("game/sinew.json",
        R"({"assets": {"hilt": {"type": "character", "skeleton": "sword/skeleton"}}})");
  Json({"pack", "game", "-o", "out"});
  const GltfPoser sword = Export("sword/character");
  EXPECT_EQ(sword.Names("nodes"), Words{"blade"});
  EXPECT_EQ(StringsOf(sword.All("meshes").at(0)["extras"]["targetNames"]), Words{"bent"});

  GltfPoser hilt = Export("hilt");
  hilt.Play("near");
  EXPECT_NEAR(hilt.Position("blade/bent", 3 / 32.)[0], 0.5 + 0.5 * std::sin(9), 0.001);
}

TEST_F(ExportTest, KeepsUserChannelsAndEvents) {
  GltfPoser back = ExportArm(R"("arm/clip": {"loop": true,
      "events": [{"name": "say \"hi\"", "time": 0.5, "duration": 0.25}],
      "user_channels": {
        "grip": {"keys": [{"time": 0, "value": 9}, {"time": 0, "value": 0}, {"time": 1, "value": 2},
                          {"time": 1, "value": 5}]},
        "tint": {"interpolation": "step",
                 "keys": [{"time": 0, "value": [1, 2, 3, 4]}, {"time": 1, "value": [5, 6, 7, 8]}]},
        "aim": {"quaternion": true, "keys": [{"time": 0, "value": [0, 1, 0, 0]}]}}},)");
  back.Play("clip");
  EXPECT_NEAR(back.Position("user/grip", 0.25)[0], 0.5, 1e-6);
  EXPECT_EQ(back.Position("user/grip", 1)[0], 5);
  EXPECT_EQ(back.Position("user/tint", 0.9), (exact::Vector{1, 2, 3, 1}));
  EXPECT_EQ(back.Position("user/tint/w", 1)[0], 8);
  EXPECT_LT(Distance(back.Model(back.IndexOf("nodes", "user/aim"), 0)[0], {-1, 0, 0}), 1e-9);

  const JsonValue& extras = back.All("animations").at(0)["extras"];
  EXPECT_EQ(extras["path"].string, "arm/clip");
  EXPECT_TRUE(extras["loop"].boolean);
  const JsonValue& event = extras["events"].children.at(0);
  EXPECT_EQ(event["name"].string, "say \"hi\"");
  EXPECT_EQ(event["time"].number, 0.5);
  EXPECT_EQ(event["duration"].number, 0.25);
}

TEST_F(ExportTest, StoresEqualImagesOnceAndWarnsOfThoseItLeavesOut) {
  const auto write = [&](const std::string& stem, const std::string& image) {
    Arrays arrays;
    arrays.Add("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    arrays.Add("VEC2", {0, 0, 1, 0, 0, 0.5});
    Write("game/" + stem + ".img", image);
    arrays.Write(*this, "game/" + stem,
                 Fill(R"("nodes": [{"name": "flag", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0},
                                   {"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"name": "$", "doubleSided": true, "pbrMetallicRoughness":
                       {"baseColorFactor": [0.5, 2, 0, 1], "baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "$.img", "mimeType": "image/png"}])",
                      {stem, stem}));
  };
  write("a", FromBase64(kPng));
  write("b", FromBase64(kPng));
  write("c", FromBase64(kWebp));
  write("d", "no image at all");
  Write("game/sinew.json", R"({"assets": {"flags":
      {"type": "character", "skeleton": "a/skeleton", "meshes": ["*/meshes/flag"]}}})");
  Json({"pack", "game", "-o", "out"});
  const GltfPoser back = Export("flags");
  ASSERT_EQ(back.All("meshes").size(), 4u);
  ASSERT_EQ(back.All("images").size(), 2u);
  EXPECT_EQ(back.Bytes(back.All("images")[0]["bufferView"]), FromBase64(kPng));
  EXPECT_EQ(back.All("images")[1]["mimeType"].string, "image/webp");
  EXPECT_EQ(StringsOf(back["extensionsRequired"]), Words{"EXT_texture_webp"});

  const JsonValue& part = back.All("meshes")[1]["primitives"].children.at(0);
  EXPECT_EQ(back.Read(part["attributes"]["TEXCOORD_0"]), (Numbers{0, 0, 1, 0, 0, 0.5}));
  const JsonValue& material =
      back.All("materials").at(static_cast<size_t>(part["material"].number));
  EXPECT_EQ(material["name"].string, "b");
  EXPECT_TRUE(material["doubleSided"].boolean);
  const JsonValue& colours = material["pbrMetallicRoughness"];
  EXPECT_EQ(At(At(colours, "baseColorTexture"), "index").number, 0);
  EXPECT_EQ(colours["baseColorFactor"].children.at(0).number, 0.5);
  EXPECT_EQ(colours["baseColorFactor"].children.at(1).number, 1);
  EXPECT_TRUE(Contains(Sinew({"export", "out", "--character", "flags", "-o", "back.glb"}).err,
                       "it is not PNG, JPEG or WebP"));
}

TEST_F(ExportTest, IsTheSameFromEitherByteOrderAndPacksAgain) {
  const std::string file = RandomSource(1).Write(*this);
  Json({"pack", file, "-o", "out", "--endian", "big"});
  Export("random/character");
  const std::string first = ReadWholeFile(Path("back.glb"));
  Json({"pack", file, "-o", "out"});
  Export("random/character");
  EXPECT_TRUE(ReadWholeFile(Path("back.glb")) == first);
  EXPECT_TRUE(At(Json({"pack", "back.glb", "-o", "again"}), "warnings").children.empty());
}

TEST_F(ExportTest, SaysWhatIsWrongAndWritesNothing) {
  WriteSword("sword");
  Json({"pack", "sword.gltf", "-o", "out"});
  const std::string source = "glTF from an artist";
  Write("to/source.glb", source);
  Write("to/old.glb", "old");
  Write("folder.glb/file", "");
  const auto fails = [&](int code, const std::string& out, const std::string& character,
                         const std::string& file, const std::string& message) {
    return Fails(code, {"export", out, "--character", character, "-o", file}, message);
  };
  EXPECT_TRUE(fails(1, "gone", "sword/character", "to/old.glb", "there is no such folder"));
  EXPECT_TRUE(fails(1, "to", "sword/character", "to/old.glb", "it is not a packed folder"));
  EXPECT_TRUE(fails(1, "out", "sword", "to/old.glb", "It holds 'sword/character'."));
  Write("arm.bvh", ArmBvh());
  Json({"pack", "arm.bvh", "-o", "bare"});
  EXPECT_TRUE(fails(1, "bare", "arm/character", "to/old.glb", "Define one in sinew.json"));
  EXPECT_TRUE(fails(1, "out", "sword/near", "to/old.glb", "that asset's type is 'animation'"));
  EXPECT_TRUE(fails(1, "out", "sword/character", "no/new.glb", "there is no folder 'no'"));
  EXPECT_TRUE(fails(1, "out", "sword/character", "folder.glb", "it is a folder"));
  EXPECT_TRUE(fails(1, "out", "sword/character", "to/source.glb", "it may be a source"));
  EXPECT_TRUE(fails(2, "out", "sword/character", "to/new.gltf", "a name that ends in .glb"));
  EXPECT_TRUE(Fails(2, {"export", "out", "-o", "to/new.glb"}, "--character"));
  EXPECT_EQ(Files("to"), (decltype(Files("")){{"old.glb", "old"}, {"source.glb", source}}));

  EXPECT_TRUE(
      Contains(Sinew({"export", "out", "--character", "sword/character", "-o", "to/old.glb"}).out,
               "Wrote to/old.glb: 1 joint, 1 mesh, 2 clips, "));
  EXPECT_EQ(Files("to").size(), 2u);
  EXPECT_EQ(GltfPoser(Path("to/old.glb")).Names("animations"), (Words{"far", "near"}));
}

}  // namespace
}  // namespace sinew::testing
