#include <gtest/gtest.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "sinew/tests/packer/pipeline/game_project.h"

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;

class Incremental : public GameProject {
 protected:
  // The packer trusts no file that changed a moment ago, and that would hide what these tests seek.
  JsonValue PackWhenSettled() const {
    std::this_thread::sleep_for(std::chrono::milliseconds(60));
    return Pack();
  }

  void Settle() const {
    PackWhenSettled();
    PackWhenSettled();
  }

  // Changes a byte, and puts back the time of modification.
  static void Tamper(const fs::path& file, size_t from_the_end) {
    const fs::file_time_type time = fs::last_write_time(file);
    std::string bytes = ReadWholeFile(file);
    bytes[bytes.size() - from_the_end] ^= 1;
    std::ofstream(file, std::ios::binary | std::ios::in) << bytes;
    fs::last_write_time(file, time);
  }

  std::vector<fs::path> CacheFiles(const std::string& folder = ".cache") const {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(Path(folder))) {
      if (entry.is_regular_file() && entry.file_size() > 0) files.push_back(entry.path());
    }
    return files;
  }
};

TEST_F(Incremental, CompilesAndRelinksOnlyWhatChangedAndTouchesNoOtherFile) {
  EXPECT_EQ(Compiled(Pack()), 9 * 3 + 4);
  const JsonValue again = PackWhenSettled();
  EXPECT_EQ(Compiled(again), 0);
  EXPECT_EQ(At(again, "cached").number, 9 * 3 + 4);
  EXPECT_EQ(Linked(again), Words());

  std::map<fs::path, fs::file_time_type> times;
  for (const auto& entry : fs::directory_iterator(Path("out")))
    times[entry] = entry.last_write_time();
  WriteClip("jump", 50);
  const JsonValue changed = Pack();
  EXPECT_EQ(Compiled(changed), 3);
  EXPECT_EQ(Linked(changed), (Words{"scene2", "scene3"}));
  int untouched = 0;
  for (const auto& [file, time] : times)
    untouched += fs::exists(file) && fs::last_write_time(file) == time;
  EXPECT_GE(untouched, 6);  // Two partitions, their names, the header and the lock.
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Incremental, SeesAnEditThatKeepsTheSizeAndTheTime) {
  Settle();
  Tamper(Path("p/clips/shoot.bvh"), 2);
  EXPECT_EQ(Linked(Pack()), Words{"scene2"});
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Incremental, TheCacheIsKeyedByContentSettingsAndByteOrderAndNotByPlace) {
  Pack();
  EXPECT_EQ(Compiled(Pack({"--endian", "big"})), 9 * 3 + 4);
  EXPECT_EQ(Compiled(Pack({"--precision", "1"})), 9 * 3);
  WriteRoot(
      "",
      R"("clips/*/other": {"partition": "base"}, "clips/run/clip": {"import": {"precision": 2}})");
  EXPECT_EQ(Compiled(Pack()), 3);
  fs::copy(Path("p"), Path("copy"), fs::copy_options::recursive);
  EXPECT_EQ(Compiled(Json({"pack", "copy", "-o", "elsewhere"})), 0);
  EXPECT_TRUE(Files("elsewhere") == Files("out"));
}

TEST_F(Incremental, AnotherScaleCompilesOnlyBvhFilesAgain) {
  WriteSword("p/sword");
  fs::rename(Path("p/sword.gltf"), Path("p/sword.GLTF"));
  Pack();
  EXPECT_EQ(Compiled(Pack({"--scale", "0.02"})), 9 * 3);
}

TEST_F(Incremental, AnotherBuildOfTheToolSharesNothing) {
  Pack();
  fs::permissions(Write("other_sinew", ReadWholeFile("packer/sinew") + "more"),
                  fs::perms::owner_all);
  const ProgramResult result =
      ScratchFolder::Run(Path("other_sinew"), {"pack", "p", "-o", "out", "--json"});
  EXPECT_EQ(Compiled(Parsed(result.out)), 9 * 3 + 4);
}

TEST_F(Incremental, FollowsASideFileAndADataFileThereAndBack) {
  WriteSword("p/sword");
  Write("p/hints.txt", "one");
  WriteRoot("", R"("hints": {"type": "data", "file": "hints.txt"})");
  Settle();
  const auto first = Files("out");
  for (const auto& [file, assets] : {std::pair{"p/sword.bin", 6}, {"p/hints.txt", 1}}) {
    Tamper(Path(file), 2);
    EXPECT_EQ(Compiled(PackWhenSettled()), assets);
    EXPECT_TRUE(Files("out") == FreshOutput() && Files("out") != first);
    Tamper(Path(file), 2);
    EXPECT_EQ(Compiled(PackWhenSettled()), 0);
    EXPECT_TRUE(Files("out") == first);
  }
}

TEST_F(Incremental, RepeatsACachedWarningUnderTheSourcesPresentName) {
  Write("p/long.bvh", ArmBvh() + "0 0\n");
  Settle();
  EXPECT_TRUE(Contains(TryToPack().err, "p/long.bvh:"));
  fs::rename(Path("p"), Path("q"));
  EXPECT_TRUE(Sinew({"pack", "q", "-o", "out"}).err.starts_with("q/long.bvh:"));
}

TEST_F(Incremental, RebuildsAnyOutputThatIsDeletedOrDamaged) {
  const auto expected = FreshOutput();
  for (const auto& [name, bytes] : expected) {
    if (bytes.empty()) continue;
    Settle();
    Tamper(Path("out/" + name), 3);
    Pack();
    EXPECT_TRUE(Files("out") == expected) << name;
    fs::remove(Path("out/" + name));
    EXPECT_EQ(Compiled(Pack()), 0);
    EXPECT_TRUE(Files("out") == expected) << name;
  }
}

TEST_F(Incremental, RebuildsAnyCacheEntryThatIsDamagedCutShortOrAnothers) {
  Settle();
  const auto expected = Files("out");
  const std::vector<fs::path> files = CacheFiles();
  ASSERT_GT(files.size(), 13u);
  int recompiles = 0;
  for (size_t i = 0; i < files.size(); ++i) {
    if (i % 3 == 0) Tamper(files[i], 20);
    if (i % 3 == 1) fs::resize_file(files[i], 9);
    if (i % 3 == 2) fs::copy_file(files[i - 1], files[i], fs::copy_options::overwrite_existing);
    fs::remove_all(Path("out"));
    recompiles += Compiled(Pack()) > 0;
    EXPECT_TRUE(Files("out") == expected) << files[i];
  }
  EXPECT_EQ(recompiles, 13);
}

TEST_F(Incremental, TheCacheKeepsToItsSizeAndDeletesOnlyItsOwnFiles) {
  Write("c/objects/ab/mine.txt", "mine");
  WriteRoot("", R"("big": {"type": "data", "file": "big"})");
  for (char letter = 'a'; letter < 'k'; ++letter) {
    Write("p/big", std::string(100'000, letter));
    EXPECT_EQ(Compiled(Pack({"--cache", "c", "--cache-size", "0.3"})),
              letter == 'a' ? 9 * 3 + 5 : 1);
    uint64_t bytes = 0;
    for (const fs::path& file : CacheFiles("c")) bytes += fs::file_size(file);
    EXPECT_LE(bytes, 300'100u);
  }
  EXPECT_EQ(ReadWholeFile(Path("c/objects/ab/mine.txt")), "mine");
}

TEST_F(Incremental, PacksWithAWarningWhenTheCacheCannotBeWritten) {
  Write("file", "");
  EXPECT_TRUE(
      Contains(StringsOf(At(Pack({"--cache", "file"}), "warnings")).at(0), "cannot be written"));
  EXPECT_TRUE(Files("out") == FreshOutput());
}

TEST_F(Incremental, AnySeriesOfEditsGivesTheBytesOfAFreshBuild) {
  std::mt19937 random(3);
  const Words clips = {"walk", "run", "hit", "jump", "shoot"}, places = {"base", "free", "free"};
  const auto any = [&](const Words& words) { return words[random() % words.size()]; };
  for (int step = 0; step < 40; ++step) {
    const unsigned edit = random() % 3;
    if (edit == 0) WriteClip(any(clips), static_cast<int>(random() % 3));
    if (edit == 1)
      WriteGroup(any({"orc", "goblin", "troll"}), any({"scene1", "scene2", "scene3"}),
                 {any(clips), any(clips)});
    if (edit == 2) {
      WriteRoot(any({"", R"(, "more": {"parent": "scene1"})"}),
                "\"clips/" + any(clips) + R"(": {"partition": ")" + any(places) +
                    R"(", "import": {"scale": )" + any({"0.01", "1"}) + "}}");
    }
    step % 2 == 0 ? Pack() : PackWhenSettled();
    ASSERT_TRUE(Files("out") == FreshOutput()) << step;
  }
}

TEST_F(Incremental, CompilingApartAndLinkingGivesTheSameBytes) {
  WriteRoot("", R"("clips/hit": {"import": {"channels": "/clips/run/channels"}})");
  std::string settings, sources, objects;
  Words names;
  for (const auto& entry : fs::recursive_directory_iterator(Path("p"))) {
    const std::string name = fs::relative(entry, Path("p"));
    const std::string row = std::string(name).append("\tp/").append(name);
    if (name.ends_with(".json")) settings += row + "\n";
    if (!name.ends_with(".bvh")) continue;
    sources += row + "\n";
    objects.append(row).append("\tp/").append(names.emplace_back(name)).append(".o\n");
  }
  std::string stripped;
  Write("all", settings);
  for (const std::string name : {"sinew.json", "clips/sinew.json"}) {
    Json({"compile", "all", "--source", name, "-o", "p/" + name + ".o"});
    stripped.append(name).append("\tp/").append(name).append(".o\n");
  }
  EXPECT_EQ(ReadWholeFile(Path("p/clips/sinew.json.o")), "{\"assets\": {}}\n");
  Write("all", stripped + sources);
  for (const std::string& name : names)
    Json({"compile", "all", "--source", name, "-o", "p/" + name + ".o"});
  const auto expected = FreshOutput();
  fs::remove(Path("p/clips/walk.bvh"));
  Write("objects", settings + objects);
  Json({"link", "objects", "-o", "out"});
  EXPECT_TRUE(Files("out") == expected);

  EXPECT_TRUE(
      Fails(1, {"link", "objects", "-o", "out", "--endian", "big"}, "or with other settings"));
  Tamper(Path("p/clips/run.bvh.o"), 30);
  EXPECT_TRUE(
      Fails(1, {"link", "objects", "-o", "out"}, "p/clips/run.bvh.o: error: it is damaged"));
  EXPECT_TRUE(
      Fails(1, {"compile", "all", "--source", "x.bvh", "-o", "x"}, "lists no source 'x.bvh'"));
}

TEST_F(Incremental, CompilingApartTellsTwoSourcesInOneFileApart) {
  Write("list", "a.bvh\tp/clips/walk.bvh\nb.bvh\tp/clips/walk.bvh\n");
  Json({"compile", "list", "--source", "a.bvh", "-o", "a.o"});
  Json({"compile", "list", "--source", "b.bvh", "-o", "b.o"});
  Write("objects", "a.bvh\tp/clips/walk.bvh\ta.o\nb.bvh\tp/clips/walk.bvh\tb.o\n");
  Json({"link", "objects", "-o", "out"});
  EXPECT_EQ(At(Asset("b/clip"), "source").string, "b");
}

TEST_F(Incremental, CompilingAProjectFileGivesEachWarningOnce) {
  Write("odd.json", R"({"assets": {"mocap\run": {"loop": true}}})");
  Write("list", "sinew.json\todd.json\n");
  const std::string messages = Sinew({"compile", "list", "--source", "sinew.json", "-o", "o"}).err;
  EXPECT_TRUE(messages.starts_with("odd.json:1: warning: "));
  EXPECT_EQ(messages.find("warning: "), messages.rfind("warning: "));
}

}  // namespace
}  // namespace sinew::testing
