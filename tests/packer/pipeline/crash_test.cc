#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "sinew/tests/packer/pipeline/game_project.h"

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;

// The output and the cache are those of an old build, and two clips have changed since.
class Crashing : public GameProject {
 protected:
  Crashing() {
    Write("out/mine.txt", "mine");
    Pack();
    old_ = Contents("out");
    fs::copy(Path("out"), Path("old_out"));
    fs::copy(Path(".cache"), Path("old_cache"), fs::copy_options::recursive);
    WriteClip("walk", 50);
    WriteClip("leap", 51);
    WriteGroup("troll", "scene3", {"leap", "dodge_shot"});
    new_files_ = FreshOutput();
    new_files_["mine.txt"] = "mine";
    new_ = Contents("fresh");
  }

  // Inspecting loads every partition through the runtime.
  std::string Contents(const std::string& folder) const {
    return Sinew({"inspect", folder, "--json"}).out;
  }

  ProgramResult PackWith(const std::string& fault, int change) const {
    for (const auto& [folder, old] : {std::pair{"out", "old_out"}, {".cache", "old_cache"}}) {
      fs::remove_all(Path(folder));
      fs::copy(Path(old), Path(folder), fs::copy_options::recursive);
    }
    const std::string library = fs::absolute("tests/packer/pipeline/failing_disk.so");
    return Start("packer/sinew", {"pack", "p", "-o", "out", "--jobs", "1"},
                 {"LD_PRELOAD=" + library, fault + "=" + std::to_string(change)})
        .Wait();
  }

  std::string old_, new_;
  std::map<std::string, std::string> new_files_;
};

TEST_F(Crashing, KilledAtAnyWriteRenameOrDeleteItLeavesOneWholeBuildAndThenRecovers) {
  std::set<std::string> seen;
  int change = 1;
  for (; PackWith("KILL_AT", change).exit_code == -1; ++change) {
    seen.insert(Contents("out"));
    Pack();
    ASSERT_TRUE(Files("out") == new_files_) << change;
  }
  EXPECT_TRUE(seen == (std::set{old_, new_}));
  EXPECT_GT(change, 20);
}

TEST_F(Crashing, OutOfDiskAtAnyWriteItSaysSoAndLeavesTheOutputAsItWas) {
  int change = 1;
  for (ProgramResult result; (result = PackWith("FULL_AT", change)).exit_code != 0; ++change) {
    ASSERT_EQ(result.exit_code, 1);
    EXPECT_TRUE(Contains(result.err, "cannot be written: No space left on device"));
    ASSERT_TRUE(Files("out") == Files("old_out")) << change;
  }
  EXPECT_TRUE(Files("out") == new_files_);
  EXPECT_GT(change, 15);
}

TEST_F(Crashing, TwoAtOnceWithOtherSettingsLeaveOneWholeBuild) {
  Json({"pack", "p", "-o", "other", "--scale", "1", "--no-cache"});
  const std::set<std::string> whole = {old_, new_, Contents("other")};
  for (int round = 0; round < 10; ++round) {
    RunningProgram one = Start("packer/sinew", {"pack", "p", "-o", "out"});
    RunningProgram two = Start("packer/sinew", {"pack", "p", "-o", "out", "--scale", "1"});
    EXPECT_TRUE(whole.contains(Contents("out")));
    EXPECT_EQ(one.Wait().exit_code, 0);
    EXPECT_EQ(two.Wait().exit_code, 0);
    EXPECT_TRUE(whole.contains(Contents("out")));
    EXPECT_EQ(Files("out").size(), new_files_.size());
  }
}

}  // namespace
}  // namespace sinew::testing
