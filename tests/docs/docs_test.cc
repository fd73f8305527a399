// The README and the docs quote only code that is compiled, and link only to what is there.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "sinew/tests/support/scratch_folder.h"

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;

using Lines = std::vector<std::string>;

Lines Pages() {
  Lines pages = {"README.md"};
  for (const auto& file : fs::directory_iterator("docs")) {
    if (file.path().extension() == ".md") pages.push_back(file.path());
  }
  return pages;
}

// Without their indentation, and without the blank ones.
Lines LinesOf(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream >> std::ws, line);) lines.push_back(line);
  return lines;
}

std::vector<Lines> CodeBlocksOf(const std::string& markdown) {
  const std::set<std::string> openings = {"```c", "```cc", "```cpp", "```c++"};
  const Lines lines = LinesOf(markdown);
  std::vector<Lines> blocks;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!openings.contains(*line)) continue;
    blocks.emplace_back(line + 1, std::find(line, lines.end(), "```"));
  }
  return blocks;
}

// The first line of each block that no source holds.
Lines Misquotations(const std::string& markdown, const std::vector<Lines>& sources) {
  Lines found;
  for (const Lines& block : CodeBlocksOf(markdown)) {
    const auto holds_it = [&](const Lines& source) {
      return !std::ranges::search(source, block).empty();
    };
    if (std::ranges::none_of(sources, holds_it)) found.push_back(block.empty() ? "" : block[0]);
  }
  return found;
}

Lines ProseOf(const std::string& markdown) {
  Lines prose;
  bool is_code = false;
  for (const std::string& line : LinesOf(markdown)) {
    if (line.starts_with("```")) {
      is_code = !is_code;
    } else if (!is_code) {
      prose.push_back(line);
    }
  }
  return prose;
}

// As GitHub makes them, for headings in ASCII.
std::set<std::string> AnchorsOf(const std::string& markdown) {
  std::set<std::string> anchors;
  std::map<std::string, int> uses;
  for (const std::string& line : ProseOf(markdown)) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const unsigned char c : line.substr(line.find(' ') + 1)) {
      if (c == ' ' || c == '-') anchor += '-';
      if (c == '_' || std::isalnum(c) != 0) anchor += static_cast<char>(std::tolower(c));
    }
    if (const int earlier = uses[anchor]++) anchor.append("-").append(std::to_string(earlier));
    anchors.insert(anchor);
  }
  return anchors;
}

Lines RelativeLinksOf(const std::string& markdown) {
  Lines links;
  for (const std::string& line : ProseOf(markdown)) {
    for (size_t at = line.find("]("); at != std::string::npos; at = line.find("](", at)) {
      at += 2;
      const std::string link = line.substr(at, line.find(')', at) - at);
      if (link.find(':') == std::string::npos) links.push_back(link);
    }
  }
  return links;
}

Lines BrokenLinksOf(const fs::path& page) {
  Lines broken;
  for (const std::string& link : RelativeLinksOf(ReadWholeFile(page))) {
    const size_t mark = link.find('#');
    const fs::path target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
    const bool resolves =
        fs::exists(target) && (mark == std::string::npos ||
                               AnchorsOf(ReadWholeFile(target)).contains(link.substr(mark + 1)));
    if (!resolves) broken.push_back(link);
  }
  return broken;
}

std::string OutputOfTheGuidesGame() {
  const ProgramResult game =
      ScratchFolder().Run("examples/guide/game", {fs::absolute("examples/guide/packed")});
  EXPECT_EQ(game.exit_code, 0) << game.err;
  return game.out;
}

TEST(Docs, AQuotationMayDifferOnlyInIndentationAndBlankLines) {
  const std::vector<Lines> sources = {LinesOf("int main() {\n  A();\n\n  B();\n  C();\n}\n")};
  EXPECT_EQ(Misquotations("```cpp\nA();\nB();\n```\n```sh\nls\n```\n", sources), Lines());
  EXPECT_EQ(Misquotations("```c\nA();\nC();\n```\n- x\n  ```cpp\n  B()\n  ```\n", sources),
            (Lines{"A();", "B()"}));
}

TEST(Docs, QuoteOnlyCodeThatIsCompiled) {
  std::vector<Lines> sources;
  for (const std::string& file : LinesOf(ReadWholeFile("tests/docs/quoted.txt"))) {
    sources.push_back(LinesOf(ReadWholeFile(file)));
  }
  const Lines pages = Pages();
  ASSERT_GT(pages.size(), 1u);
  for (const std::string& page : pages) {
    EXPECT_EQ(Misquotations(ReadWholeFile(page), sources), Lines())
        << page << " has code that is in no target listed in tests/docs/BUILD";
  }
}

TEST(Docs, TheReadmeShowsThePlaybackExampleWhole) {
  const std::string example = ReadWholeFile("examples/playback/playback.cc");
  ASSERT_FALSE(example.empty());
  EXPECT_NE(ReadWholeFile("README.md").find("```cpp\n" + example + "```\n"), std::string::npos);
}

TEST(Docs, ALinkNeedsItsFileAndItsHeading) {
  const ScratchFolder folder;
  const fs::path page = folder.Write("a.md", R"(# Who's in `sinew.json`
    [ok](#whos-in-sinewjson) [ok](b.md#two_bone-1) [ok](https://example.org) [bad](c.md)
    ```sh
    # comment [ignored](d.md)
    ```
    [bad](#comment) ![bad](b.png) [bad](b.md#two_bone-2) [ok](b.md))");
  folder.Write("b.md", "## two_bone\n## two_bone\n");
  EXPECT_EQ(BrokenLinksOf(page), (Lines{"c.md", "#comment", "b.png", "b.md#two_bone-2"}));
}

TEST(Docs, EveryRelativeLinkResolves) {
  const fs::path checkout = fs::canonical("README.md").parent_path();
  for (const std::string& page : Pages())
    EXPECT_EQ(BrokenLinksOf(checkout / page), Lines()) << page;
}

TEST(Docs, TheContentsListEveryPage) {
  const Lines links = RelativeLinksOf(ReadWholeFile("docs/README.md"));
  for (const std::string& page : Pages()) {
    const std::string name = fs::path(page).filename();
    if (name == "README.md") continue;
    EXPECT_NE(std::ranges::count(links, name), 0) << "add " << name << " to docs/README.md";
  }
}

TEST(Guide, ShowsItsProjectAndItsOutputWhole) {
  const std::string guide = ReadWholeFile("docs/guide.md");
  for (const std::string& block : {"```json\n" + ReadWholeFile("examples/guide/art/sinew.json"),
                                   "```text\n" + OutputOfTheGuidesGame()}) {
    EXPECT_NE(guide.find(block + "```\n"), std::string::npos) << block;
  }
}

TEST(Guide, TheHeroJogsAtTheSpeedAskedAndJumpsToTheWall) {
  const Lines lines = LinesOf(OutputOfTheGuidesGame());
  ASSERT_GE(lines.size(), 6u);
  for (size_t i = 1; i < lines.size() - 2; ++i) {
    std::istringstream step(lines[i]);
    double seconds = 0, metres = 0;
    std::string word;
    ASSERT_TRUE(step >> seconds >> word >> word >> word >> word >> metres) << lines[i];
    // 2 m/s, less half of the 0.2 s fade from standing. The place is read up to a frame later.
    EXPECT_NEAR(metres, 2 * (seconds - 0.1), 0.07) << lines[i];
  }
  // The jump starts at 2 s, and its clip lands at 0.96 s. It carries 2.3 m, which is past the wall.
  EXPECT_TRUE(lines[lines.size() - 2].starts_with("2.96 s: lands")) << lines[lines.size() - 2];
  // Its flight is 0.62 m high, and the feet are drawn up by at most 0.3 m more.
  EXPECT_NEAR(std::stod(lines.back().substr(sizeof("cleared"))), 0.77, 0.15) << lines.back();
  EXPECT_TRUE(lines.back().ends_with("stands at 6.00 m")) << lines.back();
}

}  // namespace
}  // namespace sinew::testing
