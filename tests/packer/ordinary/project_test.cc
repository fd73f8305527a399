// Project files and folders as editors, operating systems and version control leave them.

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>

#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {
namespace {

constexpr char kPointer[] = "version https://git-lfs.example/spec/v1\noid sha256:00\nsize 1234\n";

std::string Utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8), low = static_cast<char>(unit & 0xFF);
    bytes += {big_endian ? high : low, big_endian ? low : high};
  }
  return bytes;
}

class OrdinaryProject : public ToolTest {
 protected:
  OrdinaryProject() { Write("p/mocap/run.bvh", ArmBvh()); }

  Words Pack() const { return StringsOf(At(Json({"pack", "p", "-o", "out"}), "warnings")); }

  // The file must double the size of this source.
  void ExpectDoubled(const std::string& file, const std::string& source = "mocap/run") const {
    SCOPED_TRACE(file);
    Write("p/sinew.json", file);
    EXPECT_EQ(Pack(), Words());
    EXPECT_LE(HandErrorMm(source + "/clip", 0.02), 0.1);
  }

  ::testing::AssertionResult Refuses(const std::string& message) const {
    return Fails(1, {"pack", "p", "-o", "out"}, message);
  }
};

TEST_F(OrdinaryProject, TheFileMayBeUtf8OrUtf16WithAByteOrderMark) {
  Write("p/歩く😀.bvh", ArmBvh());
  ExpectDoubled("\xEF\xBB\xBF{\"assets\": {\"歩く😀\": {\"import\": {\"scale\": 0.02}}}}",
                "歩く😀");
  for (const bool big_endian : {false, true}) {
    ExpectDoubled(
        Utf16(u"\uFEFF{\"assets\":\r\n{\"歩く😀\": {\"import\": {\"scale\": 0.02}}}}", big_endian),
        "歩く😀");
  }
}

TEST_F(OrdinaryProject, TheFileMayHaveCommentsAndTrailingCommas) {
  Write("p/a,]b,}.bvh", ArmBvh());
  ExpectDoubled(R"(// An "odd quote, ]
      {"assets": {"a,]b,}": {"import": {"scale": 0.02, /* Twice, } \ " */ },},
                  "all": {"type": "group", "members": ["mocap/run/clip", // Just one.
                  ],},
      },} // The end)",
                "a,]b,}");
}

TEST_F(OrdinaryProject, ABackslashInAPathIsASlashWhetherOrNotItIsDoubled) {
  Write("p/mocap/up/to/walk.bvh", ArmBvh());
  const auto doubling = [](const std::string& key) {
    return R"({"assets": {")" + key + R"(": {"import": {"scale": 0.02}}}})";
  };
  for (const char* key : {R"(mocap\\run)", R"(.\mocap\*)"}) {
    ExpectDoubled(doubling(key));
  }
  // In JSON, \t is an escape and \u starts one.
  ExpectDoubled(doubling(R"(\mocap\up\to\walk)"), "mocap/up/to/walk");

  Write("p/mocap/words.txt", "1234");
  Write("p/sinew.json", R"({"assets": {"notes": {"type": "data", "file": "mocap\words.txt"},
      "all": {"type": "group", "members": ["mocap\\run\\clip", "mocap\up\**\clip"]}}})");
  EXPECT_EQ(Pack(), Words());
  const auto with_backslashes = Files("out");
  Write("p/sinew.json", R"({"assets": {"notes": {"type": "data", "file": "mocap/words.txt"},
      "all": {"type": "group", "members": ["mocap/run/clip", "mocap/up/to/walk/clip"]}}})");
  Pack();
  EXPECT_TRUE(Files("out") == with_backslashes);
}

TEST_F(OrdinaryProject, AFaultInTheFileIsNamedByItsCause) {
  const std::pair<std::string, const char*> cases[] = {
      {"{\"assets\": {\n\"mocap/run\": {},\n\"mocap/run\": {}}}",
       ":3: error: the key 'mocap/run' is repeated\n  It is also on line 2."},
      {Utf16(u"\uFEFF{\r\n/*\r\n*/ \"imports\": {},\r\n}", false),
       ":3: error: unknown key 'imports'"},
      {Utf16(u"{}", false), ": error: the file is not UTF-8, nor UTF-16 with a byte-order mark"},
      {"\uFEFF\uFEFF{}", ":1: error: the file starts with two byte-order marks"},
      {Utf16(u"\uFEFF\uFEFF{}", true), ":1: error: the file starts with two byte-order marks"},
      {"{\"assets\": {\"caf\xE9\": {}}}", ":1: error: the text is not UTF-8"},
      {"{\"assets\":\n{\"mocap\\run\": {}}}",
       ":2: warning: the backslash in 'mocap\\run' makes a control character"},
      {"{,}", ":1: error: the JSON is broken"},
      {R"({"import": {"scale":,}})", ":1: error: the JSON is broken"},
      {"{} /* ", ":1: error: the JSON is broken"},
      {R"({"assets": {"mocap\": {}}})", ":1: error: the JSON is broken"},
      {kPointer, ": error: the file is a Git LFS pointer"},
  };
  for (const auto& [file, message] : cases) {
    Write("p/sinew.json", file);
    EXPECT_TRUE(Refuses(std::string("p/sinew.json") + message));
  }
}

TEST_F(OrdinaryProject, APathInTheWrongCaseIsNamedAsSuch) {
  for (const char* entry : {R"("mocap/Run": {})", R"("Mocap/run": {})",
                            R"("all": {"type": "group", "members": ["MOCAP/run/clip"]})"}) {
    Write("p/sinew.json", std::string(R"({"assets": {)") + entry + "}}");
    EXPECT_TRUE(Refuses("Letter case counts.")) << entry;
  }
}

TEST_F(OrdinaryProject, PathsThatDifferOnlyInCaseAreRefused) {
  Write("p/mocap/Run.BVH", ArmBvh());
  Write("p/Mocap/walk.bvh", ArmBvh());
  Write("p/sinew.json", R"({"assets": {"all": {"type": "group", "members": []},
                                       "All": {"type": "group", "members": []}}})");
  EXPECT_TRUE(Refuses("run.bvh: error: 'mocap/run' and 'mocap/Run' differ only in letter case"));
  EXPECT_TRUE(Refuses("error: 'mocap/' and 'Mocap/' differ only in letter case"));
  EXPECT_TRUE(Refuses("sinew.json:2: error: 'All' and 'all' differ only in letter case"));
}

TEST_F(OrdinaryProject, AProjectFileInAnotherCaseIsNotPassedOver) {
  Write("p/mocap/Sinew.JSON", "{}");
  EXPECT_TRUE(Refuses("p/mocap/Sinew.JSON: error: a project file's name is in lower case"));
}

TEST_F(OrdinaryProject, NamesMayHaveSpacesAnyLettersAndUpperCaseExtensions) {
  Write("p/Prise de vue é/歩く 1.2.BVH", ArmBvh());
  WriteSword("p/Prise de vue é/l'épée");
  Write("p/Prise de vue é/class.GLTF", ReadWholeFile(Path("p/Prise de vue é/l'épée.gltf")));
  EXPECT_EQ(Pack(), Words());
  EXPECT_LE(HandErrorMm("Prise de vue é/歩く 1.2/clip"), 0.1);
  EXPECT_LE(BladeErrorMm("Prise de vue é/class/near", 0.03), 0.1);
}

TEST_F(OrdinaryProject, AFolderInBracketsIsNoList) {
  Write("[Final] take 1,2 [v3]/run.bvh", ArmBvh());
  Json({"pack", "[Final] take 1,2 [v3]", "-o", "out"});
  EXPECT_LE(HandErrorMm("run/clip"), 0.1);
  Json({"pack", "[Final] take 1,2 [v3]", "-o", "[[aa]]"});
  EXPECT_TRUE(Files("[[aa]]") == Files("out"));
}

TEST_F(OrdinaryProject, HiddenAndBackupFilesChangeNothing) {
  Pack();
  const auto before = Files("out");
  for (const char* name : {".run.bvh", ".#run.bvh", "__MACOSX/._run.bvh", ".git/run.bvh",
                           "run.bvh~", "#run.bvh#", "run.bvh.bak", "run.bvh.orig", "~$run.bvh",
                           "old~/run.bvh", "old.BAK/run.bvh", "sinew.json~"}) {
    Write(std::string("p/mocap/") + name, "not what its name says");
  }
  EXPECT_EQ(Pack(), Words());
  EXPECT_TRUE(Files("out") == before);
}

TEST_F(OrdinaryProject, AGitLfsPointerIsNamedWhereverItStands) {
  WriteSword("p/sword");
  for (const char* name : {"p/a.glb", "p/b.bvh", "p/sword.bin"}) Write(name, kPointer);
  for (const char* message :
       {"a.glb: error: the file is", "b.bvh: error: the file is", "'sword.bin' is"}) {
    EXPECT_TRUE(Refuses(message + std::string(" a Git LFS pointer")));
  }
  Write("q/map.png", kPointer);
  Write("q/sinew.json", R"({"assets": {"map": {"type": "data", "file": "map.png"}}})");
  EXPECT_TRUE(Fails(1, {"pack", "q", "-o", "out"}, "the file 'map.png' is a Git LFS pointer"));
}

}  // namespace
}  // namespace sinew::testing
