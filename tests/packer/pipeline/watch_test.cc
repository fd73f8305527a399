#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <thread>

#include "sinew/tests/packer/pipeline/game_project.h"

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;

class Watching : public GameProject {
 protected:
  // Skips reports until one has this text. A single edit can be seen in two steps.
  JsonValue WaitFor(const std::string& text) {
    for (int tries = 0; tries < 6000; ++tries) {
      const std::string output = packer_.OutputSoFar();
      for (size_t end = 0; (end = output.find('\n', read_)) != std::string::npos;) {
        const std::string line = output.substr(read_, end - read_);
        read_ = end + 1;
        if (line.find(text) != std::string::npos) return Parsed(line);
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw std::runtime_error("no report has " + text + " in " + packer_.OutputSoFar());
  }

  void SetUp() override { WaitFor(R"("linked": ["base", "scene1")"); }

  RunningProgram packer_ = Start("packer/sinew", {"pack", "p", "-o", "out", "--watch", "--json"});
  size_t read_ = 0;
};

TEST_F(Watching, RepacksAClipThatIsSavedInPlaceOrByARename) {
  WriteClip("shoot", 50);
  EXPECT_EQ(Compiled(WaitFor(R"("linked": ["scene2"])")), 3);
  WriteClip(".saving", 51);
  fs::rename(Path("p/clips/.saving.bvh"), Path("p/clips/jump.bvh"));
  WaitFor(R"("linked": ["scene2", "scene3"])");
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Watching, RepacksAClipThatIsMadeFromTheOneThatIsSaved) {
  WriteRoot("", R"("cut": {"type": "animation", "clip": "clips/shoot/clip", "from": 0.5})");
  WaitFor(R"("linked": ["base"])");
  WriteClip("shoot", 50);
  EXPECT_EQ(Compiled(WaitFor(R"("linked": ["base", "scene2"])")), 4);
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Watching, SurvivesAFileCaughtHalfSaved) {
  for (const std::string file : {"p/clips/shoot.bvh", "p/goblin/sinew.json"}) {
    const auto before = Files("out");
    const std::string whole = ReadWholeFile(Path(file));
    Write(file, whole.substr(0, whole.size() / 2));
    WaitFor(R"({"errors": [")" + file);
    EXPECT_TRUE(Files("out") == before);
    Write(file, whole);
    WaitFor(R"("linked": [])");
  }
}

TEST_F(Watching, FollowsNewFoldersSideFilesAndDeletions) {
  WriteSword("new/sword");
  fs::rename(Path("new"), Path("p/new"));
  WaitFor(R"("linked": ["base"])");
  std::string bytes = ReadWholeFile(Path("p/new/sword.bin"));
  bytes[14] ^= 0x40;
  Write("p/new/sword.bin", bytes);
  WaitFor(R"("linked": ["base"])");
  EXPECT_TRUE(Files("out") == FreshOutput());
  fs::remove(Path("p/new/sword.gltf"));
  WaitFor(R"("linked": ["base"])");
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Watching, FollowsASourceThatGainsOrLosesAssets) {
  WriteSword("p/sword");
  WaitFor(R"("linked": ["base"])");
  std::string text = ReadWholeFile(Path("p/sword.gltf"));
  Write("p/sword.gltf", text.replace(text.find("\"near\""), 6, "\"close\""));
  WaitFor(R"("linked": ["base"])");
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Watching, FindsWhatNoEventTellsOf) {
  fs::remove(Path("out/" + At(Partition("scene3"), "file").string));
  WaitFor(R"("linked": ["scene3"])");
}

}  // namespace
}  // namespace sinew::testing
