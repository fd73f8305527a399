// How clip keys and the definitions that read sources reach the compiler, and what they recompile.

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "sinew/tests/packer/pipeline/game_project.h"

namespace sinew::testing {
namespace {

class ClipKeys : public GameProject {
 protected:
  Words Traits(const std::string& path) const { return StringsOf(Asset(path)["traits"]); }
  double Duration(const std::string& path) const { return At(Asset(path), "duration").number; }
  // How many assets it takes to bring the output up to date.
  int Repack(const std::string& assets) const {
    WriteRoot("", assets);
    const int compiled = Compiled(Pack());
    EXPECT_TRUE(Files("out") == FreshOutput());
    return compiled;
  }
};

TEST_F(ClipKeys, InspectShowsTheTraitsOfClipsAlone) {
  WriteRoot("", R"("clips/walk": {"loop": true, "events": [{"name": "step", "time": 0}]},
                   "again": {"type": "playback", "controller": "clips/walk/clip"})");
  Pack();
  EXPECT_EQ(Traits("clips/walk/clip"), Words{"loops"});
  EXPECT_TRUE(Asset("again")["traits"].is_null());
  EXPECT_EQ(StringsOf(At(Asset("again"), "events")), Words{"step"});
}

TEST_F(ClipKeys, ComeFromTheSourceThenPatternsThenTheClipsOwnEntry) {
  WriteRoot("", R"("clips/hit/clip": {"to": 0.25}, "clips/*hit/*": {"to": 0.5, "loop": false},
                   "clips/*": {"loop": true, "to": 0.75}, "clips/run/clip": {"ping_pong": true},
                   "s*": {"to": 0.125, "loop": false},
                   "short": {"type": "animation", "clip": "clips/walk/clip"},
                   "slow": {"type": "animation", "clip": "clips/walk/clip", "to": 0.5})");
  EXPECT_EQ(StringsOf(At(Pack(), "warnings")), Words());
  EXPECT_EQ(Duration("clips/walk/clip"), 0.75);
  EXPECT_EQ(Duration("clips/block_hit/clip"), 0.5);
  EXPECT_EQ(Duration("clips/hit/clip"), 0.25);
  EXPECT_EQ(Duration("short"), 0.125);
  EXPECT_EQ(Duration("slow"), 0.5);
  EXPECT_EQ(Traits("clips/walk/clip"), Words{"loops"});
  EXPECT_EQ(Traits("clips/run/clip"), Words{"loops"});
  EXPECT_EQ(Traits("clips/hit/clip"), Words());
  EXPECT_EQ(Traits("slow"), Words());
}

TEST_F(ClipKeys, OnWhatIsNoClipAreAnErrorOrForAPatternAWarning) {
  WriteRoot("", R"("hero/moves": {"loop": true})");
  EXPECT_TRUE(
      Fails(1, {"pack", "p", "-o", "out"},
            "p/sinew.json:2: error: 'hero/moves' matches no clip, so it can't have 'loop'"));
  WriteRoot("", R"("*/moves": {"loop": true})");
  EXPECT_TRUE(Contains(StringsOf(At(Pack(), "warnings")).at(0), "'*/moves' matches no clip"));
}

TEST_F(ClipKeys, NameTheFileThatTheyAreInWhenTheSourceRefusesThem) {
  Write("p/clips/sinew.json", "{\"partition\": \"free\", \"assets\":\n\n{\"run\": {\"to\": 5}}}");
  WriteRoot("", R"("cut": {"type": "animation", "clip": "clips/run/clip"})");
  EXPECT_EQ(TryToPack().err,
            "p/clips/sinew.json:3: error: clip 'clip': 'to' is at 5 s, but the clip is 1 s long\n"
            "  Give a time within the clip, in seconds from its start.\n");
}

TEST_F(ClipKeys, RecompileTheirSourceAndOnlyForNewExportsWhatRefersToIt) {
  Pack();
  const auto with_event = [](const std::string& event) {
    return R"("clips/shoot": {"events": [)" + event + "]}";
  };
  // A source has three assets, and one group names this clip.
  EXPECT_EQ(Repack(with_event(R"({"name": "fire", "time": 0.5})")), 4);
  EXPECT_EQ(Repack(with_event(R"({"name": "fire", "time": 0.6})")), 3);
  EXPECT_EQ(Repack("\n\n" + with_event(R"({"name": "fire", "time": 0.6})")), 0);
}

TEST_F(ClipKeys, ADefinedClipFollowsItsSourcesBytesSettingsAndKeys) {
  const std::string chain = R"("a": {"type": "animation", "clip": "clips/shoot/clip", "from": 0.5},
                               "b": {"type": "animation", "clip": "a", "to": 0.25})";
  Pack();
  EXPECT_EQ(Repack(chain), 2);
  EXPECT_EQ(PartitionsOf("clips/shoot/clip"), Words{"scene2"});
  WriteClip("run", 70);
  EXPECT_EQ(Repack(chain), 3);
  WriteClip("shoot", 71);
  EXPECT_EQ(Repack(chain), 5);
  EXPECT_EQ(Repack(chain + R"(, "clips/shoot": {"import": {"scale": 0.02}})"), 5);
  EXPECT_EQ(Repack(chain + R"(, "clips/shoot/clip": {"import": {"precision": 5}})"), 5);
  EXPECT_EQ(Repack(chain + R"(, "clips/shoot/clip": {"from": 0.125})"), 5);
  EXPECT_EQ(Duration("a"), 0.375);
  EXPECT_EQ(Repack(chain + R"(, "/a": {"loop": true})"), 2);
  EXPECT_EQ(Traits("b"), Words{"loops"});
}

TEST_F(ClipKeys, ADefinedClipFollowsItsSourcesSideFilesAndBinding) {
  WriteSword("p/props/sword");
  const std::string cut = R"("cut": {"type": "animation", "clip": "props/sword/near", "from": 0})";
  Repack(cut);
  std::string bytes = ReadWholeFile(Path("p/props/sword.bin"));
  bytes[bytes.size() / 2 / 4 * 4 + 2] ^= 0x10;
  Write("p/props/sword.bin", bytes);
  EXPECT_GT(Repack(cut), 0);
  const auto is_stored_once = [&] {
    return At(Asset("cut"), "placed").children[0]["same_as"].string.size() +
               At(Asset("props/sword/near"), "placed").children[0]["same_as"].string.size() >
           0;
  };
  EXPECT_TRUE(is_stored_once());
  Repack(cut + R"(, "props/sword": {"import": {"channels": "more"}},
      "more": {"type": "channels", "extends": "props/sword/channels", "channels": {"glow": "float"}},
      "glow": {"type": "mask", "skeleton": "props/sword/skeleton", "values": {"glow": 1}})");
  EXPECT_EQ(At(Asset("cut"), "placed").children.size(), 1u);
  Json(
      {"sample", "out", "--animation", "cut", "--skeleton", "props/sword/skeleton", "--time", "0"});
}

TEST_F(ClipKeys, GiveTheSameBytesInBazelAndLeaveATakeOutWithoutAWarning) {
  namespace fs = std::filesystem;
  const std::string project = fs::absolute("tests/packer/pipeline/clip_project");
  EXPECT_EQ(StringsOf(At(Json({"pack", project, "-o", "out"}), "warnings")), Words());
  EXPECT_EQ(StringsOf(At(Partition("base"), "assets")), (Words{"stride", "upper"}));
  EXPECT_EQ(ReadWholeFile(Path("out/index.sinew")),
            ReadWholeFile("tests/packer/pipeline/clips_by_bazel/index.sinew"));

  const JsonValue stride = Asset("stride");
  EXPECT_NEAR(At(stride, "speed").number, 2, 1e-6);
  EXPECT_NEAR(At(stride, "turn_degrees").number, 20, 1e-4);
  EXPECT_EQ(At(stride, "sync_points").children.at(0).number, 0.5);
  EXPECT_TRUE(Contains(Sinew({"inspect", "out"}).out,
                       "speed 2.000  take_duration 2.000  turn_degrees 20.000  sync_points 0.500  "
                       "traits loops moves turns  events step"));
}

}  // namespace
}  // namespace sinew::testing
