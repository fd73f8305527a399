#include <gtest/gtest.h>

#include <set>
#include <string>

#include "sinew/tests/packer/controllers/knight_project.h"
#include "sinew/tests/support/large_inputs.h"

namespace sinew::testing {
namespace {

using Controllers = KnightProject;

TEST_F(Controllers, TheManualHasEachTypeAndPacksAndPlaysAlikeInEitherByteOrder) {
  std::set<std::string> types, hashes;
  for (const char* order : {"little", "big"}) {
    EXPECT_EQ(Pack(ManualEntries(), {"--endian", order}), "");
    const JsonValue contents = Json({"inspect", "out"});
    for (const JsonValue& asset : At(contents, "assets").children)
      types.insert(At(asset, "type").string);
    hashes.insert(At(Json({"play", "out", "--scene", "arena", "--frames", "300"}), "hash").string);
  }
  for (const char* type :
       {"playback", "blend", "blend_array", "blend_space", "layers", "state_machine", "sequence",
        "random", "locomotion", "slot", "clip_set", "scene"}) {
    EXPECT_TRUE(types.contains(type)) << type;
  }
  EXPECT_EQ(hashes.size(), 1u);
}

TEST_F(Controllers, SampleAndBenchTakeOnlyTheClips) {
  Pack(ManualEntries());
  EXPECT_EQ(At(Json({"bench", "out"}), "clips").number, 14);
  EXPECT_EQ(
      StringsOf(At(Json({"sample", "out", "--animation", "clips/run", "--time", "0"}), "joints")),
      (Words{"hips", "spine", "head"}));
  EXPECT_TRUE(Fails(1, {"sample", "out", "--animation", "legs", "--time", "0"},
                    "that asset's type is 'locomotion'"));
}

TEST_F(Controllers, TheExtremesOfEachNumberLoad) {
  EXPECT_EQ(Pack(R"(
    "a": {"type": "playback", "controller": "clips/idle", "speed": -1e9},
    "b": {"type": "blend_array", "parameter": "x", "period": 1e-6, "children": [{"controller": "a", "at": 1e9}]},
    "c": {"type": "random", "fade": 1e6, "seed": 9007199254740992,
          "children": [{"controller": "b", "chance": 1e-9, "duration": 1e6}, {"controller": "a", "chance": 1e9}]},
    "d": {"type": "locomotion", "idle": "c", "moves": ["clips/run"], "acceleration": 0.001, "turn_speed": 0.001,
          "fastest_rate": 1e9},
    "e": {"type": "slot", "base": "d", "room": 1024, "fade_in": 1e6, "fade_out": 0},
    "f": {"type": "state_machine", "states": {"x": "c", "y": "e"}, "transitions": [
          {"to": "y", "when": ["x >= -1e9"], "trigger": "t", "buffer": 1e6, "exit_time": 1e9, "after": 1e6}]},
    "g": {"type": "scene", "actors": [{"skeleton": "knight/skeleton", "controller": "f", "yaw": 1e9,
          "position": [1e9, -1e9, 0], "bindings": [{"parameter": "x", "every": 1e-6, "scale": 1e9, "smoothing": 1e6}]}]})"),
            "");
  EXPECT_EQ(At(Json({"play", "out", "--scene", "g", "--frames", "2"}), "frames").children.size(),
            2u);
}

TEST_F(Controllers, ChildrenMustShareTheirChannelsAtAnyDepth) {
  EXPECT_TRUE(Refuses(R"("fast": {"type": "playback", "controller": "arm/clip"},
    "both": {"type": "blend", "children": [{"controller": "clips/walk"},
                                           {"controller": "fast"}]})",
                      "p/sinew.json:3: error: 'both': 'fast' has other channels than "
                      "'clips/walk'\n  Use assets of one skeleton"));
}

TEST_F(Controllers, AChildThatChangesIsCheckedAgain) {
  const auto with = [](const std::string& clip) {
    return R"("inner": {"type": "playback", "controller": ")" + clip + R"("},
      "middle": {"type": "slot", "base": "inner"},
      "outer": {"type": "sequence", "children": [{"controller": "clips/walk"}, {"controller": "middle"}]})";
  };
  EXPECT_EQ(Pack(with("clips/run")), "");
  EXPECT_TRUE(Refuses(with("arm/clip"), "'outer': 'middle' has other channels"));
}

TEST_F(Controllers, AMaskMustBeOfTheSameSkeleton) {
  const std::string mask =
      R"("hand": {"type": "mask", "skeleton": "arm/skeleton", "joints": {"hand": 1}}, )";
  const std::string message = "'hand' has other channels than 'clips/walk'";
  EXPECT_TRUE(
      Refuses(mask + R"("x": {"type": "slot", "base": "clips/walk", "mask": "hand"})", message));
  EXPECT_TRUE(Refuses(mask + R"("x": {"type": "layers", "base": "clips/walk",
                                      "layers": [{"controller": "clips/wave", "mask": "hand"}]})",
                      message));
}

TEST_F(Controllers, AnAdditiveMixesWithAPlainOneOnlyAsItsLayer) {
  const std::string message = "'clips/breathe' is additive, and 'clips/walk' is not";
  EXPECT_TRUE(Refuses(
      R"("x": {"type": "blend", "children": [{"controller": "clips/walk"}, {"controller": "clips/breathe"}]})",
      message));
  EXPECT_TRUE(Refuses(
      R"("x": {"type": "layers", "base": "clips/breathe", "layers": [{"controller": "clips/walk"}]})",
      message));
  EXPECT_TRUE(Refuses(R"("slow": {"type": "playback", "controller": "clips/breathe", "speed": 0.5},
    "x": {"type": "state_machine", "states": {"a": "slow", "b": "clips/walk"}})",
                      "'slow' is additive"));
}

TEST_F(Controllers, OnlyAClipTakesAWrap) {
  EXPECT_TRUE(Refuses(
      R"("a": {"type": "slot"}, "b": {"type": "playback", "controller": "a", "wrap": "loop"})",
      "'wrap' is for clips, and 'a' is not one"));
}

TEST_F(Controllers, ANumberInQuotesIsNoParameter) {
  EXPECT_TRUE(Refuses(R"("x": {"type": "playback", "controller": "clips/run", "speed": "1.5"})",
                      "'1.5' is not a parameter's name"));
}

TEST_F(Controllers, NoTwoChildrenOfABlendShareAPlace) {
  const auto blend = [](const std::string& keys, const std::string& first,
                        const std::string& second) {
    return R"("x": {)" + keys + R"(, "children": [{"controller": "clips/walk", "at": )" + first +
           R"(}, {"controller": "clips/run", "at": )" + second + "}]}";
  };
  const std::string array = R"("type": "blend_array", "parameter": "p")";
  const std::string space = R"("type": "blend_space", "parameters": ["p", "q"])";
  const std::string message = "'clips/run' is at the same place as 'clips/walk'";
  EXPECT_TRUE(Refuses(blend(array, "1", "1.00000001"), message));  // They are one float.
  EXPECT_TRUE(Refuses(blend(array + R"(, "period": 360)", "-180", "180"), "a whole period apart"));
  EXPECT_TRUE(Refuses(blend(space, "[1, 2]", "[1, 2]"), message));
  EXPECT_TRUE(Refuses(blend(space + R"(, "geometry": "wrapped")", "[0, 2]", "[360, 2]"), message));
  EXPECT_EQ(Pack(blend(space, "[0, 2]", "[360, 2]")), "");
  EXPECT_TRUE(Refuses(blend(space, "[1, 2]", "[1]"), "'at' needs two entries"));
  EXPECT_TRUE(
      Refuses(blend(space + R"(, "period": 4)", "[1, 2]", "[2, 2]"), "'period' has no effect"));
}

TEST_F(Controllers, LocomotionNeedsMovesThatMoveAndBothTurnsOrNone) {
  const std::string start =
      R"("back": {"type": "playback", "controller": "clips/lunge", "wrap": "loop"},
    "x": {"type": "locomotion", "idle": "clips/idle", )";
  EXPECT_TRUE(
      Refuses(start + R"("moves": ["clips/wave"]})", "the move 'clips/wave' has no root motion"));
  EXPECT_TRUE(Refuses(start + R"("moves": []})", "'moves' is empty"));
  EXPECT_TRUE(
      Refuses(start + R"("moves": ["back"], "turn_left": "clips/turn_left"})", "go together"));
  EXPECT_TRUE(Contains(Pack(start + R"("moves": ["clips/lunge"]})"),
                       "the move 'clips/lunge' does not loop"));
  EXPECT_EQ(Pack(start + R"("moves": ["back"]})"), "");
}

TEST_F(Controllers, ASequenceWarnsOfAChildThatNeverGivesWay) {
  const auto with = [](const std::string& keys) {
    return R"("held": {"type": "playback", "controller": "clips/wave", "speed": 0},
      "x": {"type": "sequence", "children": [{"controller": "held")" +
           keys + R"(}, {"controller": "held"}]})";
  };
  EXPECT_TRUE(Contains(Pack(with("")), "'held' never ends, so nothing follows it"));
  EXPECT_EQ(Pack(with(R"(, "duration": 1)")), "");
}

TEST_F(Controllers, AClipSetRefersToNoClipButChecksEachPair) {
  const auto set = [](const std::string& with, const std::string& more = "") {
    return R"("x": {"type": "clip_set", "clips": [{"replace": "clips/walk", "with": ")" + with +
           "\"}" + more + "]}";
  };
  EXPECT_EQ(Pack(set("clips/run", R"(, {"replace": "clips/idle", "with": "clips/wave"})")), "");
  EXPECT_EQ(StringsOf(At(Json({"inspect", "out", "--why", "x"}), "references")), Words());
  EXPECT_TRUE(
      Refuses(set("arm/clip"), "'arm/clip' can't replace 'clips/walk', as it has other channels"));
  EXPECT_TRUE(Refuses(set("clips/breathe"), "only one of them is additive"));
  EXPECT_TRUE(Refuses(set("clips/run", R"(, {"replace": "clips/walk", "with": "clips/limp"})"),
                      "'clips/walk' is replaced twice"));
}

TEST_F(Controllers, TheLimitOnChildrenIsTheLoaders) {
  const auto blend = [](int count) {
    return R"("x": {"type": "blend", "children": [)" +
           Listed(count, R"({"controller": "clips/run"})") + "]}";
  };
  const auto layers = [](int count) {
    return R"("x": {"type": "layers", "base": "clips/run", "layers": [)" +
           Listed(count, R"({"controller": "clips/run"})") + "]}";
  };
  const auto locomotion = [](int count) {
    return R"("x": {"type": "locomotion", "idle": "clips/idle", "turn_left": "clips/idle", "turn_right": "clips/idle", "moves": [)" +
           Listed(count, R"("clips/run")") + "]}";
  };
  for (const std::string& largest : {blend(64), layers(63), locomotion(61)})
    EXPECT_EQ(Pack(largest), "");
  EXPECT_TRUE(Refuses(blend(0), "'children' is empty"));
  EXPECT_TRUE(Refuses(blend(65), "'children' has 65 entries, and may have 64"));
  EXPECT_TRUE(Refuses(layers(64), "'layers' has 64 entries, and may have 63"));
  EXPECT_TRUE(Refuses(locomotion(62), "'moves' has 62 entries, and may have 61"));
}

TEST_F(Controllers, TheLimitOnDepthIsTheLoaders) {
  std::string chain = R"("2": {"type": "playback", "controller": "clips/run"})";
  const auto add = [&](int depth) {
    chain += ", \"" + std::to_string(depth) + R"(": {"type": "playback", "controller": ")" +
             std::to_string(depth - 1) + "\"}";
  };
  for (int depth = 3; depth <= 32; ++depth) add(depth);
  EXPECT_EQ(Pack(chain), "");
  add(33);
  EXPECT_TRUE(Refuses(chain, "'33': it has 33 levels of nesting, and may have 32"));
}

TEST_F(Controllers, TheLimitOnNodesCountsEachUse) {
  const auto with = [](const std::string& more) {  // 1 + 127 * 129 nodes, and `more`.
    return R"("row": {"type": "sequence", "children": [)" +
           Listed(128, R"({"controller": "clips/run"})") +
           R"(]}, "x": {"type": "sequence", "children": [)" +
           Listed(127, R"({"controller": "row"})") + more + "]}";
  };
  EXPECT_EQ(Pack(with("")), "");
  EXPECT_TRUE(
      Refuses(with(R"(, {"controller": "clips/run"})"), "it has 16,385 controllers and clips"));
}

TEST_F(Controllers, TheLimitOnParametersCountsThoseBelowAndTheScenes) {
  const std::string full =
      R"("full": {"type": "state_machine", "states": {"a": "clips/run"}, "transitions": [)" +
      Listed(4096, R"({"to": "a", "trigger": "t#"})") + "]}";
  EXPECT_EQ(Pack(full), "");
  EXPECT_TRUE(Refuses(full + R"(, "x": {"type": "playback", "controller": "full", "speed": "s"})",
                      "it has 4,097 parameters, and may have 4,096"));
  EXPECT_TRUE(Refuses(full + R"(, "x": {"type": "scene", "actors": [
                        {"skeleton": "knight/skeleton", "controller": "full", "parameters": {"s": 1}}]})",
                      "have more than 4,096 parameters"));
}

}  // namespace
}  // namespace sinew::testing
