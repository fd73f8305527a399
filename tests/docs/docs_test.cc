// Each block of C or C++ in the README and the docs is a quotation from a file that is compiled.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "sinew/tests/support/scratch_folder.h"

namespace sinew::testing {
namespace {

using Lines = std::vector<std::string>;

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
  std::vector<std::string> pages = {"README.md"};
  for (const auto& page : std::filesystem::directory_iterator("docs")) pages.push_back(page.path());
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

}  // namespace
}  // namespace sinew::testing
