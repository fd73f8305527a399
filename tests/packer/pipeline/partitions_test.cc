#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "sinew/tests/packer/pipeline/game_project.h"

namespace sinew::testing {
namespace {

using Partitions = GameProject;

TEST_F(Partitions, FreeClipsLandWhereTheyAreNeededAndMoveUpWhenEveryChildNeedsThem) {
  const JsonValue packed = Pack();
  EXPECT_EQ(Linked(packed), (Words{"base", "scene1", "scene2", "scene3"}));
  EXPECT_EQ(StringsOf(At(packed, "warnings")), Words());
  EXPECT_EQ(StringsOf(At(Partition("base"), "assets")),
            (Words{"clips/block_hit/clip", "clips/block_shot/clip", "clips/dodge_shot/clip",
                   "clips/hit/clip", "clips/run/clip", "clips/walk/clip", "hero/moves"}));
  EXPECT_EQ(PartitionsOf("clips/jump/clip"), (Words{"scene2", "scene3"}));
  EXPECT_EQ(PartitionsOf("clips/dodge_hit/clip"), (Words{"scene1", "scene2"}));
  EXPECT_EQ(PartitionsOf("clips/shoot/clip"), Words{"scene2"});
}

TEST_F(Partitions, InspectSaysWhyAnAssetIsWhereItIs) {
  WriteRoot("", R"("level": {"type": "group", "partition": "scene1", "members": ["extras"]},
                   "extras": {"type": "group", "partition": "free", "members": ["clips/sh*/clip"]})");
  Pack();
  const auto why = [&](const char* path) { return Sinew({"inspect", "out", "--why", path}).out; };
  EXPECT_EQ(why("hero/moves"), "hero/moves is in base: the project assigns it there\n");
  EXPECT_TRUE(Contains(why("clips/shoot/clip"),
                       "needed there\n  scene1: level -> extras -> clips/shoot/clip\n"));
  EXPECT_EQ(why("clips/dodge_shot/clip"),
            "clips/dodge_shot/clip is in base: it is free, and every child needs it\n"
            "  scene1: orc/moves -> clips/dodge_shot/clip\n"
            "  scene2: goblin/moves -> clips/dodge_shot/clip\n"
            "  scene3: troll/moves -> clips/dodge_shot/clip\n");
  EXPECT_TRUE(Contains(Sinew({"inspect", "out"}).out, "level -> extras -> clips/shoot/clip"));
  EXPECT_TRUE(Fails(1, {"inspect", "out", "--why", "hero/move"}, "It holds 'hero/moves'"));
}

TEST_F(Partitions, InspectSaysWhatIsStoredTwiceAndWhatMemoryALevelNeeds) {
  Pack();
  const JsonValue contents = Json({"inspect", "out"});
  Words twice;
  for (const JsonValue& duplicate : At(contents, "duplicates").children) {
    twice.push_back(At(duplicate, "path").string);
    EXPECT_EQ(At(duplicate, "extra_bytes").number, At(Asset(twice.back()), "bytes").number);
  }
  std::ranges::sort(twice);
  EXPECT_EQ(twice, (Words{"clips/dodge_hit/clip", "clips/jump/clip"}));
  const JsonValue base = Partition("base"), scene = Partition("scene2");
  EXPECT_GT(At(scene, "memory").number,
            std::filesystem::file_size(Path("out/" + At(scene, "file").string)));
  EXPECT_EQ(At(scene, "memory_with_ancestors").number,
            At(scene, "memory").number + At(base, "memory").number);
  EXPECT_TRUE(Contains(Sinew({"inspect", "out"}).out, "Stored more than once: 2 assets"));
}

TEST_F(Partitions, WhatNothingNeedsIsLeftOutWithOneWarningForItsSource) {
  WriteSword("p/clips/sword");
  const Words warnings = StringsOf(At(Pack(), "warnings"));
  ASSERT_EQ(warnings.size(), 1u);
  EXPECT_TRUE(Contains(warnings[0], "p/clips/sword.gltf: nothing needs the free 'clips/sword/"));
  EXPECT_TRUE(Fails(1, {"inspect", "out", "--why", "clips/sword/near"}, "there is no asset"));
}

TEST_F(Partitions, AnAssetsEntryOverridesItsSourcesAndThatOverridesAPatternAndTheContainer) {
  WriteSword("p/sword");
  WriteRoot("", R"("sword/far": {"partition": "scene1"}, "sword": {"partition": "scene2"},
                   "sw*/**": {"partition": "scene3"})");
  Pack();
  EXPECT_EQ(PartitionsOf("sword/far"), Words{"scene1"});
  EXPECT_EQ(PartitionsOf("sword/near"), Words{"scene2"});
}

TEST_F(Partitions, OneRunReportsEveryKindOfFaultWithItsFileAndLineAndAFix) {
  Pack();
  const auto before = Files("out");
  Write("p/broken.bvh", "HIERARCHY");
  WriteRoot("", R"("clips/jump": {"partition": "scene2", "colour": 1},
    "egg": {"type": "group", "members": ["hen", "broken/clip"]},
    "hen": {"type": "group", "members": ["egg",
                                         "clips/wlak/clip",
                                         "clips/walk"]},
    "doll": {"type": "character", "skeleton": "clips/walk/clip"},
    "via": {"type": "group", "partition": "free", "members": ["orc/moves"]},
    "top": {"type": "group", "members": ["via"]})");
  const ProgramResult result = TryToPack();
  EXPECT_EQ(result.exit_code, 1);
  const char* const messages[] = {
      "p/broken.bvh:",
      "p/sinew.json:2: error: unknown key 'colour'\n  Here there may be 'partition', 'import', "
      "'id', 'from', 'to', 'loop', 'ping_pong', 'close_loop', 'mirror', 'mirror_pairs', "
      "'root_motion', 'sync_points', 'sync_feet', 'events', 'user_channels', 'thresholds' or "
      "'additive'.",
      "p/sinew.json:4: error: references form a cycle: 'hen' -> 'egg' -> 'hen'\n  Remove one",
      "p/sinew.json:5: error: 'hen' refers to 'clips/wlak/clip', which does not exist\n  Did you "
      "mean '/clips/walk/clip'?",
      "p/sinew.json:6: error: 'hen' refers to 'clips/walk', which does not exist\n  Did you mean "
      "'/clips/walk/clip'?",
      "p/sinew.json:7: error: 'doll' refers to 'clips/walk/clip', whose type is 'animation', not "
      "'skeleton'",
      "p/sinew.json:8: error: 'top' in partition 'base' needs the free 'via', which uses "
      "'orc/moves' in 'scene1'",
      "p/troll/sinew.json:2: error: 'troll/moves' in partition 'scene3' uses 'clips/jump/clip' in "
      "'scene2', "
      "which is not an ancestor.\n  Make 'clips/jump/clip' free, or move it to 'base'."};
  for (const char* message : messages) EXPECT_TRUE(Contains(result.err, message));
  size_t errors = 0;
  for (size_t at = 0; (at = result.err.find("error: ", at + 1)) != std::string::npos;) ++errors;
  EXPECT_EQ(errors, std::size(messages)) << result.err;
  EXPECT_TRUE(Files("out") == before);
}

TEST_F(Partitions, GoingOverABudgetFailsAndListsTheLargestAssets) {
  WriteSword("p/extra/sword");
  Write("p/extra/big.txt", std::string(5000, 'x'));
  Write("p/extra/sinew.json",
        R"({"partition": "extra", "assets": {"big": {"type": "data", "file": "big.txt"}}})");
  const auto allow = [&](int bytes) {
    WriteRoot(R"(, "extra": {"parent": "base", "budget": )" + std::to_string(bytes) + "}");
  };
  allow(1'000'000);
  Pack();
  const int size = static_cast<int>(At(Partition("extra"), "bytes").number);
  allow(size);
  Pack();
  const auto before = Files("out");
  allow(size - 1);
  WriteClip("walk", 50);
  const ProgramResult result = TryToPack();
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_TRUE(Contains(result.err, "p/sinew.json:1: error: partition 'extra' takes"));
  EXPECT_TRUE(Contains(result.err, "which is 1 over its budget"));
  EXPECT_TRUE(Contains(result.err, "The largest: 'extra/big' (5,037), 'extra/sword/"));
  EXPECT_TRUE(Files("out") == before);
}

TEST_F(Partitions, ABaselineKeepsANewLevelFromRewritingWhatWasShipped) {
  Pack();
  std::filesystem::copy(Path("out"), Path("shipped"));
  WriteRoot(R"(, "scene4": {"parent": "base"})");
  WriteGroup("imp", "scene4", {"walk", "jump"});
  EXPECT_EQ(Linked(Pack({"--baseline", "shipped"})), Words{"scene4"});
  EXPECT_EQ(At(At(Asset("clips/dodge_shot/clip"), "placed").children.at(0), "why").string, "kept");
  EXPECT_EQ(Linked(Pack({"--baseline", "out"})), Words());
  EXPECT_EQ(Linked(Pack()), (Words{"base", "scene1", "scene2", "scene3"}));
  EXPECT_TRUE(Fails(1, {"pack", "p", "-o", "out", "--baseline", "gone"},
                    "gone: error: there is no such folder"));
}

TEST_F(Partitions, AClipWhoseSkeletonIsLeftOutPlaysOnOneThatFits) {
  WriteRoot("", R"("clips/run/skeleton": {"partition": "base"})");
  Pack();
  const JsonValue samples =
      Json({"sample", "out", "--animation", "clips/shoot/clip", "--time", "1"});
  const JsonValue& hips = At(At(samples, "frames").children.at(0), "model").children.at(0);
  EXPECT_NEAR(hips.children.at(13).number, 1.09, 1e-4);
}

}  // namespace
}  // namespace sinew::testing
