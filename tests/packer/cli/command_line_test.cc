#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "sinew/base/simd/target.h"
#include "sinew/tests/packer/cli/tool_testing.h"
#include "sinew/tests/support/test_data.h"

namespace sinew::testing {
namespace {

class CommandLine : public ToolTest {
 protected:
  CommandLine() {
    Write("arm.bvh", ArmBvh());
    WriteSword("sword");
  }

  JsonValue Pack(Words arguments) const {
    arguments.insert(arguments.begin(), {"pack", "-o", "out"});
    return Json(arguments);
  }
};

TEST_F(CommandLine, HelpGoesToStandardOutput) {
  const std::pair<Words, const char*> cases[] = {{{"--help"}, "inspect"},
                                                 {{"pack", "-h"}, "--precision"},
                                                 {{"inspect", "--help"}, "--json"},
                                                 {{"sample", "--help"}, "--skeleton"},
                                                 {{"bench", "--help"}, "--simd"}};
  for (const auto& [arguments, word] : cases) {
    const ProgramResult result = Sinew(arguments);
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_TRUE(Contains(result.out, word));
    EXPECT_EQ(result.err, "");
  }
}

TEST_F(CommandLine, BadUsageGivesExitCode2AndWritesNothing) {
  EXPECT_TRUE(Fails(2, {}, "pack"));
  EXPECT_TRUE(Fails(2, {"pak\x1b"}, "pak?\n  See `sinew --help`."));
  EXPECT_TRUE(
      Fails(2, {"pack", "-o", "out"}, "error: INPUT is required\n  See `sinew pack --help"));
  EXPECT_TRUE(Fails(2, {"pack", "arm.bvh"}, "--output"));
  EXPECT_TRUE(Fails(2, {"pack", "arm.bvh", "-o", ""}, "--output"));
  EXPECT_TRUE(Fails(2, {"pack", "", "-o", "out"}, "a path is empty"));
  const std::pair<const char*, const char*> flags[] = {
      {"--precision", "0"}, {"--precision", "1mm"}, {"--precision", "nan"}, {"--scale", "-1"},
      {"--jobs", "0"},      {"--jobs", "1.5"},      {"--endian", "middle"}, {"--fast", "1"}};
  for (const auto& [flag, value] : flags) {
    EXPECT_TRUE(Fails(2, {"pack", "arm.bvh", "-o", "out", flag, value}, flag));
  }
  EXPECT_TRUE(Fails(2, {"inspect"}, "OUT"));
  EXPECT_TRUE(Fails(2, {"sample", "out", "--time", "0"}, "--animation"));
  EXPECT_TRUE(Fails(2, {"sample", "out", "--animation", "a", "--time", "0,"}, "--time"));
  EXPECT_TRUE(Fails(2, {"bench", "out", "--simd", "mmx"}, "'mmx'"));
  EXPECT_FALSE(std::filesystem::exists(Path("out")));
}

TEST_F(CommandLine, AFailureIsOneJsonDocumentToo) {
  for (const auto& [word, exit_code] : {std::pair{"no\"such.bvh", 1}, {"--no-such", 2}}) {
    const ProgramResult result = Sinew({"pack", "arm.bvh", word, "-o", "out", "--json"});
    EXPECT_EQ(result.exit_code, exit_code);
    EXPECT_TRUE(Contains(StringsOf(At(Parsed(result.out), "errors")).at(0), word));
    EXPECT_TRUE(Contains(result.err, word));
  }
}

TEST_F(CommandLine, PackSaysWhatItWrote) {
  const JsonValue first = Pack({"arm.bvh"});
  EXPECT_EQ(At(first, "compiled").number, 3);
  EXPECT_EQ(At(first, "cached").number, 0);
  EXPECT_EQ(StringsOf(At(first, "linked")), Words{"base"});
  EXPECT_EQ(StringsOf(At(first, "warnings")), Words());
  EXPECT_EQ(StringsOf(At(Pack({"arm.bvh"}), "linked")), Words());
  EXPECT_TRUE(Contains(Sinew({"pack", "arm.bvh", "--output", "out"}).out,
                       "Packed 3 assets from 1 source into out"));
}

TEST_F(CommandLine, AWarningGoesToBothStreamsAndIsNoFailure) {
  Write("long.bvh", ArmBvh() + "0 0\n");
  const ProgramResult result = Sinew({"pack", "long.bvh", "-o", "out", "--json"});
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_TRUE(result.err.starts_with("long.bvh:") && Contains(result.err, ": warning: "));
  EXPECT_TRUE(Contains(StringsOf(At(Parsed(result.out), "warnings")).at(0), "long.bvh"));
}

TEST_F(CommandLine, PrecisionAndScaleReachTheClip) {
  Pack({"arm.bvh"});
  EXPECT_LE(HandErrorMm("arm/clip"), 0.1);
  Pack({"arm.bvh", "--precision", "10"});
  EXPECT_GT(HandErrorMm("arm/clip"), 1);
  EXPECT_LE(HandErrorMm("arm/clip"), 10);
  Pack({"arm.bvh", "--scale", "0.0254", "--precision=0.01"});
  EXPECT_LE(HandErrorMm("arm/clip", 0.0254), 0.01);
}

TEST_F(CommandLine, EitherByteOrderPlaysTheSame) {
  std::map<std::string, std::string> poses;
  for (const auto& [order, mark] : {std::pair{"little", 0}, {"big", 1}}) {
    Pack({"arm.bvh", "sword.gltf", "--endian", order});
    for (const auto& [name, bytes] : Files("out")) {
      if (!name.ends_with(".partition") && name != "index.sinew") continue;
      EXPECT_EQ(bytes.at(7), mark) << name;
    }
    for (const char* clip : {"arm/clip", "sword/near"}) {
      poses[order] += Sinew({"sample", "out", "--animation", clip, "--time", "0.3", "--json"}).out;
    }
    EXPECT_LE(WeightError("sword/near"), 0.001);
  }
  EXPECT_EQ(poses["big"], poses["little"]);
}

TEST_F(CommandLine, TheBytesDependOnNeitherThreadsNorFoldersNorOrder) {
  Pack({"arm.bvh", "sword.gltf", "--jobs", "1"});
  const auto expected = Files("out");
  ASSERT_EQ(expected.size(), 5u);

  Write("else where/arm.bvh", ArmBvh());
  WriteSword("else where/sword");
  Json({"pack", "sword.gltf", "arm.bvh", "-j", "7", "--no-cache", "-o", "a"});
  Json({"pack", Path("else where/arm.bvh"), "./sword.gltf", "-o", "b/c"});
  Json({"pack", "else where/", "--jobs", "2", "--cache", "other", "-o", "else where/d"});
  for (const char* folder : {"a", "b/c", "else where/d"}) {
    EXPECT_TRUE(Files(folder) == expected) << folder;
  }
}

TEST_F(CommandLine, ABadSourceIsNamedWithItsCauseAndLeavesTheOutputAlone) {
  Pack({"sword.gltf"});
  const auto before = Files("out");
  const std::string arm = ArmBvh();
  const std::string sword = ReadWholeFile(Path("sword.gltf"));
  Write("empty.bvh", "");
  Write("empty.glb", "");
  Write("cut.bvh", arm.substr(0, arm.find("JOINT hand")));
  Write("cut_row.bvh", arm.substr(0, arm.rfind(' ')));
  Write("cut.gltf", sword.substr(0, sword.size() / 2));
  Write("cut.glb", std::string("glTF\2\0\0\0\0\1\0\0", 12));
  Write("alone/sword.gltf", sword);
  Write("picture.glb", "\x89PNG\r\n\x1a\n");
  Write("swapped.gltf", arm);
  Write("notes.txt", "Remember the arm.");
  const std::pair<std::string, const char*> cases[] = {
      {"missing.bvh", "No such file"}, {"empty.bvh", "is empty"},
      {"empty.glb", "is empty"},       {"cut.bvh", "cut short"},
      {"cut_row.bvh", "row"},          {"cut.gltf", "JSON"},
      {"cut.glb", "cut short"},        {"picture.glb", "not glTF"},
      {"swapped.gltf", "not glTF"},    {"alone/sword.gltf", "sword.bin"},
      {"notes.txt", "not a source"},   {"alone", "is a folder"}};
  for (const auto& [file, cause] : cases) {
    const ProgramResult result = Sinew({"pack", "arm.bvh", file, "-o", "out"});
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_TRUE(result.err.starts_with(file + ":")) << result.err;
    EXPECT_TRUE(Contains(result.err.substr(file.size()), cause));
    EXPECT_TRUE(Files("out") == before) << file;
  }

  const std::string both = Sinew({"pack", "empty.bvh", "cut.glb", "-o", "new"}).err;
  EXPECT_TRUE(Contains(both, "empty.bvh") && Contains(both, "cut.glb"));
  EXPECT_FALSE(std::filesystem::exists(Path("new")));
}

TEST_F(CommandLine, TwoSourcesCannotShareAStem) {
  Write("other/arm.bvh", ArmBvh());
  EXPECT_TRUE(Fails(1, {"pack", "arm.bvh", "other/arm.bvh", "-o", "out"}, "same stem as arm.bvh"));
  EXPECT_TRUE(Fails(1, {"pack", "arm.bvh", "arm.bvh", "-o", "out"}, "it is given twice"));
}

TEST_F(CommandLine, OddNamesStayText) {
  for (const std::string stem : {"a \"b\" \\ $c", "左腕.v2", "-x", "two\nlines"}) {
    Write(stem + ".BVH", ArmBvh());
    Json({"pack", "./" + stem + ".BVH", "-o", "out"});
    const JsonValue contents = Json({"inspect", "out"});
    EXPECT_EQ(At(At(contents, "assets").children.at(1), "path").string, stem + "/clip");
    EXPECT_LE(HandErrorMm("/" + stem + "/clip"), 0.1);
  }
}

TEST_F(CommandLine, AnOutputThatCannotBeWrittenIsNamed) {
  EXPECT_TRUE(
      Fails(1, {"pack", "arm.bvh", "-o", "arm.bvh"}, "arm.bvh: error: cannot be the output"));
  EXPECT_EQ(ReadWholeFile(Path("arm.bvh")), ArmBvh());
}

TEST_F(CommandLine, AReadOnlyOutputIsLeftAsItWas) {
  namespace fs = std::filesystem;
  Pack({"arm.bvh"});
  const auto before = Files("out");
  fs::permissions(Path("out"), fs::perms::owner_read | fs::perms::owner_exec);
  const bool is_read_only = access(Path("out").c_str(), W_OK) != 0;
  const ProgramResult result = Sinew({"pack", "sword.gltf", "-o", "out"});
  fs::permissions(Path("out"), fs::perms::owner_all);
  if (!is_read_only) GTEST_SKIP() << "This user can write anywhere.";
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_TRUE(result.err.starts_with("out/") && Contains(result.err, "Permission denied"));
  EXPECT_TRUE(Files("out") == before);
}

TEST_F(CommandLine, InspectDescribesEachAsset) {
  Pack({"sword.gltf", "--precision", "1"});
  const JsonValue contents = Json({"inspect", "out"});
  const JsonValue& base = At(contents, "partitions").children.at(0);
  EXPECT_EQ(At(base, "name").string, "base");
  EXPECT_EQ(At(base, "parent").kind, JsonValue::Kind::kNull);
  EXPECT_EQ(At(base, "bytes").number, Files("out").at(At(base, "file").string).size());
  EXPECT_EQ(StringsOf(At(base, "assets")),
            (Words{"sword/channels", "sword/character", "sword/far", "sword/meshes/blade",
                   "sword/near", "sword/skeleton"}));

  const auto& assets = At(contents, "assets").children;
  EXPECT_EQ(StringsOf(At(assets.at(1), "references")),
            (Words{"sword/skeleton", "sword/meshes/blade"}));
  const JsonValue& clip = assets.at(2);
  EXPECT_EQ(At(clip, "id").string, "878769709c76cdc0");  // FNV-1a of "sword/far".
  EXPECT_EQ(At(clip, "type").string, "animation");
  EXPECT_EQ(At(clip, "source").string, "sword");
  EXPECT_EQ(At(clip, "duration").number, 2);
  EXPECT_LE(At(clip, "error_mm").number, 1);
  EXPECT_GE(At(clip, "error_mm").number, 0.999 * BladeErrorMm("sword/far", 0.03));
  EXPECT_TRUE(Contains(Sinew({"inspect", "out"}).out, "uses sword/skeleton and 1 more"));
}

TEST_F(CommandLine, ReadersSayWhatIsWrongWithTheFolder) {
  EXPECT_TRUE(Fails(1, {"inspect", "out"}, "out: error: there is no such folder"));
  EXPECT_TRUE(Fails(1, {"bench", "arm.bvh"}, "arm.bvh: error: it is not a folder"));
  EXPECT_TRUE(Fails(1, {"inspect", "."}, "there is no 'index.sinew'"));
  Pack({"arm.bvh"});
  for (const auto& [name, bytes] : Files("out")) {
    if (bytes.empty() || name.ends_with(".h")) continue;
    Write("out/" + name, bytes.substr(0, bytes.size() - 1));
    EXPECT_TRUE(Fails(1, {"sample", "out", "--animation", "arm/clip", "--time", "0"}, name));
    Write("out/" + name, bytes);
  }
}

TEST_F(CommandLine, SampleClampsTimesAndNamesTheJoints) {
  Pack({"arm.bvh"});
  const JsonValue samples =
      Json({"sample", "out", "--animation", "arm/clip", "--time", "-1,0.3,1e300"});
  EXPECT_EQ(StringsOf(At(samples, "joints")), (Words{"shoulder", "elbow", "hand"}));
  const auto& frames = At(samples, "frames").children;
  EXPECT_EQ(At(frames.at(0), "time").number, 0);
  EXPECT_EQ(At(frames.at(1), "time").number, 0.3);
  EXPECT_EQ(At(frames.at(2), "time").number, 2);
  EXPECT_TRUE(Contains(Sinew({"sample", "out", "--animation", "arm/clip", "--time", "0"}).out,
                       "shoulder  0.0000  0.0000  0.0000\n"));
}

TEST_F(CommandLine, SamplePlaysOnAnySkeletonWithTheSameChannels) {
  std::string longer = ArmBvh();
  Write("longer.bvh", longer.replace(longer.find("OFFSET 30"), 9, "OFFSET 70"));
  Pack({"arm.bvh", "longer.bvh", "sword.gltf"});
  const auto on = [](const char* skeleton) {
    return Words{"sample", "out", "--animation", "arm/clip", "--time", "1", "--skeleton", skeleton};
  };
  const JsonValue samples = Json(on("longer/skeleton"));
  const auto& elbow = At(At(samples, "frames").children.at(0), "model").children.at(1).children;
  EXPECT_NEAR(std::hypot(elbow.at(12).number, elbow.at(13).number), 0.7, 1e-6);
  EXPECT_TRUE(Fails(1, on("sword/skeleton"), "have different channels"));
  EXPECT_TRUE(Fails(1, on("sword/near"), "that asset's type is 'animation'"));
}

TEST_F(CommandLine, SampleSuggestsTheNearestPathFirst) {
  Pack({"arm.bvh", "sword.gltf"});
  EXPECT_TRUE(Fails(1, {"sample", "out", "--animation", "Sword/Neer", "--time", "0"},
                    "there is no animation 'Sword/Neer'\n  It holds 'sword/near', 'sword/far'"));
}

// Returns the target's name.
std::string ExpectTimings(const JsonValue& timings) {
  for (const char* order : {"forward", "backward", "random"}) {
    EXPECT_GT(At(At(timings, "sample_ns"), order).number, 0);
  }
  EXPECT_GT(At(timings, "local_to_model_ns").number, 0);
  return At(timings, "simd").string;
}

TEST_F(CommandLine, BenchRunsOnEachTargetThatTheCpuHasAndNoOther) {
  Pack({"arm.bvh"});
  Words supported;
  for (const SimdTarget target : kSimdTargets) {
    const std::string name = SimdTargetName(target);
    if (IsSimdTargetSupported(target)) {
      supported.push_back(name);
      EXPECT_EQ(ExpectTimings(Json({"bench", "out", "--simd", name})), name);
    } else {
      EXPECT_TRUE(Fails(1, {"bench", "out", "--simd", name}, "can't run " + name));
    }
  }
  const JsonValue all = Json({"bench", "out"});
  Words timed;
  for (const JsonValue& target : At(all, "targets").children)
    timed.push_back(ExpectTimings(target));
  EXPECT_EQ(timed, supported);
  EXPECT_EQ(ExpectTimings(all), SimdTargetName(ActiveSimdTarget()));
  EXPECT_TRUE(Contains(Sinew({"bench", "out"}).out, "as a mean over 1 clip"));
}

TEST_F(CommandLine, AFileWithNothingToAnimatePacksButHasNothingToTime) {
  Write("bare.gltf", R"({"asset": {"version": "2.0"}})");
  EXPECT_EQ(At(Pack({"bare.gltf"}), "compiled").number, 0);
  EXPECT_TRUE(At(Json({"inspect", "out"}), "assets").children.empty());
  EXPECT_TRUE(Fails(1, {"bench", "out"}, "no animation to time"));
}

TEST_F(CommandLine, BenchPlaysRealMotionCapture) {
  const auto clip = TestDataPath("cmu/09_05.bvh");
  if (!clip) GTEST_SKIP() << "SINEW_TEST_DATA has no CMU clips.";
  Pack({std::filesystem::absolute(*clip), "--scale", "0.056444"});
  EXPECT_EQ(ExpectTimings(Json({"bench", "out"})), SimdTargetName(ActiveSimdTarget()));
}

}  // namespace
}  // namespace sinew::testing
