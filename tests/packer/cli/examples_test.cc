// The programs that the README has its reader run.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {
namespace {

class Examples : public ToolTest {
 protected:
  ProgramResult Play(const Words& arguments) const {
    Write("arm.bvh", ReadWholeFile("examples/playback/arm.bvh"));
    Json({"pack", "arm.bvh", "-o", "out"});
    return ScratchFolder::Run("examples/playback/playback", arguments);
  }
};

Words LinesOf(const std::string& text) {
  Words lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

TEST_F(Examples, PlaybackFollowsTheHand) {
  const ProgramResult result = Play({"out", "arm/skeleton", "arm/clip", "hand"});
  ASSERT_EQ(result.exit_code, 0) << result.err;

  // From a shoulder 1.5 m up, the 25 cm forearm and then the 30 cm upper arm turn by a right angle.
  const double h = std::sqrt(0.5);
  const double expected[][2] = {{0.55, 1.5},
                                {0.3 + 0.25 * h, 1.5 + 0.25 * h},
                                {0.3, 1.75},
                                {0.05 * h, 1.5 + 0.55 * h},
                                {-0.25, 1.8}};
  const Words lines = LinesOf(result.out);
  ASSERT_EQ(lines.size(), 5u);
  for (int i = 0; i < 5; ++i) {
    double time, x, y, z;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the values are checked below.
    ASSERT_EQ(std::sscanf(lines[i].c_str(), "%lf s: %lf %lf %lf", &time, &x, &y, &z), 4);
    EXPECT_EQ(time, i / 4.0);
    EXPECT_LT(std::hypot(x - expected[i][0], y - expected[i][1], z), 0.001) << lines[i];
  }
}

TEST_F(Examples, PlaybackSaysWhatIsMissing) {
  EXPECT_TRUE(Contains(Play({}).err, "usage"));
  EXPECT_TRUE(
      Contains(Play({"out", "arm/skeleton", "arm/run", "hand"}).err, "no such skeleton or"));
  EXPECT_TRUE(Contains(Play({"out", "arm/skeleton", "arm/clip", "foot"}).err, "no such joint"));
  const ProgramResult result = Play({"nowhere", "arm/skeleton", "arm/clip", "hand"});
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_TRUE(Contains(result.err, "file"));
}

TEST_F(Examples, TheDemoDrawsThreeDifferentPosesWhenItHasNoTerminal) {
  setenv("LC_ALL", "C", 1);  // So that it draws with one byte for each character.
  const ProgramResult result = ScratchFolder::Run("examples/demo/demo", {});
  ASSERT_EQ(result.exit_code, 0);
  EXPECT_EQ(result.err, "");
  EXPECT_TRUE(result.out.starts_with("Packed 18 joints and 3 clips")) << result.out;

  Words lines = LinesOf(result.out);
  ASSERT_EQ(lines.size(), 1 + 18 + 1u);
  std::string figures[3];
  for (int row = 1; row < 17; ++row) {  // Those above the ground.
    lines[row].resize(72, ' ');
    for (size_t i = 0; i < 3; ++i) figures[i] += lines[row].substr(24 * i, 24);
  }
  for (int i = 0; i < 3; ++i) {
    EXPECT_GT(std::ranges::count_if(figures[i], [](char c) { return c != ' '; }), 30);
    EXPECT_NE(figures[i], figures[(i + 1) % 3]);
  }
}

}  // namespace
}  // namespace sinew::testing
