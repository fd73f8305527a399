// Tidying through the tool, and the projects of docs/rigs.md on the real files.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/assets/character.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/math/matrix.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/link/loaded_build.h"
#include "sinew/tests/packer/cli/tool_testing.h"
#include "sinew/tests/support/exact_source.h"
#include "sinew/tests/support/test_data.h"

namespace sinew::testing {
namespace {

Float3 Float3At(const JsonValue& numbers, size_t first) {
  const auto at = [&](size_t i) {
    return static_cast<float>(numbers.children.at(first + i).number);
  };
  return {at(0), at(1), at(2)};
}

Matrix ModelOf(const JsonValue& frame, size_t joint) {
  const JsonValue& numbers = At(frame, "model").children.at(joint);
  return FromColumns(Float3At(numbers, 0), Float3At(numbers, 4), Float3At(numbers, 8),
                     Float3At(numbers, 12));
}

class Project : public ToolTest {
 protected:
  // Gives the warnings.
  std::string Pack() {
    packed_ = Json({"pack", "p", "-o", "out"});
    std::string warnings;
    for (const std::string& warning : StringsOf(At(packed_, "warnings")))
      warnings.append(warning).append("\n");
    return warnings;
  }

  struct Pose {
    Matrix Model(const std::string& joint) const {
      return ModelOf(frame, static_cast<size_t>(std::ranges::find(joints, joint) - joints.begin()));
    }
    Float3 Position(const std::string& joint) const { return Translation(Model(joint)); }

    Words joints;
    JsonValue frame;
  };

  Pose Sample(const std::string& clip, const std::string& skeleton, double time) const {
    const JsonValue sample = Json({"sample", "out", "--animation", clip, "--skeleton", skeleton,
                                   "--time", std::to_string(time)});
    return {StringsOf(At(sample, "joints")), At(sample, "frames").children.at(0)};
  }

  JsonValue packed_;
};

class SmallProject : public Project {
 protected:
  SmallProject() {
    for (const std::string name : {"sinew.json", "rig.bvh", "takes/turn.bvh"}) {
      Write("p/" + name, ReadWholeFile("tests/packer/tidy/project/" + name));
    }
  }

  void Edit(const std::string& from, const std::string& to) const {
    std::string text = ReadWholeFile(Path("p/sinew.json"));
    Write("p/sinew.json", text.replace(text.find(from), from.size(), to));
  }
};

TEST_F(SmallProject, IsTidiedAlikeByBazelAndForDefinitions) {
  EXPECT_EQ(Pack(), "");
  EXPECT_EQ(ReadWholeFile(Path("out/index.sinew")),
            ReadWholeFile("tests/packer/tidy/by_bazel/index.sinew"));
  // The take goes 1 m the way that it faces, then turns left and goes 1 m more. It is doubled.
  const auto head = [&](const char* clip, double time) {
    return Sample(clip, "takes/turn/skeleton", time).Position("head");
  };
  EXPECT_LT(Length(head("takes/turn/go", 0) - Float3{0, 2, 1}), 1e-4);
  EXPECT_LT(Length(head("late", 0) - Float3{0, 2, 3}), 1e-4);
  EXPECT_LT(Length(head("late", 0.1) - Float3{3, 2, 2}), 1e-4);
  EXPECT_EQ(Sample("late", "rig/skeleton", 0).joints, (Words{"hips", "head"}));
}

TEST_F(SmallProject, CompilesAgainOnlyWhatASettingBearsOn) {
  Pack();
  Edit("{", "\n\n{");
  Pack();
  EXPECT_EQ(At(packed_, "compiled").number, 0);
  Edit(R"("resize": 2)", R"("resize": 3)");
  Pack();
  EXPECT_EQ(At(packed_, "cached").number, 2);  // The rig's skeleton and channels.
  EXPECT_NEAR(Sample("late", "takes/turn/skeleton", 0).Position("head").z, 4.5, 1e-4);
}

TEST_F(SmallProject, WarnsOfAPatternThatNoSourceMatchesEvenFromTheCache) {
  Edit(R"(["*IK"])", R"(["*IK", "tail*"], "exclude_meshes": ["hat"])");
  Edit(R"({"clip": "go"})", R"({"clip": "go", "Take*": "x"})");
  const std::string warnings = Pack();
  EXPECT_EQ(At(packed_, "warnings").children.size(), 3u);
  EXPECT_TRUE(Contains(warnings, "sinew.json:2: 'tail*' in 'exclude_joints' matches no joint"));
  EXPECT_TRUE(Contains(warnings, "'hat' in 'exclude_meshes' matches no mesh"));
  EXPECT_TRUE(Contains(warnings, "sinew.json:4: 'Take*' in 'rename_clips' matches no clip"));
  EXPECT_EQ(Pack(), warnings);
}

TEST_F(SmallProject, RefusesASettingForOneClipAndARootThatASourceLacks) {
  Edit(R"("late")", R"("takes/turn/go": {"import": {"resize": 2}}, "late")");
  EXPECT_TRUE(Fails(1, {"pack", "p", "-o", "out"}, "'resize' is for a whole source"));
  Write("p/arm.bvh", ArmBvh());
  EXPECT_TRUE(Fails(1, {"pack", "p", "-o", "out"},
                    "sinew.json:2: error: 'root' for 'arm': there is no joint '*hips'"));
}

TEST_F(SmallProject, SparesAPropButWarnsIfNoSourceHasTheJoint) {
  Write("p/takes/crate.gltf", R"({"asset": {"version": "2.0"},
      "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [{"mesh": 0}]})");
  EXPECT_EQ(Pack(), "");
  Edit(R"("late")",
       R"("takes/crate": {"import": {"root": "lid", "center": {"joint": "base"}}}, "late")");
  const std::string warnings = Pack();
  EXPECT_TRUE(Contains(warnings, "'lid' in 'root' matches no joint"));
  EXPECT_TRUE(Contains(warnings, "'base' in 'center' matches no joint"));
}

class Guide : public Project {
 protected:
  // Makes "p" of the guide's block of JSON and the files. False if they are absent.
  bool Prepare(size_t block, const std::string& folder, const Words& files) {
    const std::optional<std::string> path = TestDataPath(folder);
    if (!path) return false;
    Write("p/sinew.json", JsonBlocksOf("docs/rigs.md").at(block));
    for (const std::string& file : files) Write("p/" + file, ReadWholeFile(*path + ("/" + file)));
    return true;
  }

  packer::RawSource Untidied(const std::string& file, double scale = 1) const {
    packer::Diagnostics diagnostics;
    const std::string bytes = ReadWholeFile(Path("p/" + file));
    auto source = packer::Import({.name = file, .bytes = bytes}, {.scale = scale}, diagnostics);
    EXPECT_TRUE(source.has_value());
    return source ? std::move(*source) : packer::RawSource();
  }

  static Float3 InFile(const packer::RawSource& source, const std::string& clip, double time,
                       const std::string& joint, Float3 point = {}) {
    const auto take = std::ranges::find(source.animations, clip, &packer::RawAnimation::name);
    const exact::Source exact(
        source.skeleton,
        source.animations.at(static_cast<size_t>(take - source.animations.begin())));
    const exact::Affine model = exact.At(SecondsToTicks(time))[exact.IndexOf(joint)];
    const exact::Vector p = exact::Times(model, {exact::Widen(ToFloat4(point, 1))})[0];
    return {static_cast<float>(p[0]), static_cast<float>(p[1]), static_cast<float>(p[2])};
  }

  const Character& Loaded(const std::string& path) {
    TypeRegistry types;
    EXPECT_TRUE(types.Add(CoreTypes()).ok() && types.Add(StandardTypes()).ok());
    packer::Diagnostics diagnostics;
    if (!build_) build_ = packer::LoadedBuild::Open(Path("out"), types, diagnostics);
    return *build_->loader().Find<Character>(HashName(path));
  }

  // The vertices of a mesh's first part.
  static std::vector<Float3> Skinned(const Character& character, int index, const Pose& pose) {
    const Mesh& mesh = character.mesh(index);
    std::vector<uint16_t> joints(mesh.joint_names().size());
    EXPECT_TRUE(BindJoints(character.skeleton(), mesh.joint_names(), joints).ok());
    std::vector<Matrix> palette(joints.size());
    for (size_t i = 0; i < joints.size(); ++i)
      palette[i] = ModelOf(pose.frame, joints[i]) * mesh.inverse_binds()[i];
    const MeshPart part = mesh.part(0);
    const auto influences = static_cast<size_t>(part.influences);
    std::vector<Float3> vertices(part.positions.size());
    for (size_t v = 0; v < vertices.size(); ++v) {
      if (influences == 0) vertices[v] = TransformPoint(palette[0], part.positions[v]);
      for (size_t i = v * influences; i < (v + 1) * influences; ++i) {
        vertices[v] += TransformPoint(palette[part.joints[i]], part.positions[v]) * part.weights[i];
      }
    }
    return vertices;
  }

  Words Animations() const {
    Words paths;
    const JsonValue inspected = Json({"inspect", "out"});
    for (const JsonValue& asset : At(inspected, "assets").children) {
      if (At(asset, "type").string == "animation") paths.push_back(At(asset, "path").string);
    }
    return paths;
  }

  std::unique_ptr<packer::LoadedBuild> build_;
};

TEST_F(Guide, ACharacterInSeparateFilesPlays) {
  if (!Prepare(0, "fbx/pab", {"skeleton.fbx", "arnaud.fbx", "walk.fbx", "run.fbx"})) GTEST_SKIP();
  ASSERT_EQ(Pack(), "");
  EXPECT_EQ(Animations(), (Words{"run/run", "walk/walk"}));
  EXPECT_EQ(
      At(Json({"play", "out", "--scene", "street", "--frames", "3"}), "frames").children.size(),
      3u);

  const std::vector<packer::RawJoint> rig = Untidied("skeleton.fbx").skeleton.joints;
  const Float3 shoulder =
      std::ranges::find(rig, "LeftShoulder", &packer::RawJoint::name)->rest.translation;
  for (const std::string clip : {"walk", "run"}) {
    const Pose pose = Sample(std::string(clip).append("/").append(clip), "skeleton/skeleton", 0.3);
    EXPECT_EQ(pose.joints.size(), 67u);
    const packer::RawSource file = Untidied(clip + ".fbx");
    const auto miss = [&](const char* joint) {
      return pose.Position(joint) - InFile(file, clip, 0.3, joint);
    };
    for (const char* joint : {"Hips", "Bip01HeadNub", "Bip01RToe0Nub"}) {
      EXPECT_LT(Length(miss(joint)), 1e-3) << joint;
    }
    // Each clip's file rests the shoulders elsewhere, and it is the skeleton's rest that counts.
    EXPECT_LT(Length(miss("Bip01LFinger1Nub") - miss("LeftShoulder")), 1e-3);
    EXPECT_LT(Length(pose.Position("LeftShoulder") - TransformPoint(pose.Model("Neck"), shoulder)),
              1e-5);
    // His skin is nowhere farther from a joint than half a thigh and its girth.
    float farthest = 0;
    std::vector<Float3> joints;
    joints.reserve(pose.joints.size());
    for (const std::string& joint : pose.joints) joints.push_back(pose.Position(joint));
    for (const Float3 vertex : Skinned(Loaded("man"), 0, pose)) {
      float nearest = 1e9f;
      for (const Float3 joint : joints) nearest = std::min(nearest, Length(vertex - joint));
      farthest = std::max(farthest, nearest);
    }
    EXPECT_LT(farthest, 0.3);
    EXPECT_GT(farthest, 0.1);
  }
}

TEST_F(Guide, FourCharactersShareTheirClipsAndTradeWeapons) {
  if (!Prepare(1, "kaykit", {"Knight.glb", "Barbarian.glb", "Mage.glb", "Rogue.glb"})) GTEST_SKIP();
  ASSERT_EQ(Pack(), "");
  EXPECT_EQ(Animations(), (Words{"Knight/Chop", "Knight/Idle", "Knight/Slice_Diagonal",
                                 "Knight/Slice_Horizontal", "Knight/Stab", "Knight/Walk"}));
  const JsonValue played =
      Json({"play", "out", "--scene", "camp", "--frames", "1", "--step", "0.5"});
  const auto& actors = At(At(played, "frames").children.at(0), "actors").children;
  ASSERT_EQ(actors.size(), 4u);
  const JsonValue* actor = actors.data();
  const struct {
    std::string character, lender, weapon;
    int meshes;
  } party[] = {{"knight", "Barbarian", "1H_Axe", 9},
               {"barbarian", "Knight", "1H_Sword", 9},
               {"mage", "Mage", "1H_Wand", 9},
               {"rogue", "Rogue", "1H_Crossbow", 8}};
  for (const auto& [name, lender, weapon, meshes] : party) {
    SCOPED_TRACE(name);
    const Character& character = Loaded("party/" + name);
    ASSERT_EQ(character.mesh_count(), meshes);
    EXPECT_EQ(character.skeleton().pose_shape().transform_count, 41 - 18 + 1);  // And the armature.

    // The weapon is where its own file's copy of the clip has it.
    const std::vector<Float3> held = Skinned(character, meshes - 1, {.frame = *actor++});
    const packer::RawSource file = Untidied(lender + ".glb");
    const auto& points =
        std::ranges::find(file.meshes, weapon, &packer::RawMesh::name)->parts[0].positions;
    ASSERT_EQ(held.size(), points.size());
    for (size_t v = 0; v < points.size(); v += 40) {
      EXPECT_LT(Length(held[v] - InFile(file, "1H_Melee_Attack_Chop", 0.5, weapon, points[v])),
                2e-3);
    }
  }
}

TEST_F(Guide, CapturedTakesStartAtTheOriginAndOneLoops) {
  if (!Prepare(2, "cmu", {"08_01.bvh", "09_01.bvh", "05_11.bvh"})) GTEST_SKIP();
  ASSERT_EQ(Pack(), "");
  for (const std::string take : {"08_01", "09_01", "05_11"}) {
    SCOPED_TRACE(take);
    const Pose start = Sample(take + "/clip", take + "/skeleton", 0);
    const packer::RawSource file = Untidied(take + ".bvh", 0.056444);
    EXPECT_LT(std::hypot(start.Position("Hips").x, start.Position("Hips").z), 1e-4);
    for (const char* joint : {"LeftHand", "RightFoot"}) {
      EXPECT_NEAR(start.Position(joint).y, InFile(file, "clip", 0.0083333, joint).y, 1e-4);
    }
    const Float3 left = Normalize(start.Position("LeftUpLeg") - start.Position("RightUpLeg"));
    EXPECT_GT(left.x, 0.97);
  }

  const Pose first = Sample("walk", "08_01/skeleton", 0),
             last = Sample("walk", "08_01/skeleton", 1);
  for (const std::string& joint : first.joints) {
    EXPECT_LT(Length(first.Position(joint) - last.Position(joint)), 2e-4) << joint;
  }
  // The file's hips go 1.555 m in that second.
  const JsonValue played =
      Json({"play", "out", "--scene", "stroll", "--frames", "12", "--step", "0.25"});
  const JsonValue& actor = At(At(played, "frames").children.back(), "actors").children.at(0);
  const Float3 position = Float3At(At(actor, "position"), 0);
  EXPECT_NEAR(position.z, 3 * 1.555, 0.005);
  EXPECT_NEAR(position.x, 0, 0.1);
}

TEST_F(Guide, TheSizeWarningsSettingFixesTheSize) {
  if (!Prepare(2, "cmu", {"09_01.bvh"})) GTEST_SKIP();
  Write("p/sinew.json", R"({"import": {"scale": 5.6444, "precision": 100}})");
  EXPECT_TRUE(Contains(Pack(), R"(Set "import": {"scale": 0.056444})"));
  Write("p/sinew.json", R"({"import": {"scale": 5.6444, "precision": 100, "resize": 1}})");
  EXPECT_EQ(Pack(), "");
  Write("p/sinew.json", R"({"import": {"scale": 0.056444}})");
  EXPECT_EQ(Pack(), "");
}

}  // namespace
}  // namespace sinew::testing
