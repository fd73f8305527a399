#include "sinew/packer/link/output_folder.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <string>
#include <thread>
#include <vector>

#include "sinew/packer/link/link.h"
#include "sinew/packer/link/loaded_build.h"
#include "sinew/tests/partitions/test_assets.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::packer {
namespace {

using testing::Contains;
using Written = std::vector<std::string>;

struct Build {
  PackedFile partition, names, index;
};

// One asset, "n", that holds the mark. A long note makes the names the largest file.
Build BuildWith(uint32_t mark) {
  CompiledAsset assets[] = {testing::MakeNumbers("n", {mark})};
  assets[0].notes.names["note"] = {std::string(2000 + mark, 'x')};
  Diagnostics diagnostics;
  const LinkedPartition linked =
      Link(assets, {.byte_order = kNativeByteOrder}, diagnostics).value();
  return {linked.partition.file, linked.names,
          WriteIndex(std::vector{linked.IndexEntry()}, kNativeByteOrder)};
}

std::string AsText(const PackedFile& file) { return {file.bytes.begin(), file.bytes.end()}; }

class Output : public ::testing::Test {
 protected:
  std::optional<Written> Write(uint32_t mark) {
    Diagnostics diagnostics;
    const Build build = BuildWith(mark);
    OutputFolder folder(out_, diagnostics);
    const Written written = folder.Add(build.partition) ? Written{"base"} : Written();
    folder.Add(build.names);
    folder.Commit(build.index, std::nullopt);
    return folder.ok() ? std::optional(written) : std::nullopt;
  }

  // The mark in the folder, or the error.
  std::string Read() const {
    Diagnostics diagnostics;
    const auto build = LoadedBuild::Open(out_, testing::TestTypes(), diagnostics);
    if (!build) return diagnostics.all().at(0).ToString();
    return std::to_string(build->loader().Find<testing::Numbers>(HashName("n"))->values[0]);
  }

  const testing::ScratchFolder scratch_;
  const std::string out_ = scratch_.Path("a/out");
};

TEST_F(Output, ReplacesTheOldBuildAndWritesOnlyWhatChanged) {
  EXPECT_EQ(Write(1), Written{"base"});
  const auto first = scratch_.Files("a/out");
  EXPECT_EQ(first.size(), 4u);  // The partition, the names, the index and the lock.
  EXPECT_EQ(Write(1), Written{});
  EXPECT_EQ(Write(2), Written{"base"});
  EXPECT_EQ(Read(), "2");
  EXPECT_EQ(Write(1), Written{"base"});
  EXPECT_EQ(scratch_.Files("a/out"), first);
}

TEST_F(Output, DeletesNoFileOfTheUsersNorOfAnotherBuild) {
  ASSERT_TRUE(Write(1));
  const PackedFile stray = BuildWith(9).partition;
  scratch_.Write("a/out/notes.txt", "mine");
  scratch_.Write("a/out/0123456789abcdef.partition", "mine too, whatever its name");
  scratch_.Write("a/out/backup.partition", AsText(stray));
  scratch_.Write("a/out/" + stray.name, AsText(stray));
  const auto expected = scratch_.Files("a/out");

  scratch_.Write("a/out/.sinew-new", "half");
  ASSERT_TRUE(Write(2) && Write(1));
  EXPECT_EQ(scratch_.Files("a/out"), expected);
}

TEST_F(Output, NamesADamagedFileAndRepairsIt) {
  const Build build = BuildWith(1);
  for (const PackedFile* file : {&build.partition, &build.names, &build.index}) {
    ASSERT_TRUE(Write(1));
    std::string damaged = AsText(*file);
    damaged.back() ^= 1;
    scratch_.Write("a/out/" + file->name, damaged);
    EXPECT_TRUE(Contains(Read(), file->name + ": the data is damaged"));
    ASSERT_TRUE(Write(1));
    EXPECT_EQ(Read(), "1");
  }
}

TEST_F(Output, IsLeftAsItWasWhenTheDiskFillsHalfWay) {
  ASSERT_TRUE(Write(1));
  const auto before = scratch_.Files("a/out");

  rlimit usual = {};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit too_small_for_names = {1000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &too_small_for_names), 0);
  const bool written = Write(2).has_value();
  setrlimit(RLIMIT_FSIZE, &usual);

  EXPECT_FALSE(written);
  EXPECT_EQ(scratch_.Files("a/out"), before);
}

TEST_F(Output, CannotBeAFile) {
  scratch_.Write("a/out", "mine");
  EXPECT_FALSE(Write(1));
  EXPECT_EQ(testing::ReadWholeFile(out_), "mine");
}

TEST_F(Output, AlwaysHoldsOneWholeBuildWhileTwoPackersRace) {
  ASSERT_TRUE(Write(1));
  std::atomic<int> writing = 2;
  const auto pack = [&](uint32_t first) {
    for (uint32_t i = 0; i < 8; ++i) EXPECT_TRUE(Write(first + i % 2));
    --writing;
  };
  std::thread one(pack, 1);
  std::thread two(pack, 3);
  while (writing > 0) {
    const std::string mark = Read();
    EXPECT_EQ(mark.size(), 1u) << mark;
  }
  one.join();
  two.join();
  EXPECT_EQ(scratch_.Files("a/out").size(), 4u);
}

}  // namespace

}  // namespace sinew::packer
