#include <gtest/gtest.h>

#include <string>

#include "sinew/packer/support/diagnostics.h"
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

}  // namespace
}  // namespace sinew::packer
