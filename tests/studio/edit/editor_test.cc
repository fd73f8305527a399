#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/records.h"
#include "sinew/studio/edit/disk.h"
#include "sinew/studio/edit/spread_file.h"
#include "sinew/tests/studio/edit/edited_project.h"
#include "sinew/tests/support/contains.h"

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;
using studio::Outcome;

std::string Replaced(std::string text, const std::string& old, const std::string& now) {
  const size_t at = text.find(old);
  return at == std::string::npos ? "no " + old : text.replace(at, old.size(), now);
}

class Diffs : public EditedProject {
 protected:
  Diffs() { WriteBytes("a.bvh", Bvh()); }

  // What one edit of the entry `a` makes of a file.
  std::string After(const std::string& before, const std::string& edit) {
    Write("sinew.json", before);
    EXPECT_TRUE(Saves("{'path': 'a', " + edit + "}"));
    std::string after = Read();
    for (char& c : after) c = c == '"' ? '\'' : c;
    return after;
  }
};

TEST_F(Diffs, ChangeOnlyTheValue) {
  EXPECT_EQ(After("/* x */{ 'assets' :{'.\\\\a':{ 'to' : 1.50 /*y*/, 'from':1e-1, }, } } // z",
                  "'op': 'set', 'at': ['to'], 'value': 100000"),
            "/* x */{ 'assets' :{'.\\\\a':{ 'to' : 100000 /*y*/, 'from':1e-1, }, } } // z");
}

TEST_F(Diffs, KeepTheSpellingOfWhatAWholeValueRepeats) {
  EXPECT_EQ(After("{'assets': {'a': {'sync_points': [0.10, /* left */ 0.50, 9e-1]}}}",
                  "'op': 'set', 'at': ['sync_points'], 'value': [0.1, 0.5, 0.7, 0.9]"),
            "{'assets': {'a': {'sync_points': [0.10, /* left */ 0.50, 0.7, 9e-1]}}}");
  EXPECT_EQ(After("{'assets': {'a': {'events': [{'time': 0.0, 'name': 'x'}]}}}",
                  "'op': 'set', 'at': ['events'], 'value': [{'name': 'y', 'time': 0}]"),
            "{'assets': {'a': {'events': [{'time': 0.0, 'name': 'y'}]}}}");
}

TEST_F(Diffs, FollowTheStyleOfTheFile) {
  const std::string add = "'op': 'insert', 'at': ['events', 0], 'value': {'name': 'x', 'time': 0}";
  EXPECT_EQ(After("{'assets':{'a':{'loop':true}}}", add),
            "{'assets':{'a':{'loop':true,'events':[{'name':'x','time':0}]}}}");
  EXPECT_EQ(After("{\n  'assets': {\n    'b*': { 'loop': true }, // b\n  },\n}", add),
            "{\n  'assets': {\n    'b*': { 'loop': true }, // b\n"
            "    'a': { 'events': [{ 'name': 'x', 'time': 0 }] },\n  },\n}");
  EXPECT_EQ(
      After("{\r\n\t'assets': {\r\n\t\t'a': {\r\n\t\t\t'loop': true // on\r\n\t\t}\r\n\t}\r\n}",
            add),
      "{\r\n\t'assets': {\r\n\t\t'a': {\r\n\t\t\t'loop': true, // on\r\n"
      "\t\t\t'events': [\r\n\t\t\t\t{\r\n\t\t\t\t\t'name': 'x',\r\n\t\t\t\t\t'time': 0\r\n"
      "\t\t\t\t}\r\n\t\t\t]\r\n\t\t}\r\n\t}\r\n}");
}

TEST_F(Diffs, RemoveAKeyButNoComment) {
  const std::string remove = "'op': 'set', 'at': ['to']";
  EXPECT_EQ(After("{'assets': {'a': {'to': 1, 'loop': true}}}", remove),
            "{'assets': {'a': {'loop': true}}}");
  EXPECT_EQ(After("{'assets': {'a': {'loop': true, // c\n 'to': 1}}}", remove),
            "{'assets': {'a': {'loop': true // c\n}}}");
  EXPECT_EQ(After("{'assets': {'a': {\n  // c\n  'to': 1, // d\n  'loop': true\n}}}", remove),
            "{'assets': {'a': {\n  // c\n  // d\n  'loop': true\n}}}");
  EXPECT_EQ(After("{'assets': {\n  '*': {},\n  'a': {'to': 1}\n}}", remove),
            "{'assets': {\n  '*': {}\n}}");
}

TEST_F(Diffs, ReorderAnItemWithItsCommentsAndItsSpelling) {
  const auto file = [](const std::string& items) {
    return "{'assets': {'a': {'events': [" + items + "]}}}";
  };
  EXPECT_EQ(
      After(file("\n  {'time': 0.10},\n  {'time': 0.2}, // b\n  // c\n  {/* d */ 'time': 3e-1}\n"),
            "'op': 'reorder', 'at': ['events', 2], 'to': 0"),
      file("\n  // c\n  {/* d */ 'time': 3e-1},\n  {'time': 0.10},\n  {'time': 0.2} // b\n"));
  EXPECT_EQ(After(file("1.0, 2, 3"), "'op': 'reorder', 'at': ['events', 0], 'to': 1"),
            file("2, 1.0, 3"));
  for (const std::string places :
       {"['events', 3], 'to': 0", "['events', 0], 'to': 3", "['none', 0], 'to': 0"}) {
    EXPECT_TRUE(Refuses("{'op': 'reorder', 'path': 'a', 'at': " + places + "}", "too short"));
  }
}

TEST_F(Diffs, KeepEachEncoding) {
  const std::string before = Json("{'assets': {'a': {'to': 1}}} // "),
                    after = Replaced(before, "1", "2");
  const auto wide = [](const std::string& text, bool big) {
    std::string bytes = big ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : text) bytes += big ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes + (big ? "\xD8\x3D\xDE\x01\x20\xAC" : "\x3D\xD8\x01\xDE\xAC\x20");
  };
  for (const auto& [old, now] : {std::pair(wide(before, true), wide(after, true)),
                                 std::pair(wide(before, false), wide(after, false)),
                                 std::pair("\xEF\xBB\xBF" + before, "\xEF\xBB\xBF" + after)}) {
    WriteBytes("sinew.json", old);
    EXPECT_TRUE(Saves("{'op': 'set', 'path': 'a', 'at': ['to'], 'value': 2}"));
    EXPECT_EQ(Read(), now);
  }
}

TEST_F(Diffs, StartAFileThatAPersonCouldHaveWritten) {
  EXPECT_TRUE(
      Saves("{'op': 'create', 'path': 'all', 'type': 'group', 'entry': {'members': ['/a/clip']}},"
            "{'op': 'set', 'path': 'a/clip', 'at': ['loop'], 'value': true},"
            "{'op': 'add_partition', 'name': 'cave', 'parent': 'base'},"
            "{'op': 'set_budget', 'name': 'cave', 'bytes': 2000000},"
            "{'op': 'assign', 'paths': ['all'], 'partition': 'cave'}"));
  EXPECT_EQ(Read(), Json(R"({
  'partitions': {
    'base': {},
    'cave': {'parent': 'base', 'budget': 2000000}
  },
  'assets': {
    'all': {'type': 'group', 'members': ['a/clip'], 'partition': 'cave'},
    'a/clip': {'loop': true}
  }
}
)"));
}

TEST_F(Diffs, LeavePartitionsThatAreNoObjectAlone) {
  Write("sinew.json", "{'partitions': ['base', 'level']}");
  EXPECT_TRUE(Refuses("{'op': 'add_partition', 'name': 'cave', 'parent': 'base'}", "left alone"));
}

class Game : public EditedProject {
 protected:
  Game() { WriteGame(); }
  void TearDown() override { EXPECT_EQ(Pack().errors, errors_); }

  std::string TrashId() { return editor().Trash().substr(9, 16); }

  std::string errors_;
};

TEST_F(Game, RenamingASourceChangesEachReferenceInItsOwnManner) {
  Tree expected = Files();
  const Outcome outcome = Apply(Move("hero/knight", "hero/sir"));
  EXPECT_EQ(
      outcome.ToJson(7),
      Json("{'revision': 7, 'created': [], 'moved': [{'from': 'hero/knight', 'to': 'hero/sir'}]}"));
  expected["hero/sir.gltf"] = expected["hero/knight.gltf"];
  expected.erase("hero/knight.gltf");
  for (const char* file :
       {"sinew.json", "hero/sinew.json", "hero/sinew.json", "foes/orc/sinew.json"}) {
    expected[file] = Replaced(expected[file], "knight", "sir");
  }
  EXPECT_EQ(Files(), expected);
}

TEST_F(Game, MovingAContainerMendsRelativePathsInItButNoPlainText) {
  const std::string band = Read("foes/orc/sinew.json");
  ASSERT_TRUE(Saves(Move("foes/orc", "orc") + "," + Move("orc/roar", "orc/yell")));
  EXPECT_EQ(Read("orc/sinew.json"), Replaced(Replaced(Replaced(band, "../../clips", "../clips"),
                                                      "../badge", "../foes/badge"),
                                             "roar/clip", "yell/clip"));
}

TEST_F(Game, AMovedFileStillFindsItsSchema) {
  Write("notes/sinew.json", "{'$schema': '../../docs/sinew.schema.json'}");
  ASSERT_TRUE(Saves(Move("notes", "hero/notes")));
  EXPECT_EQ(Read("hero/notes/sinew.json"), Json("{'$schema': '../../../docs/sinew.schema.json'}"));
}

TEST_F(Game, ADefinitionTakesItsCommentToAnotherFile) {
  ASSERT_TRUE(
      Saves("{'op': 'delete', 'paths': ['rig', 'foes']}," + Move("extras", "clips/extras")));
  EXPECT_EQ(Read("clips/sinew.json"), Json(R"({
  'assets': {
    // All that anyone may play.
    'extras': {'type': 'group', 'members': ['*/clip', '/hero/moves']},
  },
}
)"));
  EXPECT_TRUE(Contains(Read(), "0.50},\n  },\n}"));
}

TEST_F(Game, ARenamedClipKeepsWhatPatternsGaveIt) {
  ASSERT_TRUE(Saves(Move("hero/knight/Walk_Loop", "hero/knight/Stroll")));
  EXPECT_TRUE(
      Contains(Read("hero/sinew.json"),
               Json("'knight': { 'import': { 'rename_clips': { 'Walk_Loop': 'Stroll' } } }")));
  Packed packed = Pack();
  EXPECT_TRUE(packed.assets["hero/knight/Stroll"].loops);
  EXPECT_TRUE(packed.assets["foes/orc/band"].uses.contains("hero/knight/Stroll"));
  ASSERT_TRUE(Saves(Move("hero/knight/Stroll", "hero/knight/Amble")));
  EXPECT_TRUE(Contains(Read("hero/sinew.json"), Json("{ 'Walk_Loop': 'Amble' }")));
  ASSERT_TRUE(Saves(Move("hero/knight/Amble", "hero/knight/Walk_Loop")));
  EXPECT_FALSE(Contains(Read("hero/sinew.json"), "import"));
}

TEST_F(Game, AClipIsRenamedOnTopOfInheritedRules) {
  WriteGltf("mixed/m.gltf", {"rig|Sit", "rig|Lie", "Kneel"}, "m.bin");
  Write("mixed/sinew.json", "{'import': {'rename_clips': {'rig|*': '$1', 'Absent': 'Kneel'}}}");
  ASSERT_TRUE(
      Saves(Move("mixed/m/Sit", "mixed/m/Rest") + "," + Move("mixed/m/Kneel", "mixed/m/Beg")));
  const Packed packed = Pack();
  for (const char* clip : {"mixed/m/Rest", "mixed/m/Lie", "mixed/m/Beg"}) {
    EXPECT_TRUE(packed.assets.contains(clip)) << clip;
  }
  EXPECT_TRUE(Refuses(Move("mixed/m/Lie", "mixed/m/$1"), "have a meaning"));
  EXPECT_TRUE(Refuses(Move("mixed/m/Lie", "mixed/m/character"), "is kept for"));
  EXPECT_TRUE(Refuses(Move("mixed/m/Lie", "mixed/Lie"), "cannot leave"));
  EXPECT_TRUE(Refuses(Move("mixed/m/skeleton", "mixed/m/bones"), "is named by its source"));
}

TEST_F(Game, ClipsInUseKeepTheirNamesInAContainerWithOtherRules) {
  WriteGltf("bought/pack/m.gltf", {"rig|Sit", "rig|Lie"}, "m.bin");
  WriteGltf("bought/spare.gltf", {"rig|Sit"}, "spare.bin");
  Write("bought/sinew.json", "{'import': {'rename_clips': {'rig|*': '$1'}}}");
  Write("few/sinew.json", "{'import': {'clips': ['Run*']}}");
  Write("user/sinew.json",
        "{'assets': {'all': {'type': 'group', 'members': ['/bought/pack/m/Sit']}}}");
  for (const auto& [from, to, clip] : {std::tuple("bought/pack/m", "m", "m/Sit"),
                                       std::tuple("bought/pack", "few/pack", "few/pack/m/Sit")}) {
    ASSERT_TRUE(Saves(Move(from, to)));
    Packed packed = Pack();
    EXPECT_EQ(packed.errors, "");
    EXPECT_EQ(packed.assets["user/all"].uses, std::set<std::string>{clip});
    ASSERT_TRUE(IsSaved(editor().Undo()));
  }
  // One that nothing names takes the rules of its new place.
  ASSERT_TRUE(Saves(Move("bought/spare", "spare")));
  EXPECT_TRUE(Pack().assets.contains("spare/rig|Sit"));
}

TEST_F(Game, APatternGainsAMatchOnlyIfTheUserSaysSo) {
  const Outcome outcome = Apply(Move("foes/orc/roar", "clips/roar"));
  ASSERT_EQ(LabelsOf(outcome), (Words{"Let 'clips/*/clip' match it",
                                      "Replace 'clips/*/clip' by what it matches now"}));
  ASSERT_TRUE(Saves(EditsOf(outcome.fixes[0])));
  EXPECT_TRUE(Pack().assets["extras"].uses.contains("clips/roar/clip"));
  ASSERT_TRUE(IsSaved(editor().Undo()));
  ASSERT_TRUE(Saves(EditsOf(outcome.fixes[1])));
  EXPECT_TRUE(Contains(Read(), Json("['clips/bow/clip', 'clips/wave/clip', '/hero/moves']")));
  EXPECT_TRUE(Refuses(Move("clips/bow", "clips/wink"), "and so get its 'partition'"));
}

TEST_F(Game, SideFilesGoAlongOrAreCopiedIfShared) {
  ASSERT_TRUE(
      Saves("{'op': 'create_container', 'path': 'new'}," + Move("hero/knight", "new/knight")));
  EXPECT_TRUE(Files().contains("new/knight.bin") && !Files().contains("hero/knight.bin"));
  WriteGltf("new/twin.gltf", {"Sit"}, "knight.bin");
  ASSERT_TRUE(Saves(Move("new/knight", "hero/knight")));
  EXPECT_EQ(Read("hero/knight.bin"), Read("new/knight.bin"));
  WriteGltf("far.gltf", {"Sit"}, "new/knight.bin");
  EXPECT_TRUE(Refuses(Move("new", "old"), "'far.gltf' needs 'new/knight.bin'"));
  EXPECT_EQ(Apply("{'op': 'delete', 'paths': ['new']}").users, Words{"far"});
}

TEST_F(Game, ACopyRefersToItselfAndHasNoPinnedId) {
  EXPECT_EQ(Apply("{'op': 'duplicate', 'path': 'hero'}").created, Words{"hero_2"});
  EXPECT_EQ(Apply("{'op': 'duplicate', 'path': 'hero_2'}").created, Words{"hero_3"});
  EXPECT_EQ(
      Apply("{'op': 'duplicate', 'path': 'hero/knight'}, {'op': 'duplicate', 'path': 'extras'},"
            "{'op': 'duplicate', 'path': 'clips/bow/clip'}")
          .created,
      (Words{"hero/knight_2", "extras_2", "clips/bow/clip_2"}));
  Packed packed = Pack();
  EXPECT_EQ(packed.assets["hero_2/moves"].uses,
            (std::set<std::string>{"hero_2/hop", "hero_2/knight/Walk_Loop"}));
  EXPECT_EQ(packed.assets["extras_2"], packed.assets["extras"]);
  EXPECT_EQ(packed.assets["clips/bow/clip_2"].type, "animation");
  EXPECT_TRUE(Contains(Read(), Json("'hero/knight_2/Jump': {'to': 0.50}")));
}

TEST_F(Game, DeletingWhatIsUsedIsRefusedWithItsUsers) {
  EXPECT_EQ(Apply("{'op': 'delete', 'paths': ['rig']}").users, Words{"foes"});
  const Outcome outcome = Apply("{'op': 'delete', 'paths': ['hero/knight']}");
  EXPECT_EQ(outcome.users, (Words{"hero/hop", "hero/moves"}));
  ASSERT_EQ(LabelsOf(outcome), Words{"Delete the 4 assets that need it too"});
  EXPECT_TRUE(Refuses("{'op': 'delete', 'paths': ['hero/knight/Run_Loop']}", "is part of"));

  const Packed before = Pack();
  ASSERT_TRUE(Saves(EditsOf(outcome.fixes[0])));
  EXPECT_EQ(Pack().errors, "");
  EXPECT_FALSE(Files().contains("hero/knight.gltf") || Files().contains("hero/knight.bin"));
  Restart();
  ASSERT_TRUE(Saves("{'op': 'restore', 'id': '" + TrashId() + "'}"));
  EXPECT_EQ(Pack().assets, before.assets);
  EXPECT_EQ(editor().Trash(), "[]");
}

TEST_F(Game, DeletingAContainerMindsWhatItsFileSaysOfOthers) {
  Write("notes/sinew.json", "{'assets': {'/shared': {'type': 'group', 'members': ['/hero/hop']}}}");
  Write("loose/sinew.json", "{'assets': {'/foes/orc/roar': {'partition': 'free'}}}");
  Write(
      "user/sinew.json",
      "{'assets': {'all': {'type': 'group', 'members': ['/shared', '/foes/orc/roar/skeleton']}}}");
  Write("foes/sinew.json", "{'partition': 'cave'}");
  EXPECT_EQ(Apply("{'op': 'delete', 'paths': ['notes']}").users, Words{"user/all"});
  EXPECT_TRUE(Refuses("{'op': 'delete', 'paths': ['loose']}", "not an ancestor"));
  EXPECT_TRUE(Saves("{'op': 'delete', 'paths': ['notes', 'loose', 'user']}"));
}

TEST_F(Game, AReplacedSourceCanBeRestored) {
  const Outcome refused = editor().Import("clips/bow.bvh", Bvh(9), false);
  EXPECT_TRUE(Contains(refused.cause, "already"));
  EXPECT_TRUE(Contains(refused.ToJson(0), Json("'canReplace': true")));
  EXPECT_FALSE(editor().Import("clips/BOW.bvh", Bvh(9), false).can_replace);
  ASSERT_TRUE(IsSaved(editor().Import("clips/bow.bvh", Bvh(9), true)));
  EXPECT_EQ(Read("clips/bow.bvh"), Bvh(9));
  ASSERT_TRUE(Saves("{'op': 'restore', 'id': '" + TrashId() + "'}"));
  EXPECT_EQ(Read("clips/bow.bvh"), Bvh(2));
  ASSERT_TRUE(Saves("{'op': 'restore', 'id': '" + TrashId() + "'}"));
  EXPECT_EQ(Read("clips/bow.bvh"), Bvh(9));
}

TEST_F(Game, ImportsInAGroupAreOneStep) {
  const Tree before = Files();
  editor().BeginGroup();
  for (const char* name : {"new/a.bvh", "new/deep/b.bvh", "notes.txt"}) {
    EXPECT_TRUE(IsSaved(editor().Import(name, Bvh(), false)));
  }
  editor().EndGroup();
  const Tree after = Files();
  EXPECT_EQ(editor().UndoLabel(), "Import 3 files");
  ASSERT_TRUE(IsSaved(editor().Undo()));
  EXPECT_EQ(Files(), before);
  EXPECT_EQ(editor().UndoLabel(), std::nullopt);
  EXPECT_EQ(editor().Redo().created, (Words{"new/a", "new/deep/b"}));
  EXPECT_EQ(Files(), after);
  WriteBytes("new/a.bvh", Bvh(5));
  EXPECT_TRUE(Contains(editor().Undo().cause, "'new/a.bvh' has been changed outside"));
  EXPECT_TRUE(Files().contains("notes.txt"));
}

TEST_F(Game, WhatWouldBreakAPartitionRuleIsRefusedWithFixesThatWork) {
  const std::string refer =
      "{'op': 'insert', 'path': 'extras', 'at': ['members', 0], 'value': '/foes/orc/band'}";
  EXPECT_TRUE(Refuses(refer, "'extras' in partition 'base' uses 'foes/orc/band' in 'cave'"));
  const Outcome outcome = Apply(refer);
  EXPECT_EQ(LabelsOf(outcome),
            (Words{"Make 'foes/orc/band' and 1 more free",
                   "Move 'foes/orc/band' and 1 more to 'base'", "Move 'extras' to 'cave'"}));
  for (const Outcome::Fix& fix : outcome.fixes) {
    ASSERT_TRUE(Saves(EditsOf(fix)));
    EXPECT_EQ(Pack().errors, "");
    ASSERT_TRUE(IsSaved(editor().Undo()));
  }
  EXPECT_TRUE(
      Refuses("{'op': 'assign', 'paths': ['hero'], 'partition': 'town'}", "not an ancestor"));
  EXPECT_TRUE(Refuses(Move("hero/moves", "foes/moves"), "not an ancestor"));
  EXPECT_TRUE(
      Saves("{'op': 'move_partition', 'name': 'town', 'parent': 'cave'},"
            "{'op': 'assign', 'paths': ['foes/orc/band'], 'partition': 'town'}"));
  EXPECT_TRUE(
      Refuses("{'op': 'move_partition', 'name': 'town', 'parent': 'base'}", "not an ancestor"));
  EXPECT_TRUE(
      Refuses("{'op': 'move_partition', 'name': 'cave', 'parent': 'town'}", "cannot be a child"));
}

TEST_F(Game, ACycleIsRefused) {
  EXPECT_TRUE(Refuses(
      "{'op': 'insert', 'path': 'hero/moves', 'at': ['members', 0], 'value': '/extras'}", "cycle"));
  EXPECT_TRUE(
      Refuses("{'op': 'set', 'path': 'hero/hop', 'at': ['clip'], 'value': '/hero/hop'}", "itself"));
  EXPECT_TRUE(Saves(
      "{'op': 'insert', 'path': 'foes/orc/band', 'at': ['rivals', 0], 'value': '/foes/orc/band'}"));
}

TEST_F(Game, ARenameThatAnIdleReferenceAwaitsIsJudgedToo) {
  ASSERT_TRUE(
      Saves("{'op': 'insert', 'path': 'hero/moves', 'at': ['members', 0], 'value': '/all'}"));
  EXPECT_TRUE(Refuses(Move("extras", "all"), "cycle"));
  EXPECT_TRUE(IsSaved(editor().Undo()));
}

TEST_F(Game, OldFaultsBlockNoOtherEdit) {
  Write("bad/sinew.json",
        "{'assets': {'a': {'type': 'group', 'members': ['a', '/foes/orc/band', 'none']}}}");
  EXPECT_TRUE(Saves(Move("bad", "worse") + "," + Move("foes/orc/band", "foes/orc/gang") +
                    ", {'op': 'rename_partition', 'name': 'base', 'to': 'core'}"));
  EXPECT_TRUE(Saves("{'op': 'delete', 'paths': ['worse']}"));
}

TEST_F(Game, PartitionsAreRenamedAndMergedEverywhere) {
  ASSERT_TRUE(Saves("{'op': 'rename_partition', 'name': 'cave', 'to': 'mine'}"));
  EXPECT_EQ(Pack().assets["foes/orc/band"].partition, "mine");
  EXPECT_TRUE(Refuses("{'op': 'add_partition', 'name': 'free', 'parent': 'base'}", "'free' is"));
  EXPECT_TRUE(Refuses("{'op': 'add_partition', 'name': 'Mine', 'parent': 'base'}", "already"));
  EXPECT_TRUE(Refuses("{'op': 'delete_partition', 'name': 'base'}", "loads first"));
  const Outcome outcome = Apply("{'op': 'delete_partition', 'name': 'mine'}");
  EXPECT_EQ(outcome.users, Words{"foes"});
  ASSERT_EQ(LabelsOf(outcome), Words{"Merge it into 'base'"});
  ASSERT_TRUE(Saves(EditsOf(outcome.fixes[0])));
  EXPECT_EQ(Pack().assets["foes/orc/band"].partition, "base");
}

TEST_F(Game, APlainValueNeedsNoAnalysis) {
  EXPECT_TRUE(
      IsSaved(ApplyUnanalysed("{'op': 'set', 'path': 'hero/hop', 'at': ['to'], 'value': 0.4}", 0)));
  EXPECT_EQ(ApplyUnanalysed(Move("hero/hop", "hero/skip"), 0).kind, Outcome::Kind::kNeedsAnalysis);
  ASSERT_TRUE(Saves(Move("hero/hop", "hero/skip")));
  EXPECT_TRUE(IsSaved(ApplyUnanalysed(Move("hero/skip", "hero/hop"), 9)));
  ASSERT_TRUE(IsSaved(editor().Import("new.bvh", Bvh(), false)));
  EXPECT_EQ(ApplyUnanalysed(Move("new", "old"), 9).kind, Outcome::Kind::kNeedsAnalysis);
  EXPECT_TRUE(IsSaved(ApplyUnanalysed(
      "{'op': 'set', 'path': 'clips/bow/clip', 'at': ['loop'], 'value': true}", 9)));
}

TEST_F(Game, AnAnalysisThatShowsTheSourcesServesWhileTheNextIsDue) {
  ASSERT_TRUE(IsSaved(editor().Import("new.bvh", Bvh(), false)));
  Analyse();
  ASSERT_TRUE(IsSaved(ApplyUnanalysed(Move("new", "old"), 9)));
  editor().Notice(2);
  EXPECT_EQ(ApplyUnanalysed(Move("old", "new"), 9).kind, Outcome::Kind::kNeedsAnalysis);
  Analyse();
  EXPECT_TRUE(IsSaved(ApplyUnanalysed(Move("old", "new"), 9)));
}

TEST_F(Game, AFileChangedOutsideIsNotOverwrittenUnseen) {
  const std::string set = "{'op': 'set', 'path': 'hero/hop', 'at': ['to'], 'value': 0.4}";
  EXPECT_FALSE(editor().Notice(1));
  const std::string theirs = Read("hero/sinew.json") + "// Theirs.";
  WriteBytes("hero/sinew.json", theirs);
  EXPECT_TRUE(Contains(ApplyUnanalysed(set, 1).cause, "changed outside"));
  EXPECT_TRUE(editor().Notice(2));
  EXPECT_TRUE(Contains(ApplyUnanalysed(set, 1).cause, "changed outside"));
  EXPECT_EQ(Read("hero/sinew.json"), theirs);
  ASSERT_TRUE(IsSaved(ApplyUnanalysed(set, 2)));
  EXPECT_FALSE(editor().Notice(3));
  WriteBytes("hero/sinew.json", theirs + " Again.");
  EXPECT_TRUE(Contains(editor().Undo().cause, "changed outside"));
  EXPECT_EQ(Read("hero/sinew.json"), theirs + " Again.");
}

TEST_F(Game, UndoBreaksNoReferenceThatWasWrittenOutside) {
  const auto use = [&](const std::string& path) {
    Write("user/sinew.json", "{'assets': {'all': {'type': 'group', 'members': ['" + path + "']}}}");
  };
  ASSERT_TRUE(IsSaved(editor().Import("new.bvh", Bvh(), false)));
  ASSERT_TRUE(Saves(Move("hero", "champion")));
  ASSERT_TRUE(IsSaved(editor().Import("new.bvh", Bvh(7), true)));
  use("/new/clip");
  EXPECT_EQ(editor().Undo().cause, "");
  use("/champion/hop");
  EXPECT_TRUE(Contains(editor().Undo().cause, "needs 'champion/hop' to stay"));
  use("/new/clip");
  EXPECT_EQ(editor().Undo().cause, "");
  EXPECT_TRUE(Contains(editor().Undo().cause, "needs 'new/clip' to stay"));
}

TEST_F(Game, AFileThatIsNotJsonIsLeftAloneAndBlocksWhatItMayName) {
  Write("clips/sinew.json", "{'assets': {'x': {'type': 'group', 'members': ['/hero/hop'");
  errors_ = Pack().errors;
  EXPECT_TRUE(Refuses("{'op': 'set', 'path': 'clips/bow', 'at': ['loop'], 'value': true}",
                      "'clips/sinew.json' is not valid JSON"));
  EXPECT_TRUE(Refuses("{'op': 'duplicate', 'path': 'clips'}", "'clips/sinew.json' is not valid"));
  EXPECT_TRUE(Refuses(Move("hero/hop", "hero/skip"), "may refer to 'hero/hop'"));
  EXPECT_TRUE(Saves(Move("hero/moves", "hero/steps")));
  const studio::EntryView view = editor().View("clips/bow");
  EXPECT_TRUE(view.fault.has_value());
  EXPECT_EQ(view.text, Read("clips/sinew.json"));
}

TEST_F(Game, BadNamesAreRefused) {
  for (const auto& [name, cause] :
       std::initializer_list<std::pair<std::string, std::string>>{{"../out", "not a path"},
                                                                  {"/out", "not a path"},
                                                                  {"hero/../out", "not a path"},
                                                                  {".sinew/x", "no container"},
                                                                  {".git", "hidden"},
                                                                  {"x.bak", "backup"},
                                                                  {"a\\u0007", "control"},
                                                                  {"a*", "it has a '*'"},
                                                                  {"Nul.x", "device"},
                                                                  {"SINEW.json", "is kept"},
                                                                  {"Packed", "packaged"},
                                                                  {"HERO", "letter case"},
                                                                  {"Extras", "letter case"},
                                                                  {"clips/bow", "already"},
                                                                  {"", "empty"},
                                                                  {"x.", "final"}}) {
    EXPECT_TRUE(Refuses("{'op': 'create_container', 'path': '" + name + "'}", cause)) << name;
    EXPECT_TRUE(Refuses(Move("clips/wave", name), cause)) << name;
  }
  const Tree before = Files();
  for (const char* name : {"../a.bvh", "/a.bvh", ".sinew/a.bvh", "sinew.json", "Hero/a.bvh",
                           "clips/BOW.fbx", "packed/a.bvh", "extras.bvh", "a\\..\\..\\b.bvh"}) {
    EXPECT_FALSE(IsSaved(editor().Import(name, Bvh(), true))) << name;
  }
  EXPECT_EQ(Files(), before);
  EXPECT_TRUE(Refuses("{'op': 'restore', 'id': '../../hero'}", "no longer"));
  EXPECT_TRUE(Saves(Move("hero", "Hero")));
}

TEST_F(Game, NothingIsChangedThroughALink) {
  folder_.Write("outside/sinew.json", "{}");
  folder_.Link("p/away", folder_.Path("outside"));
  folder_.Link("p/clips/sinew.json", folder_.Path("outside/sinew.json"));
  EXPECT_FALSE(IsSaved(editor().Import("away/a.bvh", Bvh(), false)));
  EXPECT_FALSE(IsSaved(Apply("{'op': 'create', 'path': 'away/x', 'type': 'group'}")));
  EXPECT_FALSE(IsSaved(Apply("{'op': 'create', 'path': 'clips/x', 'type': 'group'}")));
  fs::remove_all(folder_.Path("p/.sinew"));
  folder_.Link("p/.sinew", folder_.Path("outside"));
  EXPECT_TRUE(Contains(editor().Import("a.bvh", Bvh(), false).cause, "is a link"));
  EXPECT_EQ(folder_.Files("outside"), (Tree{{"sinew.json", "{}"}}));
}

TEST_F(Game, AJournalThatNamesAHiddenFileIsNotFollowed) {
  const auto leave_journal = [&](const std::string& moved_from) {
    Restart();
    const std::vector<uint8_t> journal =
        packer::Seal(studio::Changes{{studio::Change::Kind::kMove, moved_from, "notes.txt"}});
    WriteBytes(".sinew/saving/journal", std::string(journal.begin(), journal.end()));
    WriteBytes(".sinew/saving/0.begun", "");
  };
  WriteBytes("notes.txt", "Notes");
  for (const char* hidden : {".notes", "hero/.notes", ".sinew/cache"}) {
    leave_journal(hidden);
    EXPECT_THROW(editor(), std::runtime_error) << hidden;
    EXPECT_EQ(Read("notes.txt"), "Notes");
  }
  leave_journal("hero/notes.txt");
  editor();
  EXPECT_EQ(Read("hero/notes.txt"), "Notes");
}

TEST_F(Game, ADamagedRecordInTheTrashSpoilsNoFile) {
  const auto leave_record = [&](const std::string& text) {
    Write(
        ".sinew/trash/0123456789abcdef/deleted.json",
        "{'paths': [1, 'x'], 'entries': [{'container': '', 'key': 'x', 'text': '" + text + "'}]}");
  };
  for (const char* text : {"{} // A note.", " {}", "{}\\n"}) {
    leave_record(text);
    EXPECT_TRUE(Refuses("{'op': 'restore', 'id': '0123456789abcdef'}", "one value")) << text;
  }
  EXPECT_TRUE(Contains(editor().Trash(), Json("'paths': ['x']")));
}

TEST_F(Game, AFileKeepsItsPermissionsAndAReadOnlyOneIsNotWritten) {
  const std::string set = "{'op': 'set', 'path': '', 'at': ['import', 'precision'], 'value': 1}";
  const std::string file = folder_.Path("p/sinew.json");
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_TRUE(Refuses(set, "read-only"));
  fs::permissions(file, fs::perms::owner_all);
  EXPECT_TRUE(Saves(set));
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
}

TEST_F(Game, AMalformedRequestIsNotUnderstood) {
  for (const char* edit :
       {"1", "{", "{'op': 'burn'}", "{'op': 'move', 'path': 'extras'}",
        "{'op': 'delete', 'paths': [1]}", "{'op': 'set', 'path': 'extras', 'at': []}",
        "{'op': 'set', 'path': 'extras', 'at': ['a', -1]}",
        "{'op': 'insert', 'path': 'extras', 'at': ['a'], 'value': 1}"}) {
    EXPECT_EQ(Apply(edit).kind, Outcome::Kind::kNotUnderstood) << edit;
  }
  EXPECT_TRUE(
      Refuses("{'op': 'set', 'path': 'extras', 'at': ['members', 9], 'value': 'x'}", "too short"));
}

TEST_F(Game, AnEntryIsShownWithPathsFromTheRoot) {
  const studio::EntryView moves = editor().View("hero/moves");
  EXPECT_EQ(moves.file, "hero/sinew.json");
  EXPECT_EQ(moves.defined_as, "group");
  EXPECT_EQ(moves.entry, Json("{'members': ['/hero/knight/Walk_Loop', '/hero/hop']}"));
  EXPECT_EQ(editor().View("hero/knight/Run_Loop").inherited, Json("{'loop': true}"));
  EXPECT_EQ(editor().View("hero/knight/Jump").file, "sinew.json");
  EXPECT_EQ(editor().View("foes/orc/roar").inherited,
            Json("{'partition': 'cave', 'import': {'channels': '/rig'}}"));
  EXPECT_EQ(editor().View("").entry, "{}");
  EXPECT_EQ(Apply("{'op': 'set', 'path': 'hero/moves', 'at': ['members'], 'value': "
                  "['/hero/knight/Walk_Loop', '/hero/hop']}")
                .files,
            Words{});
}

TEST(SpreadFile, TellsTheValueOfEachLine) {
  const studio::SpreadFile spread(
      "hero/", "{\"assets\": {\n\"../x\": {\"a\": [1, 2,\n{\"b\": 3}]}, \"*\": {\"c\": true}}}");
  packer::Diagnostics faults;
  const packer::JsonValue root =
      packer::ParseEditedJson(spread.text(), faults).value_or(packer::JsonValue());
  const packer::JsonValue& list = root["assets"]["../x"]["a"];
  ASSERT_EQ(list.children.size(), 3u);
  const studio::SpreadFile::Location two = spread.Locate(list.children[1].line);
  EXPECT_EQ(two.path, "x");
  EXPECT_EQ(two.at, (studio::Pointer{"a", size_t{1}}));
  EXPECT_EQ(two.line, 2);
  EXPECT_EQ(spread.Locate(list.children[2]["b"].line).line, 3);
  EXPECT_EQ(spread.Locate(root["assets"]["*"]["c"].line).path, "hero");
}

}  // namespace
}  // namespace sinew::testing
