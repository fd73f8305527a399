#include "sinew/packer/support/files.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>
#include <string>
#include <system_error>
#include <vector>

#include "sinew/tests/support/scratch_folder.h"

namespace sinew::packer {
namespace {

class Files : public ::testing::Test, protected sinew::testing::ScratchFolder {};

TEST_F(Files, PathsSplitAndJoin) {
  EXPECT_EQ(JoinPath("a/", "é"), "a/é");
  EXPECT_EQ(JoinPath("", "b"), "b");
  EXPECT_EQ(FolderOf("a/b/c.bvh"), "a/b");
  EXPECT_EQ(FolderOf("c.bvh"), "");
  EXPECT_EQ(NameOf("a/\xff.bvh"), "\xff.bvh");
}

TEST_F(Files, LinksAreFollowed) {
  Write("folder/file", "x");
  Link("to_folder", "folder");
  Link("to_nothing", "nothing");
  EXPECT_EQ(KindOfPath(Path("to_folder")), PathKind::kFolder);
  EXPECT_EQ(KindOfPath(Path("to_folder/file")), PathKind::kFile);
  EXPECT_EQ(KindOfPath(Path("to_nothing")), PathKind::kMissing);
  EXPECT_TRUE(RealPath(Path("to_folder/./file")).ends_with("/folder/file"));
  EXPECT_EQ(RealPath(Path("to_nothing")), "");
}

TEST_F(Files, OnlyARegularFileWithinTheLimitIsRead) {
  const std::string written("a\0\r\n", 4);
  std::string bytes;
  EXPECT_FALSE(ReadFile(Write("file", written), 4, &bytes));
  EXPECT_EQ(bytes, written);
  EXPECT_FALSE(ReadFile(Write("empty", ""), 4, &bytes));
  EXPECT_EQ(bytes, "");
  EXPECT_EQ(ReadFile(Path("file"), 3, &bytes), std::errc::file_too_large);
  EXPECT_EQ(ReadFile(Path("missing"), 4, &bytes), std::errc::no_such_file_or_directory);
  EXPECT_EQ(ReadFile(Path("."), 4, &bytes), std::errc::is_a_directory);
  ASSERT_EQ(mkfifo(Path("pipe").c_str(), 0600), 0);
  EXPECT_EQ(KindOfPath(Path("pipe")), PathKind::kOther);
  EXPECT_TRUE(ReadFile(Path("pipe"), 4, &bytes));
}

TEST_F(Files, AFolderIsListedInTheOrderOfItsBytes) {
  for (const char* name : {"é", "a", "B", ".c"}) Write(name, "");
  Link("up", "..");
  std::vector<FolderEntry> entries;
  EXPECT_FALSE(ListFolder(Path("."), &entries));
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& [name, is_folder] : entries) names.push_back(is_folder ? name + "/" : name);
  EXPECT_EQ(names, (std::vector<std::string>{".c", "B", "a", "up/", "é"}));
  EXPECT_TRUE(ListFolder(Path("missing"), &entries));
}

TEST(Paths, LoseEachNameThatDotsCancel) {
  EXPECT_EQ(WithoutDots("p/a/b/../../c.bin"), "p/c.bin");
  EXPECT_EQ(WithoutDots("../../p/a/../c"), "../../p/c");
  EXPECT_EQ(WithoutDots("./../c"), "./../c");
}

TEST_F(Files, OnlyARenameReplacesAFile) {
  ASSERT_FALSE(CreateFolders(Path("a/b")));
  EXPECT_FALSE(WriteNewFile(Path("a/b/old"), AsBytes("1")));
  EXPECT_EQ(WriteNewFile(Path("a/b/old"), AsBytes("2")), std::errc::file_exists);
  EXPECT_EQ(sinew::testing::ReadWholeFile(Path("a/b/old")), "1");
  EXPECT_FALSE(WriteNewFile(Path("a/b/new"), AsBytes("3")));
  EXPECT_FALSE(RenameFile(Path("a/b/new"), Path("a/b/old")));
  EXPECT_EQ(ScratchFolder::Files("a/b"), (std::map<std::string, std::string>{{"old", "3"}}));
  TryToRemoveFile(Path("a/b/old"));
  EXPECT_EQ(KindOfPath(Path("a/b/old")), PathKind::kMissing);
}

TEST_F(Files, ALockExcludesOthersWhileItLives) {
  const auto is_free = [&] {
    const int file = open(Path("lock").c_str(), O_RDONLY);
    const bool taken = flock(file, LOCK_EX | LOCK_NB) == 0;
    close(file);
    return taken;
  };
  {
    const FileLock lock(Path("lock"));
    EXPECT_FALSE(lock.error());
    EXPECT_FALSE(is_free());
  }
  EXPECT_TRUE(is_free());
  EXPECT_TRUE(FileLock(Path("missing/lock")).error());
}

}  // namespace
}  // namespace sinew::packer
