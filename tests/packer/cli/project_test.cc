#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {
namespace {

class Project : public ToolTest {
 protected:
  Project() {
    Write("p/arm.bvh", ArmBvh());
    Write("p/mocap/arm.bvh", ArmBvh());
    WriteSword("p/sword");
  }

  // Returns the warnings.
  Words Pack(const std::string& root_file, Words flags = {}) const {
    Write("p/sinew.json", root_file);
    flags.insert(flags.begin(), {"pack", "p", "-o", "out"});
    return StringsOf(At(Json(flags), "warnings"));
  }

  ::testing::AssertionResult Refuses(const std::string& root_file,
                                     const std::string& message) const {
    Write("p/sinew.json", root_file);
    return Fails(1, {"pack", "p", "-o", "out"}, message);
  }
};

// A packer that spends no more than it must comes within a tenth of the bound.
::testing::AssertionResult JustMeets(double error, double bound) {
  if (error <= bound && error > bound / 10) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "the error is " << error;
}

TEST_F(Project, NeedsNoFileAndSkipsWhatIsHiddenOrNoSource) {
  Write("p/.backup/arm.bvh", "");
  Write("p/._arm.bvh", "");
  Write("p/arm.bvh.bak", "");
  EXPECT_EQ(At(Json({"pack", "p", "-o", "out"}), "compiled").number, 3 + 3 + 6);
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip"), 0.1));
}

TEST_F(Project, MustHaveASourceAndNoLoop) {
  Write("empty/notes.txt", "");
  EXPECT_TRUE(Fails(1, {"pack", "empty", "-o", "out"}, "empty: error: the project has no source"));
  Link("p/mocap/up", "..");
  EXPECT_TRUE(Refuses("{}", "p/mocap/up: error: it is a link to a folder that holds it"));
}

TEST_F(Project, KeepsSideFilesInside) {
  WriteSword("sword");
  Write("q/sword.gltf", ReadWholeFile(Path("sword.gltf")));
  Link("q/sword.bin", "../sword.bin");
  EXPECT_TRUE(Fails(1, {"pack", "q", "-o", "out"}, "sword.bin"));

  Write("r/sinew.json", "{}");
  Link("r/sword.gltf", "../sword.gltf");  // As a build sandbox does.
  Link("r/sword.bin", "../sword.bin");
  EXPECT_EQ(At(Json({"pack", "r", "-o", "out"}), "compiled").number, 6);
}

TEST_F(Project, PrecisionIsInherited) {
  Pack(R"({"import": {"precision": 10}})");
  EXPECT_TRUE(JustMeets(HandErrorMm("arm/clip"), 10));
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip"), 10));
}

TEST_F(Project, AFlagOverridesTheRootAndAContainerOverridesTheFlag) {
  Write("p/mocap/sinew.json", R"({"import": {"precision": 0.01}})");
  Pack(R"({"import": {"precision": 10, "scale": 0.02}})", {"--precision", "0.5"});
  EXPECT_TRUE(JustMeets(HandErrorMm("arm/clip", 0.02), 0.5));
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip", 0.02), 0.01));
}

TEST_F(Project, AClipOverridesItsSourceAndAPathOverridesAPattern) {
  Pack(R"({"assets": {"sword/near": {"import": {"precision": 0.001}},
                      "sword/n*": {"import": {"precision": 20}},
                      "sword": {"import": {"precision": 1}},
                      "**": {"import": {"precision": 20}}}})");
  EXPECT_TRUE(JustMeets(BladeErrorMm("sword/near", 0.03), 0.001));
  EXPECT_TRUE(JustMeets(BladeErrorMm("sword/far", 0.03), 1));
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip"), 20));
}

TEST_F(Project, AKeyRunsFromItsContainerUnlessItStartsWithASlash) {
  Write("p/mocap/sinew.json", R"({"assets": {"arm": {"import": {"scale": 0.03}},
                                             "/arm/clip": {"import": {"precision": 10}}}})");
  Pack("{}");
  EXPECT_TRUE(JustMeets(HandErrorMm("arm/clip"), 10));
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip", 0.03), 0.1));
}

TEST_F(Project, AJointHasThePrecisionOfItsLastMatch) {
  Write("p/mocap/sinew.json", R"({"import": {"joint_precision": {"hand": 0.02}}})");
  Pack(R"({"import": {"precision": 20, "joint_precision": {"ha*": 1}}})");
  EXPECT_TRUE(JustMeets(HandErrorMm("arm/clip"), 1));
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip"), 0.02));
}

TEST_F(Project, ValuesHaveAPrecisionOfTheirOwn) {
  Pack(R"({"assets": {"sword/far": {"import": {"value_precision": 0.05}}}})");
  EXPECT_TRUE(JustMeets(WeightError("sword/near"), 0.001));
  EXPECT_TRUE(JustMeets(WeightError("sword/far"), 0.05));
}

TEST_F(Project, ThePrecisionCanHoldAtTheFarthestVertex) {
  Pack(R"({"assets": {"sword/near": {"import": {"measure_at": "mesh"}}}})");
  EXPECT_TRUE(JustMeets(BladeErrorMm("sword/near", 2), 0.1));
  EXPECT_GT(BladeErrorMm("sword/far", 2), 1);
}

TEST_F(Project, BvhPositionsReplaceOrAddToTheOffset) {
  Write("p/hop.bvh",
        "HIERARCHY ROOT hips { OFFSET 0 100 0 CHANNELS 1 Yposition }\n"
        "MOTION\nFrames: 1\nFrame Time: 1\n20\n");
  for (const auto& [mode, height] :
       {std::pair<std::string, double>{"replace", 0.2}, {"add", 1.2}}) {
    Pack(R"({"import": {"bvh_positions": ")" + mode + "\"}}");
    const JsonValue samples = Json({"sample", "out", "--animation", "hop/clip", "--time", "0"});
    const JsonValue& hips = At(At(samples, "frames").children.at(0), "model").children.at(0);
    EXPECT_NEAR(hips.children.at(13).number, height, 1e-4);
  }
}

TEST_F(Project, TheFileMayComeFromAnyEditor) {
  Pack("\xEF\xBB\xBF// Coarse.\r\n{\"import\": {\"precision\": 10}}\r\n");
  EXPECT_TRUE(JustMeets(HandErrorMm("arm/clip"), 10));
}

TEST_F(Project, AFaultInTheFileIsNamedWithItsLine) {
  const std::pair<const char*, const char*> cases[] = {
      {"{\n\"imports\": {}}", "2: error: unknown key 'imports'\n  Did you mean 'import'?"},
      {"{\"import\": {\n\n\"precison\": 1}}", "3: error: unknown key 'precison'"},
      {R"({"assets": {"arm": {"precision": 1}}})",
       "1: error: unknown key 'precision'\n  It belongs inside 'import'."},
      {R"({"import": {"precision": "1"}})", "1: error: 'precision' must be a number above 0"},
      {R"({"import": {"joint_precision": {"hand": 0}}})", "1: error: 'hand' must be a number"},
      {R"({"import": {"measure_at": true}})", "1: error: 'measure_at' must be 'joints' or"},
      {R"({"import": {"scale": 1e999}})", "1: error: a number is too large"},
      {R"({"import": {}, "import": {}})", "1: error: the key 'import' is repeated"},
      {R"({"assets": []})", "1: error: 'assets' must be an object"},
      {"[]", "1: error: this must be an object"},
      {"{\n\"import\": {},\n,}", "3: error: the JSON is broken"},
      {"", "1: error: the JSON is empty"},
      {R"({"assets": {"leg": {}}})", "1: error: 'leg' matches no source and no asset"},
      {R"({"assets": {"arm/clip": {"import": {"scale": 1}}}})",
       "1: error: 'arm/clip' matches clips"},
      {R"({"assets": {"arm/skeleton": {"import": {}}}})",
       "1: error: 'arm/skeleton' matches no source and no clip"},
      {R"({"assets": {"mocap": {}}})",
       "1: error: 'mocap' matches no source and no asset\n  For all that is in a container, write "
       "'mocap/**'."},
      {R"({"assets": {"../arm": {}}})", "1: error: '../arm' is not a path"},
      {R"({"assets": {"arm": {"id": "0123456789abcdef"}}})", "1: error: 'arm' is a source"},
      {R"({"assets": {"arm/*": {"id": "0123456789abcdef"}}})",
       "1: error: a pattern cannot have an 'id'"},
      {R"({"assets": {"arm/clip": {"id": "123"}}})", "1: error: 'id' must be 16 hex digits"},
      {R"({"assets": {"*": {"type": "group"}}})", "1: error: a pattern cannot have a 'type'"},
      {R"({"assets": {"g": {"type": "grop"}}})",
       "1: error: this packer cannot define a type 'grop'\n  Did you mean 'group'?"},
      {R"({"assets": {"g": {"type": "group"}}})", "1: error: 'g' needs 'members'"},
      {R"({"assets": {"g": {"type": "group", "members": "arm"}}})",
       "1: error: 'members' must be a list"},
      {R"({"assets": {"g": {"type": "group", "members": [1]}}})",
       "1: error: each of 'members' must be a path"},
      {R"({"assets": {"arm/clip": {"type": "group", "members": []}}})",
       "1: error: 'arm/clip' is also the path of another asset"},
      {R"({"partition": "free"})", "1: error: the root container cannot be free"},
      {R"({"partition": "bass"})",
       "1: error: there is no partition 'bass'\n  Did you mean 'base'?"},
      {R"({"partitions": {}})", "1: error: 'partitions' has no partition"},
      {R"({"partitions": {"free": {}}})", "1: error: 'free' cannot be a partition's name"},
      {R"({"partitions": {"a": {}, "b": {}}})", "1: error: partition 'b' has no parent"},
      {R"({"partitions": {"a": {"parent": "z"}}})", "1: error: there is no partition 'z'"},
      {R"({"partitions": {"a": {"parent": "b"}, "b": {"parent": "a"}}})",
       "1: error: the parents of partition 'a' form a cycle"},
      {R"({"partitions": {"a": {"budget": 1.5}}})", "1: error: 'budget' must be a whole number"}};
  for (const auto& [text, message] : cases) {
    EXPECT_TRUE(Refuses(text, std::string("p/sinew.json:") + message));
  }
  EXPECT_TRUE(Refuses(std::string(100'000, '['), "nested deeper than the limit of 64"));
}

TEST_F(Project, APatternThatMatchesNothingIsAWarning) {
  const Words warnings =
      Pack(R"({"import": {"joint_precision": {"hand": 1, "foot": 1}}, "assets": {"leg*": {}}})");
  ASSERT_EQ(warnings.size(), 2u);
  EXPECT_TRUE(Contains(warnings[0], "p/sinew.json:1: 'leg*' matches no source"));
  EXPECT_TRUE(Contains(warnings[1], "p/sinew.json:1: 'foot' matches no joint"));
}

TEST_F(Project, TheShippedSchemaIsTheToolsOwn) {
  const std::string schema = Sinew({"schema"}).out;
  EXPECT_EQ(At(At(At(Parsed(schema), "properties"), "import"), "type").string, "object");
  EXPECT_TRUE(schema == ReadWholeFile("docs/sinew.schema.json"))
      << "Run `sinew schema >docs/sinew.schema.json`.";
}

TEST_F(Project, TheManualsExampleWorks) {
  const Words examples = JsonBlocksOf("docs/projects.md");
  WriteSword("p/knight");
  Pack(examples.at(0));
  EXPECT_TRUE(JustMeets(HandErrorMm("mocap/arm/clip", 0.056444), 0.5));
  EXPECT_TRUE(JustMeets(BladeErrorMm("knight/near", 2), 0.5));

  Write("p/hints.txt", "");
  EXPECT_EQ(Pack(examples.at(1)), Words());
  EXPECT_EQ(At(Json({"inspect", "out", "--why", "giant"}), "type").string, "character");
}

}  // namespace
}  // namespace sinew::testing
