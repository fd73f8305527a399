#include <fnmatch.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/number.h"
#include "sinew/packer/support/pattern.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

TEST(Diagnostics, PrintsOnlyThePartsThatItHas) {
  const auto text = [](const char* file, const char* place, const char* fix) {
    return Diagnostic{Severity::kError, file, place, "bad", fix}.ToString();
  };
  EXPECT_EQ(text("a.bvh", "14", "Mend it."), "a.bvh:14: bad\n  Mend it.");
  EXPECT_EQ(text("a.bvh", "", ""), "a.bvh: bad");
  EXPECT_EQ(text("", "clip 'x'", ""), "clip 'x': bad");
  EXPECT_EQ(text("", "", ""), "bad");
}

TEST(Diagnostics, GivesItsFileToWhatHasNone) {
  Diagnostics inner;
  inner.Warning("", "first");
  inner.Add({Severity::kWarning, "other", "", "second", ""});
  Diagnostics outer("mine");
  outer.Append(inner);
  EXPECT_EQ(outer.all().at(0).file, "mine");
  EXPECT_EQ(outer.all().at(1).file, "other");
  EXPECT_FALSE(outer.has_errors());
  outer.Error("", "third");
  EXPECT_TRUE(outer.has_errors());
}

TEST(Text, KnowsWellFormedUtf8) {
  for (const char* good : {"", "a", "é", "左腕", "\xF0\x9F\x98\x80", "\xF4\x8F\xBF\xBF"}) {
    EXPECT_TRUE(IsUtf8(good)) << good;
  }
  // A stray tail, a cut, a bad tail, two overlong forms, a surrogate and one past the last.
  for (const char* bad : {"\x80", "\xE5\xB7", "\xC3(", "\xC0\xAF", "\xE0\x9F\xBF", "\xED\xA0\x80",
                          "\xF4\x90\x80\x80"}) {
    EXPECT_FALSE(IsUtf8(bad)) << Quoted(bad);
  }
}

TEST(Text, QuotesAnythingSafely) {
  EXPECT_EQ(Quoted("é\x1B[0m\n\xFF"), "'é\\x1b[0m\\x0a\\xff'");
  std::string long_text = "x";
  for (int i = 0; i < 1000; ++i) long_text += "左";
  EXPECT_LT(Quoted(long_text).size(), 130u);
  EXPECT_TRUE(Quoted(long_text).ends_with("左...'"));
}

TEST(Text, ComparesWithoutCase) {
  EXPECT_TRUE(EqualsIgnoringCase("Frame Time", "fRAME tIME"));
  EXPECT_FALSE(EqualsIgnoringCase("[", "{"));
  EXPECT_TRUE(StartsWithIgnoringCase("DATA:x", "data:"));
  EXPECT_FALSE(StartsWithIgnoringCase("da", "data:"));
  EXPECT_TRUE(EndsWithIgnoringCase("a.GLB", ".glb"));
  EXPECT_FALSE(EndsWithIgnoringCase("b", ".glb"));
}

TEST(Text, WritesNumbersWithoutNoise) {
  EXPECT_EQ(Digits(0.1f), "0.1");
  EXPECT_EQ(Digits(-600), "-600");
}

TEST(Text, CountsEditsWithoutCase) {
  EXPECT_EQ(EditDistance("kitten", "SITTING"), 3u);
  EXPECT_EQ(EditDistance("flaw", "lawn"), 2u);
  EXPECT_EQ(EditDistance("", "abc"), 3u);
  EXPECT_EQ(EditDistance("abc", ""), 3u);
}

TEST(Number, IsTheWholeTextAndFinite) {
  EXPECT_EQ(ParseFinite("-1.5e3"), -1500.0);
  EXPECT_EQ(ParseFinite(".1"), 0.1);
  for (const char* bad : {"", "1mm", " 1", "0,5", "nan", "inf", "1e999"}) {
    EXPECT_FALSE(ParseFinite(bad).has_value()) << bad;
  }
}

// Every text of these letters, up to a length.
std::vector<std::string> AllTexts(const std::string& letters, size_t longest) {
  std::vector<std::string> texts = {""};
  for (size_t i = 0; texts[i].size() < longest; ++i) {
    for (const char letter : letters) texts.push_back(texts[i] + letter);
  }
  return texts;
}

TEST(Pattern, MatchesNamesAsTheCLibraryDoes) {
  const std::vector<std::string> names = AllTexts("ab/", 4);
  for (const std::string& pattern : AllTexts("ab*", 5)) {
    for (const std::string& name : names) {
      ASSERT_EQ(MatchesName(pattern, name), fnmatch(pattern.c_str(), name.c_str(), 0) == 0)
          << pattern << " " << name;
    }
  }
  EXPECT_FALSE(MatchesName("a?[b]", "axb"));
  EXPECT_FALSE(MatchesName("hand", "Hand"));
}

TEST(Pattern, CrossesFoldersOnlyWithTwoStars) {
  EXPECT_TRUE(MatchesPath("*/*_Loop", "hero/Walk_Loop"));
  EXPECT_FALSE(MatchesPath("*_Loop", "hero/Walk_Loop"));
  EXPECT_FALSE(MatchesPath("*/*", "a/b/c"));
  EXPECT_FALSE(MatchesPath("a**", "a/b"));
  for (const char* path : {"a/z", "a/b/z", "a/z/b/z"}) EXPECT_TRUE(MatchesPath("a/**/z", path));
  EXPECT_FALSE(MatchesPath("a/**/z", "a/z/b"));
}

TEST(Suggestion, SaysWhyANameThatLooksTheSameIsAnother) {
  const auto suggest = [](std::string_view word, std::string_view candidate) {
    Suggestion suggestion(word);
    suggestion.Consider(candidate);
    return suggestion.Or("");
  };
  const std::string composed = "rig/caf\xC3\xA9", decomposed = "rig/cafe\xCC\x81";
  EXPECT_TRUE(suggest(composed, decomposed).ends_with("apart from its letter (NFD)."));
  EXPECT_TRUE(suggest(decomposed, composed).ends_with("apart from its letter (NFD)."));
  EXPECT_EQ(suggest("rig/cafe", composed), "Did you mean '" + composed + "'?");
}

}  // namespace
}  // namespace sinew::packer
